import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/engines/common/budget.ts';
import { planEndgame } from '../../../src/engines/crossword/endgame/endgame.ts';
import { EndgameSearch, withRacksKnown } from '../../../src/engines/crossword/endgame/search.ts';
import { nameOfMove } from '../../../src/engines/crossword/game/actions.ts';
import { Position } from '../../../src/engines/crossword/game/position.ts';
import { readPosition } from '../../../src/engines/crossword/game/setup.ts';
import { withSearcher } from '../../../src/engines/crossword/moves/searchers.ts';
import { PRESETS, rulesOf } from '../../../src/engines/crossword/rules/presets.ts';
import { runInline } from '../../../src/jobs/inline.ts';
import { makeCgp, parseCgp, solveEndgame } from '../../../src/library/crossword.ts';
import { loadLexicon } from '../../../src/library/index.ts';
import { plainEndgame, plainTurns } from '../../reference/crossword-strategy.ts';
import { holds } from '../../support/properties.ts';
import { CGP } from './fixtures.ts';
import { endgames, lexiconOf, onOtherThreads, playedDownTo } from './positions.ts';

const english = await loadLexicon('en');

const atEmptyBag = (seed) => playedDownTo(english, seed, 0);

/** How far the mover's lead grows when the game is played on by these moves. */
function gainBy(game, line) {
  const { toMove } = game;
  const lead = () => game.scores[toMove] - game.scores[1 - toMove];
  const before = lead();
  for (const move of line) game.play(move);
  expect(game.over).toBe(true);
  return lead() - before;
}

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

test('the best few moves, and any that is asked about, gain what plain minimax says', async () => {
  let listed = 0;
  const property = fc.property(
    endgames(),
    fc.constantFrom(...PRESETS),
    fc.nat(1),
    fc.nat(),
    (endgame, preset, idle, pick) => {
      const { board, mine, theirs, words } = endgame;
      const lexicon = lexiconOf(endgame);
      const game = { words, tileSet: lexicon.tileSet, rules: rulesOf({ preset }, lexicon.tileSet) };
      const gains = new Map(
        plainTurns(game, { board, mine, idle }).map(({ name, score, leave, ...next }) => [
          name,
          score - plainEndgame(game, { ...next, mine: theirs, theirs: leave, isNil: false }),
        ]),
      );
      const asked = [...gains.keys()][pick % gains.size];
      const [at, word] = asked.split(' ');
      const position = {
        board: { ...board, preset },
        racks: [mine.join(''), ''],
        scores: [1, 0],
        scorelessTurns: idle,
      };
      const { moves, complete } = solveEndgame(lexicon, position, {
        limit: 3,
        include: [word ? { at, word } : { pass: true }],
      });

      expect(complete).toBe(true);
      expect(moves.map(nameOfMove)).toContain(asked);
      expect(moves.map(({ gain, exact }) => [gain, exact])).toEqual(
        moves.map((move) => [gains.get(nameOfMove(move)), true]),
      );
      expect(moves.slice(0, 3).map(({ gain }) => gain)).toEqual(
        [...gains.values()].sort((a, b) => b - a).slice(0, 3),
      );
      listed += moves.length;
    },
  );
  await holds(property, 40);
  expect(listed).toBeGreaterThan(80);
});

describe('an endgame too hard for one search', () => {
  const { position } = atEmptyBag(53);
  const whole = solveEndgame(english, position, { resume: true });

  test('has the replies to its leader searched apart, and gains what one search of it all does', () => {
    const start = withRacksKnown(readPosition(position, english.tileSet));
    const { gain } = withSearcher({ lexicon: english, budget: UNLIMITED }, start, (searcher) =>
      new EndgameSearch(searcher, UNLIMITED).allow(Infinity).solve(start),
    );
    expect(whole).toMatchObject({ gain, exact: true, complete: true });
    expect(gainBy(atEmptyBag(53), whole.line)).toBe(gain);
    expect(Object.keys(whole.checkpoint.branches).some((name) => name.includes(','))).toBe(true);
  });

  test('has the same answer on other threads, even when it is cut short', async () => {
    const plan = () => planEndgame(english, position, { nodes: 20_000, limit: 2 });
    expect(await onOtherThreads(plan)).toEqual(runInline(plan()));
  });

  test('goes on from a checkpoint, and does little of the work twice', () => {
    const nodes = Math.floor(whole.nodes / 3);
    const answers = [solveEndgame(english, position, { nodes, resume: true })];
    while (!answers.at(-1).complete && answers.length < 6) {
      const resume = JSON.parse(JSON.stringify(answers.at(-1).checkpoint));
      answers.push(solveEndgame(english, position, { nodes, resume }));
    }
    expect(answers[0].exact).toBe(false);
    expect(answers.at(-1)).toMatchObject({ gain: whole.gain, exact: true });
  });

  test('has an answer at every step after a checkpoint', () => {
    const lines = [];
    const job = planEndgame(english, position, { resume: whole.checkpoint });
    runInline(job, { onAnswer: ({ line }) => lines.push(line.length) });
    expect([lines.length > 1, Math.min(...lines) > 0]).toEqual([true, true]);
  });

  test('refuses a checkpoint of another endgame, and a damaged one', async () => {
    const { checkpoint } = whole;
    const resuming =
      (resume, seed = 53) =>
      () =>
        solveEndgame(english, atEmptyBag(seed).position, { resume });
    expect(resuming(checkpoint, 3)).toThrow('not from a search of this position');
    expect(resuming({ ...checkpoint, branches: {} })).toThrow('not from a search of this position');
    const otherWords = await loadLexicon('en-full');
    expect(() => solveEndgame(otherWords, position, { resume: checkpoint })).toThrow(
      'with these words',
    );
    expect(resuming({ version: 2 })).toThrow('in version 1');
  });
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
