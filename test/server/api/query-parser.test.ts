import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseWholeQuery, queryParser } from '../../../src/server/api/query-parser.ts';
import { solvers } from '../../../src/server/parts/solvers.ts';
import { holds } from '../../support/properties.ts';

const QUERIES = solvers.routes
  .flatMap((routes) => routes.openAPIRegistry.definitions)
  .filter(({ route }) => route?.method === 'get')
  .map(({ route }) => [route.path, route.request.query]);

function outcome(parse) {
  try {
    return parse();
  } catch (error) {
    return error.toFault();
  }
}

test.each(QUERIES)('%s reads a query as its whole schema does', async (_path, schema) => {
  expect(schema.def.checks ?? []).toEqual([]);
  const names = fc.constantFrom(...Object.keys(schema.shape), 'other', 'toString', '__proto__');
  const value = fc.constantFrom('', '3', '1,000', 'TEA', 'true', ' EN ', 'x'.repeat(201));
  const values = fc.oneof({ weight: 9, arbitrary: fc.tuple(value) }, fc.tuple(value, value));
  const parse = queryParser(schema);
  await holds(
    fc.property(
      fc.array(fc.tuple(names, values), { maxLength: 3 }),
      fc.boolean(),
      (pairs, isFull) => {
        const first = isFull ? Object.keys(schema.shape).slice(0, 1) : [];
        const sent = Object.fromEntries([...first.map((name) => [name, ['3']]), ...pairs]);
        expect(outcome(() => parse(sent))).toEqual(outcome(() => parseWholeQuery(schema, sent)));
      },
    ),
  );
});
