import { expect, test } from 'vitest';
import { SURFACES } from './surfaces.ts';

// An addition passes. `npm run promises:update` then makes a promise of it too.
test.each(SURFACES)('$name keeps every promise of its snapshot', async ({ describe, breaksIn }) => {
  expect(breaksIn(await describe())).toEqual([]);
});

test('every platform has the same exports', async () => {
  const entries = ['index', 'index.browser', 'index.workerd'];
  const [node, ...others] = await Promise.all(
    entries.map(async (entry) => Object.keys(await import(`../../src/library/${entry}.ts`)).sort()),
  );
  expect(others).toEqual([node, node]);
});
