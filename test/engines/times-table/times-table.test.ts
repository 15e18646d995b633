import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { timesTable } from '../../../src/engines/times-table/times-table.ts';
import { holds } from '../../support/properties.ts';

/** A whole number of units of 10^-places, as a decimal with no trailing zeros. */
function decimal(units: bigint, places: number) {
  const digits = `${units < 0n ? -units : units}`.padStart(places + 1, '0');
  const point = digits.length - places;
  const text = `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, '');
  return units < 0n ? `-${text}` : text;
}

test('products agree with integer arithmetic', async () => {
  await holds(
    fc.property(fc.bigInt(-(10n ** 40n), 10n ** 40n), fc.nat(45), (units, places) => {
      const of = decimal(units, places);
      fc.pre(of !== '0' && of !== '1');
      const rows = Array.from({ length: 12 }, (_, i) => ({
        times: i + 1,
        product: decimal(units * BigInt(i + 1), places),
      }));
      expect(timesTable(of)).toEqual({ of, rows });
    }),
  );
});

test.each([
  ['3.7', '3.7', '11.1'],
  [3.7, '3.7', '11.1'],
  [' +03.70 ', '3.7', '11.1'],
  ['−.5', '-0.5', '-1.5'],
  ['-1', '-1', '-3'],
  ['5.', '5', '15'],
  [1e-7, '0.0000001', '0.0000003'],
])('%j is read as %s, and three of it is %s', (input, of, product) => {
  expect(timesTable(input).of).toBe(of);
  expect(timesTable(input).rows[2]).toEqual({ times: 3, product });
});

test.each(['0', '1', '1.0', '-0', '+1', '0.000', '01', '10e-1'])('%s is too easy', (of) => {
  expect(() => timesTable(of)).toThrow(/^of: the table of [01] is too easy/);
});

test.each(['', '.', 'seven', '0x10', 'Infinity', '1e999', '1 2', '--3'])('%j is refused', (of) => {
  expect(() => timesTable(of)).toThrow('is not a decimal number');
});

test('a comma is not guessed at, and length is limited', () => {
  expect(() => timesTable('1,234')).toThrow('a comma might mark decimals or thousands');
  expect(() => timesTable('7'.repeat(201))).toThrow('at most 200 characters');
});
