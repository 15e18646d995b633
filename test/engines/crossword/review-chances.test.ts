/** A review by the chance of winning, its flags, and what many reviews come to. */
import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../src/engines/common/budget.ts';
import { nameOfMove } from '../../../src/engines/crossword/game/actions.ts';
import { parseAliases } from '../../../src/engines/crossword/review/careers.ts';
import { planReview } from '../../../src/engines/crossword/review/review.ts';
import { runInline } from '../../../src/jobs/inline.ts';
import {
  newGame,
  parseGcg,
  reviewGcg,
  reviewsAsCsv,
  simulate,
  solveEndgame,
  solvePreEndgame,
  summariseReviews,
} from '../../../src/library/crossword.ts';
import { loadLexicon } from '../../../src/library/index.ts';
import { GCG } from './fixtures.ts';
import { onOtherThreads, playedDownTo } from './positions.ts';

const english = await loadLexicon();
const review = (text, options = {}) => reviewGcg(english, parseGcg(text), options);

/** The review of one more move of a game. */
function judged(game, move, options = {}) {
  game.play(move);
  const fromTurn = game.moves.length;
  return review(game.toGcg(), { fromTurn, ...options }).turns[fromTurn - 1];
}

describe('the chance that a turn gave up', () => {
  test('is less than a longer simulation finds, and not by much', () => {
    const game = playedDownTo(english, 3, 70);
    const { position } = game;
    const move = game.bestMove({ level: 'beginner', seed: 1 });
    const { winChanceLost, better } = judged(game, move);
    const { moves } = simulate(english, position, {
      candidates: 1,
      include: [move, better],
      rollouts: 4_000,
      seed: 9,
    });
    const [own, best] = [move, better].map(
      (each) => moves.find((other) => nameOfMove(other) === nameOfMove(each)).winChance,
    );
    expect(winChanceLost).toBeLessThan(best - own);
    expect(winChanceLost).toBeGreaterThan((best - own) / 2);
  });

  test('is nothing where two moves are too close to tell apart, though equity prefers one', () => {
    expect(review('>ada: AEINRST 8C RETAINS +66 66\n').turns[0]).toMatchObject({
      equityLost: expect.toSatisfy((lost) => lost > 0),
      winChanceLost: 0,
      better: null,
    });
  });

  test('is solved with one tile in the bag', () => {
    const game = playedDownTo(english, 48, 1);
    const move = game.bestMove();
    const { moves } = solvePreEndgame(english, game.position, {
      limit: 1,
      include: [move],
      nodes: 200_000,
    });
    expect(moves.map(({ exact }) => exact)).toEqual([true, true]);
    expect(judged(game, move, { rollouts: 4_000 })).toMatchObject({
      winChance: moves[1].winChance,
      winChanceLost: expect.closeTo(moves[0].winChance - moves[1].winChance, 2),
      better: { winChance: moves[0].winChance },
    });
  });

  test('is the whole game for a won endgame that is thrown away', () => {
    for (let seed = 1; ; seed++) {
      const game = playedDownTo(english, seed, 0);
      const lead = game.position.scores[0] - game.position.scores[1];
      const { moves, complete } = solveEndgame(english, game.position, {
        include: [{ pass: true }],
        nodes: 3_000,
      });
      if (!complete || lead + moves[0].gain <= 0 || lead + moves.at(-1).gain >= 0) continue;
      expect(judged(game, { pass: true })).toMatchObject({
        phase: 'endgame',
        winChance: 0,
        winChanceLost: 1,
        better: { winChance: 1 },
      });
      return;
    }
  });

  test('is not known without rollouts, or from part of a rack', () => {
    const text = '>ada: AEINRST 8D STAIN +12 12\n>max: AE E7 A.E +3 3';
    const lostIn = (options) =>
      review(text, options).turns.map(({ winChanceLost }) => winChanceLost);
    expect(lostIn({ rollouts: 0 })).toEqual([null, null]);
    expect(lostIn({ rollouts: 100 })).toEqual([expect.toSatisfy((lost) => lost > 0.05), null]);
  });

  test('is the same on other threads, and a review is whole before any of it is known', async () => {
    const plan = () => planReview(english, parseGcg(GCG), { rollouts: 100 });
    expect(await onOtherThreads(plan)).toEqual(runInline(plan()));
    expect(plan().answer()).toEqual(review(GCG, { rollouts: 0 }));
  });
});

test('a review keeps to the work that a request allows it', () => {
  const game = newGame(english, { seed: 1 });
  while (!game.over) game.play(game.bestMove({ level: 'casual', seed: 1 }));
  const within = (options) => () =>
    review(game.toGcg(), { rollouts: 0, budget: new Budget(80e6), ...options });
  expect(within({})).toThrow('more work');
  expect(within({ mostWork: 50e6 })).not.toThrow();
});

describe('the flags', () => {
  const flagsIn = (text) => review(text, { rollouts: 0 }).turns.map(({ flags }) => flags.join());
  const PHONY = '>ada: AEINQTZ 8D QINZATE +120 120\n';

  test('name a bingo, and one that was missed', () => {
    expect(flagsIn('>ada: AEINRST 8D STAINER +66 66')).toEqual(['bingo']);
    const [turn] = review('>ada: AEINRST 8D STAIN +12 12', { rollouts: 50 }).turns;
    expect(turn).toMatchObject({ flags: ['missed-bingo'], missedBingo: { leave: '', score: 66 } });
    expect(review('>ada: AEINQTZ 8G QI +22 22').turns[0]).toMatchObject({
      flags: [],
      missedBingo: null,
    });
  });

  test('name a phony, and a challenge only where one was missed', () => {
    const reply = '>max: AEGOOUV E7 A. +2 2';
    expect(flagsIn(PHONY + reply)).toEqual(['bingo,phony', 'missed-challenge']);
    expect(flagsIn(`${PHONY}>ada: (challenge) +5 125\n${reply}`)).toEqual(['bingo,phony', '', '']);
    expect(flagsIn(`${PHONY}>ada: AEINQTZ -- -120 0\n>max: AEGOOUV 8G OVA +12 12`)).toEqual([
      'phony',
      '',
      '',
    ]);
    expect(review(PHONY + reply, { rollouts: 0 }).players).toMatchObject([
      { phonies: 1, missedChallenges: 0 },
      { phonies: 0, missedChallenges: 1 },
    ]);
  });
});

describe('many reviews', () => {
  const NAMES = [
    ['Ada King', 'max'],
    ['MAX', 'ada_king'],
    ['Ada', '=Zoë'],
  ];
  const games = NAMES.map((_, seed) => {
    const game = newGame(english, { seed });
    while (!game.over) game.play(game.bestMove({ level: 'club' }));
    return game;
  });
  const reviews = games.map((game, i) => ({
    file: `${i}.gcg`,
    ...review(game.toGcg({ players: NAMES[i] }), { rollouts: 0, nodes: 100 }),
  }));
  const unfinished = review('#player1 k Ada King\n#player2 m Max\n>k: AEINRST 8D STAINER +66 66', {
    rollouts: 0,
  });

  test("give each player's record, under one name", () => {
    const [ada, ...others] = summariseReviews([...reviews, unfinished]);
    const seats = [0, 1, 0];
    const margins = games.map(({ scores }, i) => scores[seats[i]] - scores[1 - seats[i]]);
    const own = games.flatMap(({ moves }, i) => moves.filter((_, turn) => turn % 2 === seats[i]));
    expect(ada).toMatchObject({
      name: 'Ada King',
      aliases: ['ada_king', 'Ada'],
      games: 4,
      wins: margins.filter((margin) => margin > 0).length,
      losses: margins.filter((margin) => margin < 0).length,
      spread: margins.reduce((sum, margin) => sum + margin),
      averageScore: games.reduce((sum, { scores }, i) => sum + scores[seats[i]], 0) / 3,
      averageTurn: own.reduce((sum, { score }) => sum + score, 66) / (own.length + 1),
      bingos: 1 + own.filter(({ tiles }) => tiles?.length === 7).length,
    });
    expect(others.map(({ name, games }) => [name, games])).toEqual([
      ['max', 3],
      ['=Zoë', 1],
    ]);
    const byPhase = Object.values(ada.phases).reduce((sum, { equityLost }) => sum + equityLost, 0);
    expect([ada.equityLost > 0, byPhase]).toEqual([true, expect.closeTo(ada.equityLost, 6)]);
  });

  test('merge the names that are said to be one player', () => {
    const aliases = parseAliases(['', ' Maxine = MAX , =zoë ']);
    expect(
      summariseReviews(reviews, { aliases })
        .map(({ name, games }) => [name, games])
        .sort(),
    ).toEqual([
      ['Ada King', 3],
      ['Maxine', 3],
    ]);
    const sams = ['Adams', 'Brown'].map((name) =>
      review(`#player1 Sam Sam ${name}\n>Sam: AT 8H AT +4 4`, { rollouts: 0 }),
    );
    expect(summariseReviews(sams, { aliases: { 'Sam Adams': ['Sam'] } })).toHaveLength(2);
    expect(() => parseAliases(['Ada'])).toThrow('must be a name, an =');
    expect(() => parseAliases(['Ada = x', 'Max = X'])).toThrow('is given to both "Ada" and "Max"');
  });

  test('leave a game that was not simulated out of the chance lost a game', () => {
    const text = '>ada: AEINRST 8D STAIN +12 12';
    const [simulated, plain] = [50, 0].map((rollouts) => review(text, { rollouts }));
    expect(summariseReviews(reviews)[0]).toMatchObject({
      winChanceLost: null,
      winChanceLostAGame: null,
    });
    expect(summariseReviews([simulated, plain])[0].winChanceLostAGame).toBe(
      simulated.turns[0].winChanceLost,
    );
  });

  test('are written as CSV, in which a name stays text', () => {
    const rowsBy = (by) => csvParse(reviewsAsCsv(reviews, { by }).replace('\ufeff', ''));
    expect(rowsBy('player').map(({ player, games }) => [player, games])).toEqual([
      ['Ada King', '3'],
      ['max', '2'],
      ["'=Zoë", '1'],
    ]);
    expect(rowsBy('game')[3]).toMatchObject({
      file: '1.gcg',
      player: 'Ada King',
      opponent: 'max',
      score: `${games[1].scores[1]}`,
    });
    expect(rowsBy('turn').map(({ move }) => move)).toEqual(
      games.flatMap(({ moves }) => moves.map(nameOfMove)),
    );
  });
});
