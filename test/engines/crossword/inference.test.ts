/** The opponent's last move: how it is written, and what it says of their rack. */
import { mean } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { recordedPosition, replayGcg } from '../../../src/engines/crossword/formats/replay-gcg.ts';
import {
  inferRack,
  makeCgp,
  newGame,
  parseCgp,
  parseGcg,
  rankMoves,
  simulate,
} from '../../../src/library/crossword.ts';
import { loadLexicon } from '../../../src/library/index.ts';
import { CGP, GCG } from './fixtures.ts';
import { playedDownTo } from './positions.ts';

const english = await loadLexicon('en');
const position = parseCgp(CGP);
const after = (lastMove, written = position) =>
  inferRack(english, { ...written, lastMove }, { samples: 2_000, seed: 1 });

test('the chances are those of weighing every leave by what the move gave up from it', () => {
  const game = newGame(english, { seed: 1 });
  let [before, move] = [];
  while (move?.leave?.length !== 2) [before, move] = [game.position, game.play(game.bestMove())];
  const played = move.tiles.map(({ tile }) => tile.replace(/[a-z]/, '?')).join('');
  const unseen = [...game.unseen];
  const known = new Map();
  function likelihoodOf(leave) {
    const { moves } = rankMoves(english, { ...before, racks: [played + leave] }, { limit: 1000 });
    const own = moves.find(({ at, word }) => at === move.at && word === move.word);
    // A move that is not among the first thousand is too poor to count.
    return own ? (1 + (moves[0].equity - own.equity) / 6) ** -4 : 0;
  }
  const weighed = unseen.flatMap((first, i) =>
    unseen.slice(i + 1).map((second) => {
      const leave = first + second;
      return [leave, known.get(leave) ?? known.set(leave, likelihoodOf(leave)).get(leave)];
    }),
  );
  const weightOf = (some) => some.reduce((sum, [, weight]) => sum + weight, 0);

  const { kept, tiles, atRandom } = inferRack(english, game.position, { samples: 40_000, seed: 1 });
  expect([kept, Object.keys(tiles)]).toEqual([2, [...new Set(unseen)]]);
  for (const [tile, chance] of Object.entries(tiles)) {
    const withTile = weighed.filter(([leave]) => leave.includes(tile));
    expect(Math.abs(chance - weightOf(withTile) / weightOf(weighed)), tile).toBeLessThan(0.015);
    expect(atRandom[tile]).toBeCloseTo(withTile.length / weighed.length, 9);
  }
});

test('it foretells what was really kept better than chance does', () => {
  const errors = { tiles: [], atRandom: [] };
  for (const seed of [1, 2]) {
    for (const game = newGame(english, { seed }); game.tilesInBag > 7; ) {
      const { leave } = game.play(game.bestMove());
      const inferred = inferRack(english, game.position, { samples: 500, seed });
      for (const [guess, list] of Object.entries(errors))
        for (const [tile, chance] of Object.entries(inferred[guess]))
          list.push((chance - leave.includes(tile)) ** 2);
    }
  }
  expect(mean(errors.tiles)).toBeLessThan(0.92 * mean(errors.atRandom));
});

test('an exchange of one tile keeps good ones, and a bingo keeps none', () => {
  const { kept, tiles, atRandom } = after({ exchange: 1 });
  expect([kept, tiles.E > atRandom.E, tiles.V < atRandom.V]).toEqual([6, true, true]);
  const bingo = parseCgp('15/15/15/15/15/15/15/3RETINAS5/15/15/15/15/15/15/15 OOOTMIL/ 0/66 0');
  expect(after({ at: '8D', word: 'RETINAS' }, bingo)).toMatchObject({
    kept: 0,
    tiles: { E: 0 },
    leaves: [{ leave: '', chance: 1 }],
  });
});

test('after a pass they have all that they had, the known tiles too', () => {
  const { kept, tiles } = after({ pass: true }, { ...position, racks: ['OOOTMIL', 'QV'] });
  expect([kept, tiles.Q, tiles.V]).toEqual([7, 1, 1]);
});

test('the move that emptied the bag kept only what they did not draw', () => {
  const game = playedDownTo(english, 2, 0);
  expect(inferRack(english, game.position, { samples: 200 }).kept).toBe(
    game.moves.at(-1).leave.length,
  );
});

describe('a last move', () => {
  test.each([
    ['7I.AUFS', { at: '7I', word: 'AUFS' }],
    ['7i AUFS 19', { at: '7I', word: 'AUFS' }],
    ['8H.AL(MA)HS 30', { at: '8H', word: 'AL..HS' }],
    ['I7 .L', { at: 'I7', word: '.L' }],
    ['I7..L', { at: 'I7', word: '.L' }],
    ['ex.2', { exchange: 2 }],
    ['exchange UVW', { exchange: 3 }],
    ['-4', { exchange: 4 }],
    ['Pass', { pass: true }],
  ])('is read from `lm %s`, and written back', (text, lastMove) => {
    const read = parseCgp(`${CGP} lm ${text};`);
    expect(read).toEqual({ ...position, lastMove });
    expect(parseCgp(makeCgp(read))).toEqual(read);
  });

  test('is written as CGP has it', () => {
    expect(makeCgp({ ...position, lastMove: { at: '8H', word: 'A..AHS' } })).toBe(
      `${CGP} lm 8H.A(LM)AHS;`,
    );
  });

  test('takes its blanks from the board, and is written even if it does not fit', () => {
    expect(makeCgp({ ...position, lastMove: { at: '7I', word: 'aufs' } })).toContain('lm 7I.AUFS;');
    expect(makeCgp(parseCgp(`${CGP} lm Z99.DOG;`))).toContain('lm Z99.DOG;');
  });

  test.each([
    ['ALMAHS 8H', 'was not understood'],
    ['ex.3; etl 90', 'the rules do not allow'],
  ])('of `lm %s` gets a warning', (text, warning) => {
    const { warnings } = simulate(english, parseCgp(`${CGP} lm ${text};`), { rollouts: 1 });
    expect(warnings).toEqual([expect.stringContaining(warning)]);
  });

  test('that was challenged off shows its tiles', () => {
    expect(parseCgp(`${CGP} lm phony.L7.(SH)IZz 0;`).racks).toEqual(['OOOTMIL', 'IZ?']);
  });

  test('means the same in any case, and with parentheses', () => {
    const expected = after({ at: 'I7', word: 'A.' });
    expect(after({ at: 'i7', word: 'a(l)' })).toEqual(expected);
  });

  test.each([
    [undefined, 'lastMove: '],
    [{ at: '7I', word: 'AUKS' }, 'has F on 7K, not "K"'],
    [{ at: '9I', word: 'AT' }, 'has no tile on 9I'],
    [{ at: '8H', word: 'ALMAHS' }, 'write . for each tile that was already there'],
    [{ at: '7I', word: '....' }, 'it places no new tile'],
    [{ exchange: 8 }, 'exchange: must be a whole number from 1 to 7'],
    [{ exchange: 'UVW' }, 'lastMove: '],
    [null, 'lastMove: '],
  ])('%j is refused', (lastMove, message) => {
    expect(() => after(lastMove)).toThrow(message);
    if (lastMove) expect(() => simulate(english, { ...position, lastMove })).toThrow(message);
  });

  test('comes from a record, which tells of the tiles that a withdrawn play showed', () => {
    const record = parseGcg(GCG);
    const { history } = replayGcg(english, record);
    const seen = [2, 3, 4, 5, 6].map((turn) => recordedPosition(record, history, turn));
    expect(seen.map(({ racks, lastMove }) => [racks[1], lastMove])).toEqual([
      ['', { at: '8D', word: 'STAIN' }],
      ['', { at: 'E7', word: 'A.E' }],
      ['IQUZ', undefined],
      ['', { exchange: 3 }],
      ['IQUZ', { pass: true }],
    ]);
  });

  test('of a game never tells which tiles were exchanged, nor of the other rack', () => {
    const game = newGame(english, { seed: 1 });
    game.play({ exchange: game.racks[0].slice(0, 3) });
    expect(game.position).toMatchObject({ racks: [game.racks[1], ''], lastMove: { exchange: 3 } });
  });
});
