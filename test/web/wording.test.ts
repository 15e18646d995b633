import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { at, InputError } from '../../src/engines/common/errors.ts';
import { overLimit, refusal } from '../../src/engines/common/reasons.ts';
import { Refusal } from '../../src/server/refusal.ts';
import { inPageWords } from '../../src/web/shell/wording.ts';
import { exposeJobs, wrapJobs } from '../../src/web/shell/worker-errors.ts';

/** Reasons whose sentences name an option, but that nothing on a page can cause. */
const NEVER_ON_A_PAGE = [
  'dice_without_rolls_left',
  'not_a_tile_letter',
  'not_an_array_of_words',
  'rolls_left_without_dice',
  'strategy_without_targets',
];

/** Every `[reason, sentence]` of the tables that these files export. */
async function reasonsIn(pattern) {
  const modules = await Promise.all(globSync(pattern).map((file) => import(resolve(file))));
  const exported = modules.flatMap((each) => Object.entries(each));
  const tables = exported.filter(([name]) => name.endsWith('_REASONS'));
  return tables.flatMap(([, table]) => Object.entries(table));
}

/** A name in backticks or in camel case, or a flag. */
const API_NAME = /`|[a-z][A-Z]|--[a-z]/;

/** Has every value, and each serves as a text, a number or a list. */
const anyValue = Object.assign(new String('1'), { join: () => '1', map: () => ['1'] });
const anyValues = new Proxy(
  {},
  { get: (_, name) => (name === 'innerExplanation' ? undefined : anyValue) },
);

test('no engine’s error shows a name from the API on a page', async () => {
  const reasons = await reasonsIn('src/engines/*/reasons.ts');
  const showsName = ([reason, sentence]) =>
    API_NAME.test(
      inPageWords({ field: null, reason, values: anyValues, explanation: sentence(anyValues) }),
    );
  const unworded = reasons.filter(showsName).map(([reason]) => reason);
  expect(unworded.sort()).toEqual(NEVER_ON_A_PAGE);
});

test('no two parts of the product give one name to different reasons', async () => {
  const reasons = await reasonsIn('src/**/reasons.ts');
  const first = new Map(reasons.toReversed());
  expect(reasons.filter(([reason, sentence]) => first.get(reason) !== sentence)).toEqual([]);
});

const unknownTile = (values) => ({
  field: 'rack',
  reason: 'unknown_tile',
  values,
  explanation: '',
});

function thrownAt(place, error) {
  try {
    at(place, () => {
      throw error;
    });
  } catch (placed) {
    return placed;
  }
}

test.each([
  [thrownAt('line 4', refusal('exchange', 'game_over')), 'Line 4: the game is over'],
  [
    { field: 'minLength', reason: 'lengths_reversed', values: { minLength: 5, maxLength: 3 } },
    'Shortest: 5 is more than Longest, 3',
  ],
  [refusal('rack', 'missing', { wanted: 'tiles' }), 'Your tiles: missing; give tiles'],
  [refusal('texts[2]', 'missing', { wanted: 'text' }), 'Names, name 3: missing; give text'],
  [refusal('board, row 3', 'game_over'), 'The board, row 3: the game is over'],
  [refusal('guesses[1].word', 'game_over'), 'Your guesses, guess 2: the game is over'],
  [refusal('grid, row 2', 'game_over'), 'The grid, row 2: the game is over'],
  [refusal('line 4', 'game_over'), 'Line 4: the game is over'],
  [refusal('id', 'game_over'), 'The game is over'],
  [refusal('constructor', 'game_over'), 'The game is over'],
  [
    refusal('gcg', 'unreadable_text', { encoding: 'utf-8', setting: '`encoding`' }),
    'The record: it cannot be read as utf-8; save it as UTF-8',
  ],
  [
    unknownTile({ tile: 'Ñ', tileSet: 'en', suggestedTileSet: 'es', plain: 'N' }),
    'Your tiles: "Ñ" is not one of the English tiles; choose the Spanish word list',
  ],
  [
    unknownTile({ tile: 'Ä', tileSet: 'es', suggestedTileSet: 'de', plain: 'A' }),
    'Your tiles: "Ä" is not one of the Spanish tiles; write A',
  ],
  [
    new Refusal('unavailable', 'database', 'database_down', { retryAfter: 5 }).fault,
    'The database is not answering. Nothing is lost; try again shortly',
  ],
  [{ field: null, reason: 'yet_to_come', values: {}, explanation: 'it failed' }, 'It failed'],
])('fault %# is put in the pages’ words', (fault, words) => {
  expect(inPageWords(fault)).toBe(words);
});

test('an InputError comes out of a worker whole, and any other error as before', async () => {
  const { port1, port2 } = new MessageChannel();
  const error = overLimit('rack', 'too_many', { most: 7, unit: 'tiles', count: 8 });
  exposeJobs({ refuse: () => Promise.reject(error), fail: () => JSON.parse('') }, port1);
  const jobs = wrapJobs(port2);
  const [refused, failed] = await Promise.all(
    [jobs.refuse(), jobs.fail()].map((job) => job.catch((thrown) => thrown)),
  );
  port1.close();
  expect(refused).toBeInstanceOf(InputError);
  expect(refused.toFault()).toEqual(error.toFault());
  expect(failed.name).toBe('SyntaxError');
});
