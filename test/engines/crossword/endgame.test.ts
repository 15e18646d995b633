import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/engines/common/budget.ts';
import { planEndgame } from '../../../src/engines/crossword/endgame/endgame.ts';
import {
  EndgameSearch,
  withRacksKnown,
} from '../../../src/engines/crossword/endgame/search.ts';
import { Position } from '../../../src/engines/crossword/game/position.ts';
import { readPosition } from '../../../src/engines/crossword/game/setup.ts';
import { withSearcher } from '../../../src/engines/crossword/moves/searchers.ts';
import { PRESETS, rulesOf } from '../../../src/engines/crossword/rules/presets.ts';
import { runInline } from '../../../src/jobs/inline.ts';
import { makeCgp, newGame, parseCgp, solveEndgame } from '../../../src/library/crossword.ts';
import { compileLexicon, loadLexicon } from '../../../src/library/index.ts';
import { positions } from '../../reference/crossword.ts';
import { plainEndgame } from '../../reference/crossword-strategy.ts';
import { holds } from '../../support/properties.ts';
import { CGP } from './fixtures.ts';

const english = await loadLexicon('en');

function atEmptyBag(seed) {
  const game = newGame(english, { seed });
  while (game.tilesInBag > 0) game.play(game.bestMove());
  return game;
}

/** How far the mover's lead grows when the game is played on by these moves. */
function gainBy(game, line) {
  const { toMove } = game;
  const lead = () => game.scores[toMove] - game.scores[1 - toMove];
  const before = lead();
  for (const move of line) game.play(move);
  expect(game.over).toBe(true);
  return lead() - before;
}

const LETTERS = ['A', 'B', 'Z'];

/** Small endgames, in which tiles may be worth nothing, racks may be all blanks and the board may be empty. */
function endgames() {
  const rack = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.array(fc.constantFrom(...LETTERS, ...LETTERS, '?'), {
        minLength: 2,
        maxLength: 3,
      }),
    },
    fc.constant([...'???']),
  );
  return fc
    .record({
      puzzle: positions(LETTERS, [3, 5]),
      mine: rack,
      theirs: rack,
      values: fc.constantFrom([1, 5, 9], [1, 5, 9], [0, 2, 7], [0, 0, 3]),
      // With short words nobody can go out at once, and lines are long.
      longest: fc.constantFrom(2, 2, 3),
    })
    .map(({ puzzle: { board, words }, mine, theirs, values, longest }) => {
      const marks = [...board.squares.flat().filter(Boolean), ...mine, ...theirs];
      // A bag of just these tiles, so that the unseen ones are the other rack.
      const countOf = (letter) => marks.filter((mark) => mark === letter).length;
      const tiles = LETTERS.map((letter, i) => ({
        letter,
        value: values[i],
        count: countOf(letter),
      }));
      const blanks = marks.filter((mark) => !LETTERS.includes(mark)).length;
      return {
        board,
        mine,
        theirs,
        tiles,
        blanks,
        words: words.filter(({ length }) => length <= longest),
      };
    })
    .filter(({ blanks, board }) => blanks <= (board.squares.length === 3 ? 4 : 2));
}

const lexiconOf = ({ words, tiles, blanks }) =>
  compileLexicon(
    words.map((word) => word.join('')),
    { tileSet: { tiles, blanks } },
  );

test("the gain is that of plain minimax, on small boards and by each preset's rules", async () => {
  const met = { longLines: 0, scorelessPlays: 0, threeBlanks: 0, emptyBoards: 0 };
  const property = fc.property(
    endgames(),
    fc.constantFrom(...PRESETS),
    fc.nat(5),
    (endgame, preset, turns) => {
      const { board, mine, theirs, words } = endgame;
      const lexicon = lexiconOf(endgame);
      const { tileSet } = lexicon;
      const rules = rulesOf({ preset }, tileSet);
      const idle = turns % rules.idleLimit;
      const position = {
        board: { ...board, preset },
        racks: [mine.join(''), ''],
        scores: [1, 0],
        scorelessTurns: idle,
      };
      const { gain, exact, line } = solveEndgame(lexicon, position);
      const plain = plainEndgame(
        { words, tileSet, rules },
        { board, mine, theirs, idle, isNil: false },
      );
      expect({ gain, exact }).toEqual({ gain: plain, exact: true });

      const plays = line.filter((move) => 'at' in move);
      met.longLines += plays.length > 2;
      met.scorelessPlays += plays.some(({ score }) => score === 0);
      met.threeBlanks += [mine, theirs].some((rack) => rack.join('') === '???');
      met.emptyBoards += board.squares.flat().join('') === '';
    },
  );
  await holds(property, 150);
  for (const [kind, count] of Object.entries(met)) expect(count, kind).toBeGreaterThan(5);
});

test('the kernel agrees with plain minimax by any record of rules', () => {
  const anyRules = fc.record({
    idleTurns: fc.constantFrom('scoreless', 'passes'),
    idleLimit: fc.integer({ min: 1, max: 6 }),
    endsAtNil: fc.boolean(),
    outGain: fc.nat(3),
    outLoss: fc.nat(2),
    exchangeNeeds: fc.nat(7),
  });
  const property = fc.property(
    endgames(),
    anyRules,
    fc.nat(5),
    fc.boolean(),
    (endgame, rules, turns, isNil) => {
      const { board, mine, theirs, words } = endgame;
      const lexicon = lexiconOf(endgame);
      const { tileSet } = lexicon;
      const idle = turns % rules.idleLimit;
      const read = readPosition({ board, racks: [mine.join('')] }, tileSet);
      const streak = { scoreless: idle, passes: idle, isNil };
      const position = withRacksKnown(new Position({ ...read, rules, streak }));
      const { gain, exact } = withSearcher({ lexicon, budget: UNLIMITED }, position, (searcher) =>
        new EndgameSearch(searcher, UNLIMITED).allow(Infinity).solve(position),
      );
      const plain = plainEndgame({ words, tileSet, rules }, { board, mine, theirs, idle, isNil });
      expect({ gain, exact }).toEqual({ gain: plain, exact: true });
    },
  );
  return holds(property, 150);
});

test.each([1, 2, 3, 4])(
  'in game %i the line is legal and earns its gain, whatever the budget',
  (seed) => {
    for (const nodes of [1, 2_000, 60_000]) {
      const game = atEmptyBag(seed);
      const { gain, line } = solveEndgame(english, game.position, { nodes });
      expect(gainBy(game, line)).toBe(gain);
    }
  },
);

test('a budget that runs out says so, and without one the search is proved', () => {
  const { position } = atEmptyBag(3);
  const proved = solveEndgame(english, position);
  expect(proved.exact).toBe(true);
  const hurried = solveEndgame(english, position, { nodes: Math.floor(proved.nodes / 20) });
  expect(hurried.exact).toBe(false);
  expect(hurried.nodes).toBeLessThan(proved.nodes / 5);
});

test('a search reports as it goes, and a signal ends it with a legal line', () => {
  const game = atEmptyBag(3);
  const stop = new AbortController();
  const steps = [];
  const searched = () => steps.reduce((sum, nodes) => sum + nodes, 0);
  const { gain, exact, line, nodes } = solveEndgame(english, game.position, {
    nodes: Infinity,
    signal: stop.signal,
    onProgress(more) {
      steps.push(more);
      if (searched() > 8_000) stop.abort();
    },
  });
  expect(exact).toBe(false);
  expect(searched()).toBe(nodes);
  expect(nodes).toBeLessThan(12_000);
  expect(Math.max(...steps)).toBeLessThan(3_000);
  expect(gainBy(game, line)).toBe(gain);
});

test('answers on the way cost little, as the search goes on from where it was', () => {
  const { position } = atEmptyBag(3);
  const atOnce = solveEndgame(english, position);
  const interim = [];
  const last = runInline(planEndgame(english, position, {}), {
    onAnswer: (answer) => interim.push(answer),
  });
  expect(last).toMatchObject({ gain: atOnce.gain, exact: true });
  expect(interim.filter(({ exact }) => !exact).length).toBeGreaterThan(1);
  expect(last.nodes).toBeLessThan(1.5 * atOnce.nodes);
});

test('what is no endgame is refused', () => {
  const game = atEmptyBag(2);
  const withRacks = (racks) => parseCgp(makeCgp({ ...game.position, racks }));
  const [mine] = game.position.racks;
  expect(() => solveEndgame(english, parseCgp(CGP))).toThrow('the bag still has 76 tiles');
  expect(() => solveEndgame(english, withRacks([mine, 'QQ']))).toThrow('the other rack is QQ, but');
  expect(() => solveEndgame(english, withRacks([mine, '', '']))).toThrow('for two players');
  expect(() => solveEndgame(english, { ...game.position, scorelessTurns: 6 })).toThrow(
    'the game is over',
  );
  expect(() => solveEndgame(english, game.position, { nodes: 0 })).toThrow('nodes: ');
});
