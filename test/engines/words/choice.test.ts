/** Base forms, meanings, frequencies and lists for study. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tileSetNamed } from '../../../src/engines/tiles/tile-sets.ts';
import {
  bestPlay,
  compileLexicon,
  defineWords,
  describeWord,
  loadLexicon,
  loadMeanings,
  matchWords,
  openLexicon,
  searchWords,
  serializeLexicon,
} from '../../../src/library/index.ts';
import { plainChance } from '../../reference/search.ts';
import { holds } from '../../support/properties.ts';

const [english, meanings] = await Promise.all([loadLexicon(), loadMeanings()]);
const textsOf = ({ words }) => words.map(({ word }) => word);
const passing = (words, options) =>
  words
    .split(' ')
    .filter((pattern) => matchWords(english, { pattern, ...options }).total > 0)
    .join(' ');

function everyPage(search) {
  const words = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = search(cursor);
    words.push(...page.words);
    cursor = page.next;
  }
  return words;
}

test('base forms are no plurals, and no forms of verbs or adjectives', () => {
  const bases =
    'CAT RED SHED GO NEWS LENS BONUS SPEED ROSE SAW MORNING BUILDING TEACHER ZEBU AALII';
  const forms =
    'CATS TOKES WENT BAKED RUNNING BIGGER BIGGEST MICE FUNGI GLASSES ZEBUS AALIIS ABOMASA';
  expect(passing(`${bases} ${forms}`, { base: true })).toBe(bases);
});

test.each(['en', 'en-common'])(
  'in %s, defined keeps just the words that have a meaning',
  async (name) => {
    const lexicon = await loadLexicon(name);
    const query = { pattern: 'PO???', limit: 1000 };
    const all = defineWords(lexicon, textsOf(matchWords(lexicon, query)), { meanings }).words;
    const defined = all.filter(({ definitions }) => definitions.length > 0).map(({ word }) => word);
    expect(textsOf(matchWords(lexicon, { ...query, defined: true }))).toEqual(defined);
    expect(defined.length).toBeGreaterThan(20);
  },
);

test('the most used words come first', () => {
  const words = textsOf(matchWords(english, { pattern: 'TH??E', sort: 'frequency' }));
  const wanted = ['THESE', 'THREE', 'THEME', 'THYME', 'THOLE'];
  expect(words.filter((word) => wanted.includes(word))).toEqual(wanted);
});

test('a rack keeps and ranks its words as a search does', async () => {
  const rack = fc.string({
    unit: fc.constantFrom(...'AEST'),
    minLength: 3,
    maxLength: 9,
    size: 'max',
  });
  const choice = fc.record({ common: fc.boolean(), base: fc.boolean(), defined: fc.boolean() });
  await holds(
    fc.property(rack, choice, (tiles, options) => {
      const all = textsOf(searchWords(english, tiles, { limit: 1000 }));
      const expected = matchWords(english, {
        only: 'AEST',
        ...options,
        sort: 'frequency',
        limit: 1000,
      }).words.filter(({ word }) => all.includes(word));
      const byUse = everyPage((cursor) =>
        searchWords(english, tiles, { ...options, sort: 'frequency', limit: 7, cursor }),
      );
      expect(byUse).toMatchObject(expected);
      const kept = all.filter((word) => expected.some((each) => each.word === word));
      expect(textsOf(searchWords(english, tiles, { ...options, limit: 1000 }))).toEqual(kept);
      expect(
        bestPlay(english, tiles, { ...options, letterMultipliers: Array(9).fill(1) }).total,
      ).toBe(kept.length);
    }),
    40,
  );
});

test('traits come through both kinds of file', async () => {
  const everyday = await loadLexicon('en-common');
  const indexed = await openLexicon(await serializeLexicon(everyday));
  const compact = await openLexicon(await serializeLexicon(indexed, { compact: true }));
  const options = { base: true, sort: 'frequency', limit: 200 };
  expect(searchWords(compact, 'TOINEM?', options)).toEqual(
    searchWords(english, 'TOINEM?', { ...options, common: true }),
  );
});

test.each([{ base: true }, { defined: true }, { sort: 'frequency' }])(
  '%j is refused for an own list',
  (options) => {
    const own = compileLexicon(['cat']);
    expect(() => matchWords(own, options)).toThrow(/only the built-in English/);
    expect(() => searchWords(own, 'CAT', options)).toThrow(/only the built-in English/);
  },
);

test('several words have the meanings that each has alone', () => {
  const { words } = defineWords(english, ['went', '“Qi”', 'xqz', 'went'], { meanings });
  expect(words.map(({ word, valid }) => [word, valid])).toEqual([
    ['WENT', true],
    ['QI', true],
    ['XQZ', false],
    ['WENT', true],
  ]);
  for (const word of words)
    expect(describeWord(english, word.word, { meanings })).toMatchObject(word);
});

describe('a list by probability', () => {
  const alphagramOf = (word) => [...word].sort().join('');

  test('ranks each word among all of its length, with anagrams together', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'AIBCE'), minLength: 3, maxLength: 4 });
    await holds(
      fc.property(
        fc.uniqueArray(word, { minLength: 30, maxLength: 30 }),
        fc.constantFrom('', 'B', 'AE'),
        (list, include) => {
          const lexicon = compileLexicon(list);
          const chanceOf = (word) => plainChance(word, tileSetNamed('en')).toPrecision(12);
          const ranked = list.toSorted(
            (a, b) =>
              chanceOf(b) - chanceOf(a) ||
              alphagramOf(a).localeCompare(alphagramOf(b)) ||
              a.localeCompare(b),
          );
          const expected = ranked
            .filter((word) => [...include].every((letter) => word.includes(letter)))
            .map((word) => {
              const { frontHooks, backHooks } = describeWord(lexicon, word);
              const rank = ranked.filter(({ length }) => length === word.length).indexOf(word) + 1;
              return { word, rank, alphagram: alphagramOf(word), frontHooks, backHooks };
            });
          expect(
            everyPage((cursor) =>
              matchWords(lexicon, { include, sort: 'probability', limit: 4, cursor }),
            ),
          ).toMatchObject(expected);
        },
      ),
      20,
    );
  });

  test('writes a two-letter tile as a rack does', () => {
    const [word] = matchWords(compileLexicon(['noche'], { tileSet: 'es' }), {
      sort: 'probability',
    }).words;
    expect(word.alphagram).toBe('[CH]ENO');
  });
});
