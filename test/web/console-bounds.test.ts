import { expect, test } from 'vitest';
import { parseBound } from '../../src/web/console/bound.ts';

const parse = (text, board = {}) =>
  parseBound(text, 'Limit', { format: 'number', decimals: 0, ...board });

test.each([
  ['  ', null],
  ['0', 0],
  [' 1,000 ', 1000],
  ['1 000\u202f000', 1_000_000],
  ['−1,234.5', -1234.5],
  ['.5', 0.5],
  ['0.125', 0.125],
  ['9,007,199,254,740,991', Number.MAX_SAFE_INTEGER],
])('the bound "%s" is %s', (text, bound) => {
  expect(parse(text)).toBe(bound);
});

test.each([
  ...['1,5', '0,500', '1,00', '1 000,500', '1.000', '1.000,5', '1 2', '-', '.', '1e3', '0x10'],
  ...['10k', 'Infinity', '9007199254740993', '0.12345678901234567'],
])('the bound "%s" is refused', (text) => {
  expect(() => parse(text)).toThrow(/^Limit: /);
});

test('a bound is read as its board counts', () => {
  expect(parse('1.250', { decimals: 3 })).toBe(1.25);
  expect(() => parse('1:30', { format: 'time' })).toThrow('milliseconds');
});
