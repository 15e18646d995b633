import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasOpenings } from '../../../src/engines/wordle/openings.ts';
import { wordListOf } from '../../../src/engines/wordle/word-list.ts';
import { LEXICONS } from '../../../src/library/catalog.ts';
import {
  compileLexicon,
  loadLexicon,
  matchWords,
  solveWordle,
} from '../../../src/library/index.ts';
import {
  groupsOf,
  isAllowedInHardMode,
  plainCandidates,
  plainColours,
  plainCost,
  plainRanking,
} from '../../reference/wordle.ts';
import { holds } from '../../support/properties.ts';

const english = await loadLexicon();
const CRANE = { word: 'CRANE', colours: 'BYGBB' };

const wordOf = (letters, length) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });

/** Few letters make many repeats, and words that are hard to tell apart. */
const games = (letters, most) =>
  fc.integer({ min: 4, max: 8 }).chain((length) => {
    const word = wordOf(letters, length);
    return fc.record({
      answers: fc.uniqueArray(word, { minLength: 1, maxLength: most, size: 'max' }),
      allowed: fc.uniqueArray(word, { minLength: 1, maxLength: most, size: 'max' }),
      played: fc.array(fc.oneof(word, fc.constant('Z'.repeat(length))), { maxLength: 6 }),
      asked: word,
      hard: fc.boolean(),
    });
  });

const cluesFor = (played, answer) =>
  played
    .filter((word) => word !== answer)
    .map((word) => ({ word, colours: plainColours(word, answer) }));

describe('beside a search of every guess at every turn', () => {
  /** Words that differ in one letter or two, so that the best plan is long. */
  const families = games('ABCDEFGH', 7).map(({ answers, played, ...game }) => ({
    ...game,
    answers: [
      ...new Set(
        answers.map((word) => word.slice(0, 1 + (answers.length % 2)).padEnd(word.length, 'A')),
      ),
    ],
    played: played.map((word) => 'Z'.repeat(word.length)),
  }));

  test.each([
    ['any words', games('ABC', 7)],
    ['words that are nearly alike', families],
  ])('it ranks guesses at their true cost: %s', async (_, arbitrary) => {
    await holds(
      fc.property(arbitrary, ({ answers, allowed, played, asked, hard }) => {
        const guesses = cluesFor(played, answers[0]);
        const state = {
          answers: plainCandidates(answers, guesses),
          allowed: allowed.filter(
            (word) => !hard || guesses.every((clue) => isAllowedInHardMode(word, clue)),
          ),
          hard,
          made: guesses.length,
        };
        const hint = solveWordle(compileLexicon(allowed), {
          guesses,
          answers,
          hard,
          include: [asked],
        });
        const costOf = ({ expectedGuesses, missChance }) =>
          [expectedGuesses, missChance].map((mean) => Math.round(mean * hint.total));
        const pairOf = ({ guesses, misses }) => [guesses, misses];
        const ranking = plainRanking(state);
        expect(hint.exact).toBe(true);
        expect(hint.next.map(costOf)).toEqual(ranking.slice(0, 10).map(pairOf));
        for (const guess of hint.next)
          expect(costOf(guess)).toEqual(pairOf(ranking.find(({ word }) => word === guess.word)));
        expect(costOf(hint.included[0])).toEqual(pairOf(plainCost(asked, state)));
      }),
      100,
    );
  });

  test('it keeps the same answers, and counts what each guess leaves', async () => {
    await holds(
      fc.property(games('ABCD', 60), ({ answers, allowed, played }) => {
        const guesses = cluesFor(played.slice(0, 1), answers[0]);
        const hint = solveWordle(compileLexicon(allowed), { guesses, answers, effort: 1 });
        const left = plainCandidates(answers, guesses).sort();
        expect(hint.candidates).toEqual(left);
        for (const { word, averageLeft, candidate } of hint.next) {
          const groups = [...groupsOf(word, left).values()].filter(([first]) => first !== word);
          expect(averageLeft).toBeCloseTo(
            groups.reduce((sum, { length }) => sum + length ** 2, 0) / left.length,
          );
          expect(candidate).toBe(left.includes(word));
        }
      }),
    );
  });
});

describe('with the built-in lists', () => {
  test('the answers are the everyday base forms', () => {
    const listed = matchWords(english, { pattern: '??A??', common: true, base: true, limit: 1000 });
    const hint = solveWordle(english, { guesses: [CRANE], effort: 5 });
    expect(hint.candidates).toEqual(
      plainCandidates(
        listed.words.map(({ word }) => word),
        [CRANE],
      ),
    );
    expect(hint.candidates).toContain('START');
    expect(hint.candidates).not.toContain('STARS');
    expect(solveWordle(english, { guesses: [CRANE], answers: 'all' }).candidates).toContain(
      'STARS',
    );
    expect([hint.exact, hint.next[0].averageLeft < 3]).toEqual([true, true]);
  });

  test('every word counts once no everyday base form fits', () => {
    const hint = solveWordle(english, { guesses: [{ word: 'QOPHZ', colours: 'GGGGB' }] });
    expect(hint).toMatchObject({
      candidates: ['QOPHS'],
      warnings: [expect.stringMatching(/every word/)],
    });
  });

  test('a shorter list is the start of the usual one', () => {
    const guesses = [{ word: 'FUZZY', colours: 'BYBBB' }];
    expect(solveWordle(english, { guesses, limit: 2 }).next).toEqual(
      solveWordle(english, { guesses }).next.slice(0, 2),
    );
  });

  test('an included guess that a short search would miss takes its place, if it may be played', () => {
    const guesses = [{ word: 'FUZZY', colours: 'BBBBB' }];
    const everyWord = { guesses, answers: 'all', effort: 1 };
    const include = [
      ...solveWordle(english, { ...everyWord, effort: 30 }).next.map(({ word }) => word),
      'TAERS',
    ];
    const { next, included } = solveWordle(english, { ...everyWord, include });
    const least = Math.min(...included.slice(0, -1).map(({ expectedGuesses }) => expectedGuesses));
    expect(next[0].expectedGuesses).toBeLessThanOrEqual(least);
    expect(new Set(next.map(({ word }) => word)).size).toBe(10);
    expect(next.map(({ word }) => word)).not.toContain('TAERS');
  });

  test('hard mode suggests only what it allows', () => {
    const { next } = solveWordle(english, { guesses: [CRANE], hard: true, limit: 100 });
    expect(next.filter(({ word }) => isAllowedInHardMode(word, CRANE))).toHaveLength(next.length);
    expect(next.length).toBeGreaterThan(25);
  });

  test.each(Object.keys(LEXICONS))(
    '%s has its openings; if not, run npm run wordle:fit',
    async (name) => {
      const lexicon = await loadLexicon(name);
      expect([4, 5, 6, 7, 8].filter((length) => !hasOpenings(wordListOf(lexicon, length)))).toEqual(
        [],
      );
    },
  );

  test('an opening costs what a search finds, and a poor one more', () => {
    const { candidates: answers, next: openings } = solveWordle(english);
    const [best] = openings;
    const [searched] = solveWordle(english, { answers, effort: 30, include: [best.word] }).included;
    expect(searched).toMatchObject({ averageLeft: best.averageLeft, candidate: best.candidate });
    // A short search finds a plan that is a little worse than the book's.
    expect(searched.expectedGuesses - best.expectedGuesses).toSatisfy(
      (gap) => gap >= 0 && gap < 0.1,
    );
    const { next, included } = solveWordle(english, {
      include: ['fuzzy', solveWordle(english).next[0].word],
    });
    expect(included[0].cost).toBeGreaterThan(0.4);
    // A word outside the book is only estimated, and so its risk is not known.
    expect(included[0]).not.toHaveProperty('risk');
    expect(included[1]).toEqual({ ...next[0], cost: 0, risk: 0 });
  });

  test('a Spanish CH is two letters, and K and W may be typed', async () => {
    const guesses = ['KIWIS', 'ÑOCHE'].map((word) => ({
      word,
      colours: plainColours(word, 'NOCHE'),
    }));
    const spanish = await loadLexicon('es');
    expect(solveWordle(spanish, { guesses }).candidates).toEqual(
      expect.arrayContaining(['COCHE', 'NOCHE']),
    );
    expect(solveWordle(spanish, { answers: ['koala'], effort: 1 }).next[0].word).toBe('KOALA');
  });

  test('a game that is won has no next guess', () => {
    const guesses = [CRANE, { word: 'START', colours: 'GGGGG' }];
    expect(solveWordle(english, { guesses })).toEqual({
      total: 1,
      candidates: ['START'],
      next: [],
      exact: true,
    });
  });
});

describe('input', () => {
  test.each([
    [' crane ', 'bygbb'],
    ['C R A N E', 'B, Y, G, B, B'],
    ['Crane', '⬛🟨🟩⬛⬛'],
    ['crane', '⬜\ufe0f🟦🟧⬜\ufe0f⬜\ufe0f'],
    ['crâne', '-yg..'],
  ])('%s with %s is read as clean input is', (word, colours) => {
    expect(solveWordle(english, { guesses: [{ word, colours }] })).toEqual(
      solveWordle(english, { guesses: [CRANE] }),
    );
  });

  test('own answers may be in any case, twice over, or of other lengths', () => {
    const hint = solveWordle(english, {
      answers: ['start', ' Start ', '', 'SHARK', 'cat', 'x-ray'],
      effort: 1,
    });
    expect(hint).toMatchObject({
      candidates: ['SHARK', 'START'],
      warnings: [expect.stringMatching(/Skipped 2/)],
    });
  });

  test('colours that no word could give say why', () => {
    const hint = solveWordle(english, { guesses: [{ word: 'SPEED', colours: 'BBBYB' }] });
    expect(hint).toMatchObject({
      total: 0,
      next: [],
      warnings: [expect.stringMatching(/yellow E/)],
    });
  });

  test.each([
    [{ guesses: [{ word: 'CRANE', colours: 'BYG' }] }, 'guesses[0].colours', 'colours_miscounted'],
    [{ guesses: [{ word: 'CRANE', colours: 'BYGBR' }] }, 'guesses[0].colours', 'unknown_colour'],
    [{ guesses: [{ word: 'CRANE' }] }, 'guesses[0].colours', 'missing'],
    [{ guesses: [{ word: 'CR4NE', colours: 'BBBBB' }] }, 'guesses[0].word', 'unknown_tile'],
    [{ guesses: [{ word: 'CAT', colours: 'BBB' }] }, 'guesses[0].word', 'unplayable_length'],
    [{ guesses: [CRANE], length: 6 }, 'guesses[0].word', 'guess_of_other_length'],
    [{ guesses: Array(21).fill(CRANE) }, 'guesses', 'too_many'],
    [{ length: 9 }, 'length', 'not_in_range'],
    [{ answers: ['CAT'] }, 'answers', 'no_possible_answers'],
    [{ answers: 'START' }, 'answers', 'unexpected'],
  ])('%j is refused', (request, field, reason) => {
    expect(() => solveWordle(english, request)).toThrow(expect.objectContaining({ field, reason }));
  });
});
