import * as fc from 'fast-check';
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engines/common/random.ts';
import { readQuestionWithClues } from '../../../src/engines/crossword/analysis/question.ts';
import { nameOfMove } from '../../../src/engines/crossword/game/actions.ts';
import { PRESETS } from '../../../src/engines/crossword/rules/presets.ts';
import { makeTiles } from '../../../src/engines/crossword/rules/rack.ts';
import { candidatesOf } from '../../../src/engines/crossword/simulation/candidates.ts';
import { Dealer } from '../../../src/engines/crossword/simulation/dealer.ts';
import { planSimulation } from '../../../src/engines/crossword/simulation/simulate.ts';
import { Standings } from '../../../src/engines/crossword/simulation/standings.ts';
import { Tally } from '../../../src/engines/crossword/simulation/tally.ts';
import {
  newGame,
  parseCgp,
  rankMoves,
  simulate,
  solveEndgame,
} from '../../../src/library/crossword.ts';
import { loadLexicon } from '../../../src/library/index.ts';
import { holds } from '../../support/properties.ts';
import { CGP } from './fixtures.ts';
import { onOtherThreads, playedDownTo } from './positions.ts';

const english = await loadLexicon('en');
const position = parseCgp(CGP);
const withOtherRack = (tiles, options = '') =>
  parseCgp(CGP.replace('OOOTMIL/', `OOOTMIL/${tiles}`) + options);

/** The move of the highest equity, alone. */
const alone = (written, options) =>
  simulate(english, written, { candidates: 1, seed: 1, ...options }).moves[0];

test('it follows from its seed, on any number of threads', async () => {
  const options = { rollouts: 600, seed: 1 };
  const written = { ...position, lastMove: { at: '7I', word: 'AUFS' } };
  const answer = simulate(english, written, options);
  expect(await onOtherThreads(() => planSimulation(english, written, options))).toEqual(answer);
  expect(simulate(english, written, { ...options, seed: 2 }).moves).not.toEqual(answer.moves);
});

test('it spends its rollouts, and few on moves that clearly trail', () => {
  const bingo = parseCgp(CGP.replace('OOOTMIL', 'QUIZERS'));
  const { moves, rollouts } = simulate(english, bingo, { rollouts: 2_400, limit: 30, seed: 1 });
  const counts = moves.map(({ rollouts }) => rollouts);
  expect(counts.reduce((sum, count) => sum + count)).toBe(rollouts);
  expect(rollouts).toBeGreaterThan(2_370);
  expect(counts[0]).toBeGreaterThan(4 * counts.at(-1));
  expect(moves.map(({ winChance }) => winChance)).toEqual(
    moves.map(({ winChance }) => winChance).sort((a, b) => b - a),
  );
});

test('it states errors as large as the scatter between seeds', () => {
  const runs = Array.from({ length: 30 }, (_, seed) => alone(position, { rollouts: 40, seed }));
  for (const figure of ['winChance', 'spread']) {
    const ratio =
      sampleStandardDeviation(runs.map((run) => run[figure])) /
      mean(runs.map((run) => run[`${figure}Error`]));
    expect(Math.abs(ratio - 1)).toBeLessThan(0.3);
  }
});

test('a better score gives a better chance, and the same spread beside it', () => {
  const [behind, ahead] = [
    [0, 150],
    [150, 0],
  ].map((scores) => alone({ ...position, scores }, { rollouts: 50 }));
  expect([behind.winChance < 0.2, ahead.winChance > 0.8]).toEqual([true, true]);
  expect(ahead.spread - behind.spread).toBeCloseTo(300);
});

test.each([
  [[900, 0], 0.999],
  [[0, 900], 0.001],
])('with scores of %j, no estimate is certain', (scores, winChance) => {
  const late = { ...playedDownTo(english, 1, 7).position, scores };
  for (const move of simulate(english, late, { rollouts: 60, seed: 1 }).moves) {
    expect(move.winChance).toBe(winChance);
    expect(move.winChanceError).toBeGreaterThanOrEqual(0.001);
  }
});

test('however many plies it plays, the chance is of the same game', () => {
  const chances = [1, 2, 3, 4].map(
    (plies) => alone({ ...position, scores: [90, 25] }, { rollouts: 300, plies }).winChance,
  );
  expect(new Set(chances).size).toBe(4);
  expect(Math.max(...chances) - Math.min(...chances)).toBeLessThan(0.06);
});

test.each(PRESETS)('it plays the last turns of a %s game by its rules', (preset) => {
  const game = newGame(english, { seed: 5, preset });
  while (!game.over) game.play(game.bestMove());
  game.undo();
  const last = game.position;
  const { gain } = solveEndgame(english, last);
  const [{ spread, spreadError }] = simulate(english, last, { rollouts: 40, seed: 1 }).moves;
  expect([spread, spreadError]).toEqual([last.scores[0] - last.scores[1] + gain, 0]);
});

test('a move that is asked about is listed, and meets every deal', () => {
  const include = [{ pass: true }, { exchange: 'ooo' }, { at: 'L7', word: '..OT' }];
  const { moves } = simulate(english, position, { limit: 1, rollouts: 500, include, seed: 1 });
  expect(moves.map(nameOfMove)).toEqual(
    expect.arrayContaining(['pass', 'exchange OOO', 'L7 SHOT']),
  );
  expect(new Set(moves.map(({ rollouts }) => rollouts)).size).toBe(1);
  expect(() => simulate(english, position, { include: [{ at: 'L7', word: 'SHOOL O' }] })).toThrow(
    'include: ',
  );
});

test('late in a game it finds a winning move that equity ranks low', () => {
  const { position: late } = playedDownTo(english, 254, 4);
  const ranked = rankMoves(english, late, { limit: 1000 }).moves.map(nameOfMove);
  const [wide] = simulate(english, late, { seed: 1 }).moves;
  const [narrow] = simulate(english, late, { rollouts: 500, candidates: 10, seed: 1 }).moves;
  expect(ranked.indexOf(nameOfMove(wide))).toBeGreaterThan(20);
  expect(wide.winChance).toBeGreaterThan(narrow.winChance + 0.15);
});

describe('the other rack', () => {
  const dealsOf = (written, count) => {
    const question = readQuestionWithClues(english, written, {});
    const dealer = new Dealer(question.context, question.position, { seed: 1, samples: 500 });
    return dealer.deals(0, count).map((deal) => makeTiles([...deal], english.tileSet));
  };

  test('always has the tiles that are known to be on it', () => {
    const written = { ...withOtherRack('QZ?'), lastMove: { at: '7I', word: 'AUFS' } };
    const { unseen } = rankMoves(english, position);
    for (const deal of dealsOf(written, 100)) {
      expect([...'QZ?'].filter((tile) => deal.slice(-7).includes(tile))).toHaveLength(3);
      expect([...deal].sort()).toEqual([...unseen].sort());
    }
  });

  test('changes the chances, unless the position says that the mover does not know it', () => {
    const chanceIn = (written) => alone(written, { rollouts: 100 }).winChance;
    expect(chanceIn(withOtherRack('AERS??'))).toBeLessThan(chanceIn(position) - 0.15);
    expect(chanceIn(withOtherRack('AERS??', ' oru;'))).toBe(chanceIn(position));
  });

  test('is refused if it has tiles that are not unseen, or too many', () => {
    expect(() => simulate(english, withOtherRack('QQ'))).toThrow('the other rack is QQ');
    expect(() => simulate(english, withOtherRack('EEEEEEEE'))).toThrow('8 tiles, but holds 7');
  });

  test('is dealt as the last move suggests', () => {
    const withS = (written) =>
      dealsOf(written, 400).filter((deal) => deal.slice(-7).includes('S')).length;
    expect(withS({ ...position, lastMove: { at: '7I', word: 'AUFS' } })).toBeGreaterThan(
      1.5 * withS(position),
    );
  });

  test('leaves each tile its turn in a bag of one', () => {
    const { position: late, unseen } = playedDownTo(english, 48, 1);
    const bags = dealsOf({ ...late, lastMove: undefined }, 8).map((deal) => deal[0]);
    expect(bags.sort()).toEqual([...unseen].sort());
  });
});

test('a tally has the mean of its outcomes, and while each has a batch to itself, their standard error', () =>
  holds(
    fc.property(
      fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 2, maxLength: 400, size: 'max' }),
      (spreads) => {
        const tally = new Tally();
        for (const spread of spreads) tally.add([0, spread]);
        const figures = tally.meanOf((batch) => tally.spreads[batch]);
        expect(figures.mean).toBeCloseTo(mean(spreads), 9);
        if (spreads.length <= tally.spreads.length)
          expect(figures.error).toBeCloseTo(
            sampleStandardDeviation(spreads) / Math.sqrt(spreads.length),
            9,
          );
      },
    ),
    50,
  ));

test('luck that two moves share is soon no part of the error of their gap', () => {
  const question = readQuestionWithClues(english, position, {});
  const { choices } = candidatesOf(question.context, question.position, 3);
  const standings = new Standings(question.context, question.position, choices);
  const random = seededRandom(1);
  for (let deal = 0; deal < 2_000; deal++) {
    const luck = random(2);
    for (const [move, chance] of [luck, luck, 1 - luck].entries())
      standings.tallies[move].add([chance, 0]);
    // So few deals may have gone alike by chance.
    if (deal === 9)
      expect(standings.errorOfGap(1, 0)).toBeGreaterThan(standings.errorOfGap(2, 0) / 2);
  }
  expect(standings.errorOfGap(1, 0)).toBeLessThan(standings.errorOfGap(2, 0) / 10);
});
