import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tileSetNamed } from '../../../src/engines/tiles/tile-sets.ts';
import { SORTS } from '../../../src/engines/words/sorts.ts';
import { compileLexicon, loadLexicon, matchWords, scoreText } from '../../../src/library/index.ts';
import { plainChance, plainMatches } from '../../reference/search.ts';
import { englishWords } from '../../reference/words.ts';
import { holds } from '../../support/properties.ts';

const english = await loadLexicon();
const everyday = await loadLexicon('en-common');
const WORDS = englishWords();

const ANY_LISTS_SORTS = SORTS.filter((sort) => sort !== 'frequency');

const textsOf = ({ words }) => words.map(({ word }) => word);

function everyPage(lexicon, options) {
  const found = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = matchWords(lexicon, { ...options, cursor });
    found.push(...textsOf(page));
    cursor = page.next;
  }
  return found;
}

const text = (letters, maxLength) => fc.string({ unit: fc.constantFrom(...letters), maxLength });
const queries = (letters) =>
  fc.record(
    {
      pattern: fc.oneof(text(`${letters}????`, 9), text(`${letters}??****`, 7)),
      include: text(letters, 3),
      exactly: text(letters, 2),
      exclude: text(letters, 1),
      only: text(letters, 9),
      notAt: fc
        .array(fc.tuple(fc.integer({ min: 1, max: 15 }), fc.constantFrom(...letters)), {
          maxLength: 5,
        })
        .map((places) => places.map((place) => place.join(':')).join()),
      minLength: fc.integer({ min: 1, max: 6 }),
      maxLength: fc.integer({ min: 6, max: 15 }),
    },
    { requiredKeys: [] },
  );

describe('a search finds what a regex over the list finds', () => {
  test('in English', async () => {
    await holds(
      fc.property(queries('AEST'), (query) => {
        const expected = plainMatches(WORDS, query);
        const page = matchWords(english, { ...query, sort: 'alphabetical', limit: 200 });
        expect([page.total, textsOf(page)]).toEqual([expected.length, expected.slice(0, 200)]);
      }),
      40,
    );
  });

  test.each(['ABC', 'AŹŻ', 'EŃSŻ'])(
    'in words of %s, where repeats abound, page by page',
    async (letters) => {
      const polish = tileSetNamed('pl');
      const inTileOrder = (word) =>
        String.fromCharCode(...Array.from(word, (letter) => polish.tileOf(letter)));
      const lists = fc.uniqueArray(fc.oneof(text(letters, 5), text(letters, 15)).filter(Boolean), {
        maxLength: 90,
        size: 'max',
      });
      await holds(
        fc.property(
          lists,
          queries(letters),
          fc.constantFrom(...ANY_LISTS_SORTS),
          (words, query, sort) => {
            const lexicon = compileLexicon(words, { tileSet: 'pl' });
            const expected = plainMatches(words, query).sort((a, b) =>
              inTileOrder(a) < inTileOrder(b) ? -1 : 1,
            );
            const found = everyPage(lexicon, { ...query, sort, seed: 1, limit: 7 });
            const scoreOf = (word) => scoreText(word, { tileSet: 'pl' }).score;
            if (sort === 'score') expected.sort((a, b) => scoreOf(b) - scoreOf(a));
            if (sort === 'random' || sort === 'probability')
              expect(found.toSorted()).toEqual(expected.toSorted());
            else expect(found).toEqual(expected);
            if (sort !== 'probability') return;
            const chances = found.map((word) => plainChance(word, polish));
            expect(chances.filter((chance, i) => chance > chances[i - 1] * (1 + 1e-9))).toEqual([]);
          },
        ),
        400,
      );
    },
  );
});

describe('a search by single letters', () => {
  const tilesOf = (...letters) => ({
    tiles: letters.map((letter) => ({ letter, value: 1, count: 1 })),
    blanks: 0,
  });

  test.each([
    ['Spanish', 'es', ['A', 'C', 'H', 'CH', 'L', 'LL', 'RR'], 'ACHLRK'],
    ['a set with QU but no Q', tilesOf('A', 'U', 'QU', 'AU'), ['A', 'U', 'QU'], 'AUQK'],
    ['Polish, which has no number to spare', 'pl', ['A', 'Ź', 'Ż'], 'AŹŻX'],
  ])('finds what a regex finds in %s, page by page', async (_, tileSet, pieces, letters) => {
    const word = fc.array(fc.constantFrom(...pieces), { minLength: 2, maxLength: 9 });
    const lists = fc.array(
      word.map((tiles) => tiles.join('')),
      { maxLength: 90, size: 'max' },
    );
    await holds(
      fc.property(
        lists,
        queries(letters),
        fc.constantFrom(...ANY_LISTS_SORTS),
        (words, whole, sort) => {
          const lexicon = compileLexicon(words, { tileSet });
          // Few words fit all of a query, so each of its parts is tried alone too.
          const parts = Object.entries(whole).map(([name, value]) => ({ [name]: value }));
          for (const query of [whole, ...parts]) {
            const options = { ...query, singleLetters: true, sort, seed: 1, limit: 20 };
            const expected = plainMatches([...lexicon.words()], query);
            expect(everyPage(lexicon, options).sort()).toEqual(expected.sort());
            expect(matchWords(lexicon, options).total).toBe(expected.length);
          }
        },
      ),
      100,
    );
  });

  test('has the Spanish words of five letters, and not those of five tiles', async () => {
    const spanish = await loadLexicon('es');
    const search = (query) => matchWords(spanish, { ...query, singleLetters: true, limit: 1000 });
    const five = everyPage(spanish, { pattern: '?????', singleLetters: true, limit: 1000 });
    expect(five).toEqual(expect.arrayContaining(['NOCHE', 'CALLE', 'PERRO', 'CHICO']));
    expect(five.filter(({ length }) => length !== 5)).toEqual([]);
    expect(search({ pattern: 'no[ch]e', include: '[ch]', exclude: 'kw', notAt: '1:k' })).toEqual({
      total: 1,
      words: [{ word: 'NOCHE', score: 8, common: false }],
      next: null,
    });
    expect(search({ pattern: 'k????' }).warnings).toEqual([
      'No word of this list has K, as its game has no such tile.',
    ]);
  });
});

describe('the orders', () => {
  test('put everyday words first, by default', () => {
    expect(matchWords(english, { pattern: 'C?O??W??D' })).toEqual({
      total: 2,
      words: [
        { word: 'CROSSWORD', score: 15, common: true },
        { word: 'CROSSWIND', score: 15, common: false },
      ],
      next: null,
    });
    const all = plainMatches(WORDS, { pattern: 'Z*' });
    const common = all.filter((word) => everyday.has(word));
    expect(everyPage(english, { pattern: 'z*', limit: 60 })).toEqual([
      ...common,
      ...all.filter((word) => !everyday.has(word)),
    ]);
    expect(everyPage(english, { pattern: 'z*', common: true })).toEqual(common);
  });

  test('rank by the chance of a draw, across lengths too', () => {
    const query = { pattern: 'QU*', minLength: 6 };
    const chanceOf = (word) => plainChance(word, tileSetNamed('en'));
    const best = plainMatches(WORDS, query)
      .map(chanceOf)
      .sort((a, b) => b - a);
    const found = textsOf(matchWords(english, { ...query, sort: 'probability', limit: 120 }));
    expect(found.map((word, i) => chanceOf(word) / best[i])).toEqual(
      Array(120).fill(expect.closeTo(1, 9)),
    );
  });

  test('shuffle repeatably and evenly, and say which seed they picked', () => {
    const query = { pattern: 'CA?', sort: 'random', common: true };
    const firsts = Array.from(
      { length: 2000 },
      (_, seed) => matchWords(english, { ...query, seed, limit: 1 }).words[0].word,
    );
    const counts = [...Map.groupBy(firsts, String).values()].map(({ length }) => length);
    expect(counts).toHaveLength(matchWords(english, query).total);
    expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(1.4);

    const { seed, next, ...first } = matchWords(english, { ...query, limit: 3 });
    const rest = matchWords(english, { ...query, cursor: next });
    expect([...textsOf(first), ...textsOf(rest)]).toEqual(
      textsOf(matchWords(english, { ...query, seed })),
    );
  });
});

describe('a query as people type it', () => {
  test('may have any case, spaces and separators', () => {
    const clean = matchWords(english, {
      pattern: '?????',
      include: 'RA',
      exclude: 'CNE',
      notAt: '2:R,3:AO',
    });
    const typed = {
      pattern: '_ _ . ? _',
      include: 'r, a',
      exclude: ' c n;e',
      notAt: ' 2 = r; 3: a, o ',
    };
    expect(matchWords(english, typed)).toEqual(clean);
    expect(clean.total).toBeGreaterThan(100);
  });

  test.each([
    [{ notAt: 'AE' }, 'notAt: expected places and letters'],
    [{ notAt: '2:' }, 'notAt: expected places and letters'],
    [{ notAt: '0:A' }, 'notAt, place: must be a whole number from 1 to 15'],
    [{ include: 'A?' }, 'include: "?" is not one of the'],
    [{ pattern: 'C-T' }, 'pattern: "-" is not one of the'],
    [{ sort: 'length' }, 'sort: "length" is not one of'],
    [{ cursor: 'QQQ' }, 'cursor: it does not belong'],
    ['C?T', 'options: expected an object'],
    [{ include: ['A'] }, 'include: expected a string'],
    [{ seed: -1 }, 'seed: must be a whole number'],
  ])('%j is refused', (query, message) => {
    expect(() => matchWords(english, query)).toThrow(message);
  });

  test('is warned of a letter that is both needed and ruled out, and of a pair that may be one tile', async () => {
    expect(matchWords(english, { include: 'E', exclude: 'ES' })).toMatchObject({
      total: 0,
      warnings: [expect.stringContaining('E is both needed')],
    });
    const spanish = await loadLexicon('es');
    expect(textsOf(matchWords(spanish, { pattern: 'chic?' }))).toContain('CHICO');
    expect(matchWords(spanish, { include: 'ch' }).warnings).toEqual([
      expect.stringContaining('"[ch]"'),
    ]);
    expect(() => matchWords(spanish, { common: true })).toThrow(
      'common: only the built-in English',
    );
  });

  test('that is longer than any word finds none', () => {
    for (const query of [
      { pattern: '*A'.repeat(100) },
      { pattern: '?'.repeat(16) },
      { exactly: 'A'.repeat(200) },
    ]) {
      expect(matchWords(english, query).total).toBe(0);
    }
  });
});
