import * as fc from 'fast-check';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { expect, test } from 'vitest';
import rudeWords from '#built/rude-words';
import { findRudeWords } from '../../../src/server/players/rude-words.ts';
import { holds } from '../../support/properties.ts';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const byThePackage = (text) =>
  matcher.getAllMatches(text).map((match) => ({
    start: match.startIndex,
    end: match.endIndex + 1,
    word: englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata.originalWord,
  }));

const lookAlikes = new Map(rudeWords.lookAlikes);
const words = [
  ...rudeWords.patterns.flatMap(({ word, clue }) => [word, clue]),
  ...rudeWords.allowed,
];

/** A word with some letters repeated, and some swapped for others that look like them. */
const disguised = fc
  .constantFrom(...words)
  .chain((word) =>
    fc.tuple(
      ...[...word].map((letter) =>
        fc.oneof(
          { weight: 8, arbitrary: fc.constant(letter) },
          fc.constantFrom(letter.repeat(2), letter.repeat(3), letter.toUpperCase()),
          fc.constantFrom(letter, ...(lookAlikes.get(letter) ?? '')),
        ),
      ),
    ),
  );

test('finds what the obscenity package finds', async () => {
  let found = 0;
  const piece = fc.oneof(
    disguised,
    disguised,
    fc.constantFrom([' '], ['  '], ['s'], ['😀'], ['É']),
  );
  await holds(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 4 }), (pieces) => {
      const text = pieces.flat().join('');
      found += findRudeWords(text).length;
      expect(findRudeWords(text)).toEqual(byThePackage(text));
    }),
    1_000,
  );
  expect(found).toBeGreaterThan(500);
});

test('the allowed letters can be read as regexes', () => {
  expect(rudeWords.allowed.filter((term) => !/^[\w '-]+$/.test(term))).toEqual([]);
});
