import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nameOfMove } from '../../../src/engines/crossword/game/actions.ts';
import { planPreEndgame } from '../../../src/engines/crossword/pre-endgame/pre-endgame.ts';
import { rulesOf } from '../../../src/engines/crossword/rules/presets.ts';
import { runInline } from '../../../src/jobs/inline.ts';
import {
  parseCgp,
  solveEndgame,
  solvePreEndgame,
  withMove,
} from '../../../src/library/crossword.ts';
import { loadLexicon } from '../../../src/library/index.ts';
import { plainPreEndgame } from '../../reference/crossword-strategy.ts';
import { holds } from '../../support/properties.ts';
import { CGP, ENDGAME } from './fixtures.ts';
import { endgames, lexiconOf, onOtherThreads, playedDownTo } from './positions.ts';

const english = await loadLexicon('en');

/** Solves a small pre-endgame both ways. The moves that it includes are the pass and some of the plays. */
function bothWays(small, { inBag, preset, lead, idle }, options = {}) {
  const { board, mine, theirs: unseen, words } = small;
  const lexicon = lexiconOf(small);
  const game = { words, tileSet: lexicon.tileSet, rules: rulesOf({ preset }, lexicon.tileSet) };
  const plain = plainPreEndgame(game, { board, mine, unseen, inBag, lead, idle });
  const asked = plain.slice(-4).map(({ name }) => name);
  const include = asked
    .map((name) => name.split(' '))
    .map(([at, word]) => (word ? { at, word } : { pass: true }));
  const position = {
    board: { ...board, preset },
    racks: [mine.join(''), ''],
    scores: [100 + lead, 100],
    scorelessTurns: idle,
  };
  const answer = solvePreEndgame(lexicon, position, { include, limit: 100, ...options });
  return { answer, asked, plain: new Map(plain.map((move) => [move.name, move])) };
}

const settings = (inBag) =>
  fc.record({
    inBag: fc.constant(inBag),
    preset: fc.constantFrom('standard', 'wordfeud'),
    lead: fc.integer({ min: -50, max: 10 }),
    idle: fc.nat(2),
  });

const small = (inBag) =>
  endgames({ theirs: 7 + inBag, sizes: [3] }).filter(
    ({ board, blanks }) => board.squares.flat().some(Boolean) && blanks <= 1,
  );

test('with one tile in the bag, the best move and each that is asked about win what plain minimax says', async () => {
  const met = { close: 0, passes: 0, cutShort: 0 };
  const property = fc.property(small(1), settings(1), (position, setting) => {
    const { answer, asked, plain } = bothWays(position, setting);
    const most = Math.max(...[...plain.values()].map(({ winChance }) => winChance));
    expect(answer.exact).toBe(true);
    expect(answer.moves[0]).toMatchObject({ winChance: most, exact: true });
    for (const move of answer.moves) {
      const { winChance, byBag, ifTheyPlay = {} } = plain.get(nameOfMove(move));
      const isPlayedOn = move !== answer.moves[0] && Object.keys(ifTheyPlay).length > 0;
      if (asked.includes(nameOfMove(move)) && !isPlayedOn)
        expect(move).toMatchObject({ winChance, exact: true });
      expect([move.atLeast <= winChance, winChance <= move.atMost]).toEqual([true, true]);
      for (const draw of move.draws.filter(({ exact }) => exact))
        expect(draw.winChance).toBe(byBag[draw.tiles]);
      met.passes += 'pass' in move && winChance > 0 && winChance < 1;
      met.cutShort += !move.exact;
    }
    met.close += most > 0 && most < 1;
  });
  await holds(property, 80);
  for (const [kind, count] of Object.entries(met)) expect(count, kind).toBeGreaterThan(2);
});

test('a pass that is passed back gets the worse of the best move and their best play', async () => {
  const met = { same: 0, changed: 0 };
  const property = fc.property(small(1), settings(1), (position, setting) => {
    const { answer, plain } = bothWays(position, { ...setting, idle: 0 });
    const [best, ...others] = answer.moves;
    const pass = others.find((move) => 'pass' in move);
    const { byBag, ifTheyPlay } = plain.get('pass');
    expect(pass?.winChance ?? 0).toBeLessThanOrEqual(best.winChance);
    for (const { tiles, winChance, exact } of pass?.draws ?? []) {
      if (!ifTheyPlay[tiles] || ifTheyPlay[tiles].isTied) continue;
      const worse = Math.min(plain.get(nameOfMove(best)).byBag[tiles], ifTheyPlay[tiles].result);
      expect(winChance).toBeCloseTo(worse, 1);
      expect(exact).toBe(worse === byBag[tiles]);
      met[exact ? 'same' : 'changed']++;
    }
  });
  await holds(property, 80);
  for (const [kind, count] of Object.entries(met)) expect(count, kind).toBeGreaterThan(0);
});

test('with two in the bag, whatever is said to be proved is so, on any budget', async () => {
  let proved = 0;
  const property = fc.property(
    small(2),
    settings(2),
    fc.constantFrom(1, 300, 5_000),
    (position, setting, nodes) => {
      const { answer, plain } = bothWays(position, setting, { nodes });
      for (const move of answer.moves.filter((each) => plain.has(nameOfMove(each)))) {
        const { winChance } = plain.get(nameOfMove(move));
        expect([move.atLeast <= winChance, winChance <= move.atMost]).toEqual([true, true]);
        if (move.exact) expect(move.winChance).toBe(winChance);
        proved += move.exact;
      }
    },
  );
  await holds(property, 40);
  expect(proved).toBeGreaterThan(5);
});

describe('in a real game', () => {
  const game = playedDownTo(english, 48, 1);
  const { position, unseen } = game;
  const { moves } = solvePreEndgame(english, position, { nodes: 10_000 });
  const [best] = moves;

  test("each draw's result is that of its endgame", () => {
    expect(best.exact).toBe(true);
    expect(best.draws.map(({ tiles, chance }) => tiles.repeat(8 * chance)).join('')).toBe(unseen);
    for (const { tiles, winChance } of best.draws) {
      const next = {
        board: withMove(position.board, best),
        racks: [unseen.replace(tiles, ''), best.leave + tiles],
      };
      const { gain } = solveEndgame(english, next, { nodes: 20_000 });
      const lead = position.scores[0] + best.score - position.scores[1] - gain;
      expect(winChance).toBe((Math.sign(lead) + 1) / 2);
    }
  });

  test('a move that cannot catch the leader is left unsolved', () => {
    const trailing = moves.filter(({ atMost }) => atMost <= best.winChance);
    expect(trailing.some(({ exact }) => !exact)).toBe(true);
    expect(moves.map(({ winChance }) => winChance)).toEqual(
      moves.map(({ winChance }) => winChance).sort((a, b) => b - a),
    );
  });

  test('tiles that are known to be on the other rack are not in the bag', () => {
    const told = { ...position, racks: [position.racks[0], unseen.slice(1)] };
    const [{ draws }] = solvePreEndgame(english, told, { nodes: 5_000 }).moves;
    expect(draws).toMatchObject([{ tiles: unseen[0], chance: 1 }]);
  });

  test('a pass by the side that trails is not called a sure loss, as it can still play later', () => {
    const behind = playedDownTo(english, 59, 1).position;
    const options = { nodes: 30_000, limit: 1, include: [{ pass: true }] };
    const [play, pass] = solvePreEndgame(english, behind, options).moves;
    expect(pass).toMatchObject({ pass: true, exact: false });
    expect(pass.atMost).toBeGreaterThan(0);
    expect(pass.winChance).toBeLessThanOrEqual(play.winChance);
  });

  test('a pass that is asked about leaves a best move that is soon proved as it was', () => {
    const [first] = solvePreEndgame(english, position, {
      nodes: 10_000,
      include: [{ pass: true }],
    }).moves;
    expect(first).toEqual(best);
  });

  test('an exchange that the rules allow is among the moves', () => {
    const exchange = position.racks[0][0];
    const allowed = { ...position, options: [['etl', '1']] };
    const listed = solvePreEndgame(english, allowed, {
      nodes: 5_000,
      include: [{ exchange }],
    }).moves;
    expect(listed.map(nameOfMove)).toContain(`exchange ${exchange}`);
  });
});

test.each([1, 2, 3, 4])(
  'with %i in the bag it keeps to its budget, and is the same on other threads',
  async (inBag) => {
    let seed = 1;
    while (playedDownTo(english, seed, inBag).tilesInBag !== inBag) seed++;
    const plan = () =>
      planPreEndgame(english, playedDownTo(english, seed, inBag).position, { nodes: 15_000 });
    const answer = runInline(plan());
    expect(answer.nodes).toBeLessThan(21_000);
    expect(await onOtherThreads(plan)).toEqual(answer);
    for (const { winChance, exact } of answer.moves)
      expect(exact || (winChance > 0 && winChance < 1)).toBe(true);
  },
);

test("the best move is proved before the opponent's plays after a pass are searched", () => {
  const position = parseCgp(
    '7A6R/7c6I/5SHTETELS1C/4V2U2FAITH/4U2A1A4L/1QUILL1TOP3BY/4N2EFT3O1/1ASCENDS5PE/3OD9X/' +
      '1ZAG9WO/BAGUET1W5IN/AY1E1OMIKROn1N1/AI5V5O1/EN5E7/D6D7 REMEEGI/ 391/399 0',
  );
  const answer = solvePreEndgame(english, position, { nodes: 500_000, include: [{ pass: true }] });
  expect(answer.moves[0]).toMatchObject({ word: 'VIE', winChance: 1, exact: true });
});

test('a search that is stopped at any point has more than the pass to show', () => {
  const { position } = playedDownTo(english, 254, 4);
  const job = planPreEndgame(english, position, { nodes: 10_000, include: [{ pass: true }] });
  const firsts = [];
  runInline(job, { onProgress: () => firsts.push(job.answer().moves.map(nameOfMove).join()) });
  expect(firsts.length).toBeGreaterThan(5);
  expect(firsts).not.toContain('pass');
});

test('what is no pre-endgame is refused', () => {
  expect(() => solvePreEndgame(english, parseCgp(CGP))).toThrow('the bag has 76 tiles');
  expect(() => solvePreEndgame(english, parseCgp(ENDGAME))).toThrow('it is an endgame');
});
