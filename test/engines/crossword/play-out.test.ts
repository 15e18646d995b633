/** The computer's players, and the review by equity. */

import { mean } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../src/engines/common/budget.ts';
import { emptyBoard } from '../../../src/engines/crossword/board/board.ts';
import { recordedPosition, replayGcg } from '../../../src/engines/crossword/formats/replay-gcg.ts';
import { withBlanks } from '../../../src/engines/crossword/formats/typed-play.ts';
import { LEVELS } from '../../../src/engines/crossword/players/levels.ts';
import {
  chooseMove,
  newGame,
  parseCgp,
  parseGcg,
  rankMoves,
  reviewGcg,
  simulate,
  solveEndgame,
  solvePreEndgame,
} from '../../../src/library/crossword.ts';
import { loadLexicon } from '../../../src/library/index.ts';
import { CGP, GCG } from './fixtures.ts';
import { playedDownTo } from './positions.ts';

const english = await loadLexicon('en');
const position = parseCgp(CGP);

function playedBy(levels, seed, options = {}, lexicon = english) {
  const game = newGame(lexicon, { seed, ...options });
  const positions = [];
  while (!game.over) {
    positions.push(game.position);
    game.play(game.bestMove({ level: levels[game.toMove], seed: positions.length }));
  }
  return { game, positions };
}

test('what cannot be played out is refused', () => {
  expect(() => simulate(english, { ...position, racks: ['AT', '', ''] })).toThrow(
    'only for two players',
  );
  expect(() => simulate(english, { ...position, racks: ['AT'], options: [['held', '7']] })).toThrow(
    'it lacks 5 tiles',
  );
  expect(() => rankMoves(english, { ...position, scorelessTurns: 6 })).toThrow('the game is over');
});

test("a game's position and its record carry its tiles", async () => {
  const game = newGame(english, { seed: 1, tileSet: 'contest' });
  game.play(game.bestMove());
  expect(rankMoves(english, game.position).moves[0]).toEqual(game.bestMove());
  expect(parseGcg(game.toGcg()).language).toEqual({ tiles: 'contest' });
  expect(parseGcg(newGame(await loadLexicon('es')).toGcg()).language).toEqual({ tiles: 'spanish' });
});

describe("the computer's players", () => {
  test.each([
    ['casual', 'beginner', 10],
    ['club', 'casual', 10],
    ['expert', 'club', 100],
  ])('%s outscores %s', (better, worse, seeds) => {
    const margins = Array.from({ length: seeds }, (_, seed) => {
      const { scores } = playedBy(seed % 2 ? [worse, better] : [better, worse], seed >> 1).game;
      return scores[seed % 2] - scores[1 - (seed % 2)];
    });
    expect(mean(margins)).toBeGreaterThan(20);
  });

  test('the two weakest know only everyday words, and the beginner scores little', () => {
    const { game } = playedBy(['beginner', 'casual'], 1);
    expect(game.moves.filter((move) => 'at' in move && !move.common)).toEqual([]);
    expect(game.scores[0]).toBeLessThan(250);
  });

  test.each(LEVELS)('%s follows from its seed, and never looks at the other rack', (level) => {
    const told = parseCgp(CGP.replace('OOOTMIL/', 'OOOTMIL/QZ??'));
    expect(chooseMove(english, told, { level, seed: 1 })).toEqual(
      chooseMove(english, position, { level, seed: 1 }),
    );
  });
});

describe('the master', () => {
  test('sees nothing of the other rack or of the bag in a game', () => {
    const game = playedDownTo(english, 48, 5);
    const options = { level: 'master', seed: 1 };
    expect(game.bestMove(options)).toEqual(chooseMove(english, game.position, options));
  });

  test.each([
    '15/AULD4V6/1TAUTOG1E6/2WHINIER6/8G6/1E6EQUID1G/1L6R5O/JA2ZATIS5U/OP1FEW8R/1HOYA3T4KA/1I2LOOFA4I1/ENE4AL4BY/REX4MI4BO/N6E5EN/E6DAMNDEST INRRT??/ 373/403 0',
    '7V7/1ADROITER6/7TA1H4/7OD1A4/8I1U4/1M3P2O1Y4/YU3R2I1N4/AM1CRETIN1EVETS/R4B2G1S1Q2/DJINNI6UG1/5L2ZOOEAE1/1TAILLIKE3TO1/LEX3FAN3E2/ANE4W4DUI/7A7 BFOOPSW/ 483/302 0',
  ])("keeps to a request's budget with both blanks in play: %#", (cgp) => {
    const options = { level: 'master', seed: 1, budget: new Budget(350e6) };
    expect(chooseMove(english, parseCgp(cgp), options).score).toBeGreaterThan(0);
  });

  test('finds the best move with one tile in the bag, where equity does not', () => {
    const { position } = playedDownTo(english, 48, 1);
    const moves = ['master', 'expert'].map((level) =>
      chooseMove(english, position, { level, seed: 1 }),
    );
    const solved = solvePreEndgame(english, position, { nodes: 100_000, include: moves }).moves;
    const [master, expert] = moves.map(
      (move) => solved.find(({ at, word }) => at === move.at && word === move.word).winChance,
    );
    expect(master).toBe(solved[0].winChance);
    expect(expert).toBeLessThan(master);
  });
});

describe("a game's record", () => {
  test.each([
    ['en', 'standard'],
    ['en', 'wordfeud'],
    ['en', 'words-with-friends'],
    ['es', 'standard'],
  ])('in %s on the %s board reads back, turn by turn', async (name, preset) => {
    const lexicon = await loadLexicon(name);
    const { game, positions } = playedBy(['expert', 'beginner'], 3, { preset }, lexicon);
    const review = reviewGcg(
      lexicon,
      parseGcg(game.toGcg({ players: ['Ada King', 'Ada\n>x: L'], lexicon: name })),
      { nodes: 1, rollouts: 0 },
    );
    expect(review.players.map(({ nickname, total }) => [nickname, total])).toEqual([
      ['Ada1', game.scores[0]],
      ['Ada2', game.scores[1]],
    ]);
    expect(
      review.turns.flatMap(({ differs, invalidWords }) => [...differs, ...invalidWords]),
    ).toEqual([]);
    const record = parseGcg(game.toGcg());
    const { history } = replayGcg(lexicon, record);
    expect(positions.map((_, i) => recordedPosition(record, history, i + 1))).toEqual(positions);
  });

  test('a withdrawn play leaves the board, and counts as a pass', () => {
    const record = parseGcg(GCG);
    const review = reviewGcg(english, record);
    const { history } = replayGcg(english, record);
    const [before, after] = [3, 4].map((turn) => recordedPosition(record, history, turn));
    expect(after).toMatchObject({ board: before.board, scores: [3, 12], scorelessTurns: 1 });
    const { moves } = rankMoves(english, before, { limit: 1000 });
    expect(review.turns[2].equityLost).toBeGreaterThan(moves[0].score);
    expect(review.turns[2].bestByEquity).toEqual(moves[0]);
  });
});

describe('the review by equity', () => {
  const { game, positions } = playedBy([undefined, 'club'], 4);
  const { turns, players } = reviewGcg(english, parseGcg(game.toGcg()), {
    nodes: 100_000,
    rollouts: 0,
  });

  test('finds no fault with the best move, though it missed points', () => {
    const own = turns.filter(
      ({ player, exact, caveat, equity }) =>
        player === 'Player1' && !exact && !caveat && equity !== null,
    );
    expect(new Set(own.map(({ equityLost }) => equityLost))).toEqual(new Set([0]));
    expect(players[0].missed).toBeGreaterThan(players[1].missed);
    expect(players[0].equityLost).toBeLessThan(players[1].equityLost);
  });

  test('solves the endgame, and ends on the result', () => {
    const solved = turns.filter(({ exact }) => exact);
    expect(solved.length).toBeGreaterThan(0);
    for (const turn of solved) {
      expect(turn.bestByEquity.equity).toBe(
        solveEndgame(english, positions[turns.indexOf(turn)]).gain,
      );
    }
    const last = positions.length - 1;
    expect(turns[last].winChance).toBe(Number(game.scores[last % 2] > game.scores[1 - (last % 2)]));
  });

  test('proves nothing from a rack that is only partly known', () => {
    const partial = game
      .toGcg()
      .replace(/^(>\S+ )(\S{2,})( .* \+\d+ \d+)$/gm, (line, player, _rack, rest) => {
        const laid = rest.split(' ')[2]?.replace(/[a-z]/g, '?').replaceAll('.', '');
        return /^[A-Z?]+$/.test(laid) ? player + laid + rest : line;
      });
    const review = reviewGcg(english, parseGcg(partial), { nodes: 100_000, rollouts: 0 });
    const isWhole = ({ rack }, i) => rack?.length === positions[i]?.racks[0].length;
    expect(review.turns.filter((turn, i) => turn.exact && !isWhole(turn, i))).toEqual([]);
    expect(review.turns.filter(isWhole).length).toBeLessThan(positions.length / 2);
  });

  test('gives the move that ends a game its result, however little is searched', () => {
    for (let seed = 0; seed < 25; seed++) {
      const { game, positions } = playedBy([], seed);
      const last = positions.length - 1;
      const { winChance } = reviewGcg(english, parseGcg(game.toGcg()), { nodes: 1, rollouts: 0 })
        .turns[last];
      expect(winChance).toBe(
        (1 + Math.sign(game.scores[last % 2] - game.scores[1 - (last % 2)])) / 2,
      );
    }
  });

  test('an exchange can be right', () => {
    const [best] = rankMoves(english, { board: emptyBoard(), racks: ['UUVVWIQ'] }).moves;
    const reviewed = (move) => reviewGcg(english, parseGcg(`>ada: UUVVWIQ ${move}`)).turns[0];
    expect(reviewed(`-${best.exchange} +0 0`)).toMatchObject({ equityLost: 0, missed: 22 });
    expect(reviewed('8G QI +22 22')).toMatchObject({ bestByEquity: best, missed: 0 });
    expect(reviewed('-3 +0 0')).toMatchObject({ bestByEquity: best, equityLost: null });
  });
});

test.each([
  ['L7', 'shoot', 'OOTMIL?', 'SHOOT'],
  ['L7', 'SHOOK', 'OOTMIL?', 'SHOOk'],
  ['L7', 'shook', 'OKTMIL?', 'SHOoK'],
  ['L7', 'SHoOT', 'OOTMIL?', 'SHoOT'],
  ['L7', 'Shoot', 'OOTMIL?', 'SHOOT'],
  ['L7', '(sh)ock', 'OOTMIL?', 'SHOcK'],
])('typed at %s, %s from %s is %s', (at, typed, rack, word) => {
  expect(withBlanks(typed, at, { ...position, racks: [rack] })).toBe(word);
});
