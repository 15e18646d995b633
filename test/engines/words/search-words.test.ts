import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { racks } from '../../../bench/inputs.ts';
import { tileSetNamed } from '../../../src/engines/tiles/tile-sets.ts';
import { searchWordsAsJson } from '../../../src/engines/words/search-words.ts';
import { compileLexicon, loadLexicon, searchWords } from '../../../src/library/index.ts';
import { plainPlays, puzzles, written } from '../../reference/rack.ts';
import { holds } from '../../support/properties.ts';

const compile = (words, tileSet = 'en') =>
  compileLexicon(
    words.map((word) => word.join('')),
    { tileSet },
  );

test.each([
  ['en', [...'ADEQZ']],
  ['de', [...'AÄOÖÜZ']],
  ['es', ['A', 'C', 'CH', 'LL', 'N', 'Ñ', 'RR']],
])('in %s, the pages of a rack join up to the plain ranking', async (name, alphabet) => {
  await holds(
    fc.property(puzzles(alphabet), fc.integer({ min: 1, max: 12 }), (puzzle, limit) => {
      const words = puzzle.words.filter((word) => word.length > 1);
      const expected = plainPlays(words, puzzle.rack, tileSetNamed(name));
      const lexicon = compile(words, name);
      let cursor: string | null | undefined;
      for (let from = 0; cursor !== null; from += limit) {
        const page = searchWords(lexicon, written(puzzle.rack), { limit, cursor });
        expect(page.words).toEqual(expected.slice(from, from + limit));
        expect(page.total).toBe(expected.length);
        expect(page.next === null).toBe(from + limit >= expected.length);
        cursor = page.next;
      }
    }),
    80,
  );
});

const asJson = (...search) => new TextDecoder().decode(searchWordsAsJson(...search));

test('with any letters and values, the JSON of each page is that of the plain ranking', async () => {
  const alphabet = ['A', 'CH', 'Ñ', 'Ḃ', 'ḂZ'];
  const values = fc.array(fc.constantFrom(0, 1, 9, 10, 99, 100), { minLength: 5, maxLength: 5 });
  const limits = fc.constantFrom(1, 3, 1000);
  await holds(
    fc.property(puzzles(alphabet), values, limits, (puzzle, worth, limit) => {
      const tiles = alphabet.map((letter, i) => ({ letter, value: worth[i], count: 9 }));
      const words = puzzle.words.filter((word) => word.length > 1);
      const lexicon = compile(words, { tiles, blanks: 2 });
      const expected = plainPlays(words, puzzle.rack, lexicon.tileSet);
      let cursor: string | null | undefined;
      for (let from = 0; cursor !== null; from += limit) {
        const search = [lexicon, written(puzzle.rack), { limit, cursor }];
        const page = searchWords(...search);
        expect(page.words).toEqual(expected.slice(from, from + limit));
        expect(asJson(...search)).toBe(JSON.stringify(page));
        cursor = page.next;
      }
    }),
    150,
  );
});

test('the JSON of real racks is that of their pages, and outlasts the next search', async () => {
  const [en, es] = [await loadLexicon('en'), await loadLexicon('es')];
  const searches = [0, 1, 2].flatMap((blanks) =>
    racks(8, 7, blanks).flatMap((rack) => [
      [en, rack, { limit: 1000 }],
      [en, rack, { common: true, tileSet: 'contest' }],
      [es, `LL${rack.replace(/[KW]/g, 'A').slice(2)}`],
    ]),
  );
  const answers = searches.map((search) => searchWordsAsJson(...search));
  expect(answers.map((bytes) => new TextDecoder().decode(bytes))).toEqual(
    searches.map((search) => JSON.stringify(searchWords(...search))),
  );
});

test('filters keep what regular expressions keep', async () => {
  const part = (maxLength) => fc.string({ unit: fc.constantFrom(...'aB?'), maxLength });
  const sometimes = (values) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, values);
  const filters = fc.record({
    exact: sometimes(fc.boolean()),
    minLength: sometimes(fc.integer({ min: 1, max: 4 })),
    maxLength: sometimes(fc.integer({ min: 4, max: 15 })),
    startsWith: sometimes(part(3)),
    endsWith: sometimes(part(3)),
    contains: sometimes(part(3)),
    pattern: sometimes(part(5)),
  });
  const source = (text = '') => text.replaceAll('?', '.');
  await holds(
    fc.property(puzzles(['A', 'B']), filters, ({ words, rack }, options) => {
      const tests = [
        `^.{${options.minLength ?? 1},${options.maxLength ?? 15}}$`,
        options.exact ? `^.{${rack.length}}$` : '',
        `^${source(options.startsWith)}`,
        `${source(options.endsWith)}$`,
        source(options.contains),
        options.pattern ? `^${source(options.pattern)}$` : '',
      ].map((text) => new RegExp(text, 'i'));
      const all = searchWords(compile(words), written(rack), { limit: 1000 }).words;
      const kept = all.filter(({ word }) => tests.every((each) => each.test(word)));
      const page = searchWords(compile(words), written(rack), { ...options, limit: 1000 });
      expect(page).toEqual({ total: kept.length, words: kept, next: null });
    }),
    400,
  );
});

test('words that tie at the most their length can score are not dismissed', () => {
  const rack = [...'AEILNORSTU'];
  const longer = (words) => words.flatMap((word) => rack.map((letter) => [...word, letter]));
  const words = longer(longer(longer(longer([[]]))));
  const expected = plainPlays(words, rack, tileSetNamed('en'));
  const page = searchWords(compile(words), written(rack));
  expect([page.total, page.words]).toEqual([10 * 9 * 8 * 7, expected.slice(0, 50)]);
});

test('a Spanish pattern counts tiles', () => {
  const lexicon = compileLexicon(['carro', 'caro', 'carta'], { tileSet: 'es' });
  const found = (pattern) => searchWords(lexicon, 'CAOA??', { pattern }).words.map((w) => w.word);
  expect(found('ca?o')).toEqual(['CARO', 'CARRO']);
  expect(['??rr?', '??[RR]?'].map(found)).toEqual([['CARRO'], ['CARRO']]);
});

test.each([
  [{ minLength: 5, maxLength: 4 }, 'minLength: 5 is more than maxLength, 4'],
  [{ maxLength: 16 }, 'maxLength: must be a whole number from 1 to 15'],
  [{ startsWith: '1' }, 'startsWith: "1" is not one of the'],
  [{ pattern: 'c*' }, 'pattern: * might mean one letter or many'],
  [{ cursor: 'DOG' }, 'cursor: it does not belong'],
  [{ cursor: 'C?T' }, 'cursor: it does not belong'],
  [{ cursor: 'AT', exact: true }, 'cursor: it does not belong'],
])('%j is refused', (options, message) => {
  expect(() => searchWords(compileLexicon(['cat', 'at', 'dog']), 'CAT', options)).toThrow(message);
});

test("a lexicon's first pages, which keep no texts, are the same as its later ones", () => {
  const lexicon = compileLexicon(['at', 'tea', 'eat', 'teas', 'seat', 'state', 'estate']);
  const page = () => searchWords(lexicon, 'TEAST?', { limit: 6 });
  const first = page();
  expect(first.words.map(({ word }) => word).join()).toBe('ESTATE,STATE,SEAT,TEAS,EAT,TEA');
  for (let read = 0; read < 3_000; read++) page();
  expect(page()).toEqual(first);
});
