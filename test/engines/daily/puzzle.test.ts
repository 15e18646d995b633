import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeOn } from '../../../src/engines/daily/schedule.ts';
import { dailyPuzzle, loadDaily, loadLexicon, matchWords } from '../../../src/library/index.ts';
import { longestFirst, plainGridWords } from '../../reference/letter-grid.ts';
import { holds } from '../../support/properties.ts';

const daily = await loadDaily();
const ANSWERS = [...daily.answers.words()];

const days = (count, from = '2027-01-01') =>
  Array.from({ length: count }, (_, day) =>
    new Date(Date.parse(from) + day * 86_400_000).toISOString().slice(0, 10),
  );

// Players have seen these puzzles. If a test here fails, mend the code: never change what it expects.
describe('the puzzles that are published', () => {
  test('of one day', () => {
    const date = '2027-01-01';
    expect(dailyPuzzle(daily, 'word', { date })).toEqual({ date, word: 'TIGER' });
    expect(dailyPuzzle(daily, 'bee', { date })).toMatchObject({
      letters: 'ABEIMNT',
      centre: 'B',
      total: 30,
      score: 116,
    });
    expect(dailyPuzzle(daily, 'grid', { date })).toMatchObject({
      grid: ['SSHT', 'ERAT', 'ITAE', 'SDDE'],
      total: 154,
      score: 297,
    });
  });

  test.each([
    ['word', 'da7cff4b7a2b0e6b'],
    ['bee', '3b7364f431b908fa'],
    ['grid', 'ad2de9067f506abf'],
  ])('every %s of three apps, for 200 days of three centuries', (kind, checksum) => {
    const puzzles = [
      ['', '2027-01-01'],
      ['zoë', '1969-10-01'],
      ['my game', '2199-12-01'],
    ].flatMap(([app, from]) =>
      days(200, from).map((date, i) =>
        dailyPuzzle(daily, kind, { date, app, length: 4 + (i % 5) }),
      ),
    );
    expect(createHash('sha256').update(JSON.stringify(puzzles)).digest('hex').slice(0, 16)).toBe(
      checksum,
    );
  });
});

test('no place comes twice until all have come, from any day on', async () => {
  const count = fc.integer({ min: 1, max: 300 });
  await holds(
    fc.property(fc.integer({ min: -1e6, max: 1e6 }), count, fc.string(), (first, count, key) => {
      const places = Array.from({ length: count }, (_, day) => placeOn(first + day, count, key));
      expect(places.sort((a, b) => a - b)).toEqual([...Array(count).keys()]);
    }),
  );
});

test.each([4, 5, 6, 7, 8])(
  '1,000 days have as many everyday base forms of %i letters',
  async (length) => {
    const words = days(1000).map((date) => dailyPuzzle(daily, 'word', { date, length }).word);
    const english = await loadLexicon();
    const isUnfit = (pattern) =>
      matchWords(english, { pattern, common: true, base: true }).total === 0;
    expect(new Set(words).size).toBe(1000);
    expect(
      words.filter((word) => word.length !== length || word.endsWith('ED') || isUnfit(word)),
    ).toEqual([]);
  },
);

test('a Bee has every word of its letters, and a pangram', () => {
  for (const date of days(10)) {
    const { letters, centre, words } = dailyPuzzle(daily, 'bee', { date });
    const fits = new RegExp(`^(?=.*${centre})[${letters}]{4,}$`);
    expect(words.map(({ word }) => word)).toEqual(ANSWERS.filter((word) => fits.test(word)));
    expect(words.map(({ pangram }) => pangram)).toEqual(
      words.map(({ word }) => new Set(word).size === 7),
    );
    expect(words.some(({ pangram }) => pangram)).toBe(true);
  }
});

test('a grid has every word that can be traced, and a long one', () => {
  for (const date of days(3)) {
    const { grid, words } = dailyPuzzle(daily, 'grid', { date });
    const traced = plainGridWords(
      ANSWERS,
      grid.map((row) => [...row]),
    ).sort(longestFirst);
    expect(words.map(({ word }) => word)).toEqual(traced);
    expect(traced[0].length).toBeGreaterThanOrEqual(8);
  }
});

test('each app has its own words, however its name and the date are typed', () => {
  const wordOf = (app, date = '2027-03-09') => dailyPuzzle(daily, 'word', { date, app });
  expect(wordOf('Zoë')).not.toEqual(wordOf('Ada'));
  for (const date of [' 2027-3-9 ', '2027/03/09', '20270309'])
    expect(wordOf(' ZOE\u0308', date)).toEqual(wordOf('Zoë'));
});

test.each(['2027-02-30', '2027-13-01', '09/03/2027', 'today', '', '2027-03-09T23:00:00-08:00'])(
  'the date %j is refused',
  (date) => expect(() => dailyPuzzle(daily, 'word', { date })).toThrow(/date: .* is not a day/),
);
