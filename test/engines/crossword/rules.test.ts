/** How each preset's game ends, and when it allows an exchange. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/engines/common/budget.ts';
import { seededRandom, shuffled } from '../../../src/engines/common/random.ts';
import { modelFor } from '../../../src/engines/crossword/equity/models.ts';
import { recordedPosition, replayGcg } from '../../../src/engines/crossword/formats/replay-gcg.ts';
import { GameHistory } from '../../../src/engines/crossword/game/history.ts';
import { openingOf } from '../../../src/engines/crossword/game/opening.ts';
import { Playout } from '../../../src/engines/crossword/moves/playout.ts';
import { actionOfChoice } from '../../../src/engines/crossword/moves/searcher.ts';
import { withSearcher } from '../../../src/engines/crossword/moves/searchers.ts';
import { PRESETS } from '../../../src/engines/crossword/rules/presets.ts';
import { pointsOf, sorted } from '../../../src/engines/crossword/rules/rack.ts';
import {
  findMoves,
  makeCgp,
  newGame,
  parseCgp,
  parseGcg,
  rankMoves,
  reviewGcg,
  simulate,
} from '../../../src/library/crossword.ts';
import { compileLexicon, loadLexicon, scoreText } from '../../../src/library/index.ts';
import { plainMoves, positions, writeRack } from '../../reference/crossword.ts';
import { holds } from '../../support/properties.ts';

const english = await loadLexicon();
const PASS = { pass: true };
const exchangeOne = (game) => ({ exchange: game.racks[game.toMove][0] });
const exchangesIn = (lexicon, position) =>
  rankMoves(lexicon, position, { limit: 1000 }).moves.flatMap(({ exchange }) => exchange ?? []);

/** A game that has been played until the bag has fewer than seven tiles, but some. */
function withLowBag(lexicon, preset) {
  for (let seed = 1; ; seed++) {
    const game = newGame(lexicon, { seed, preset });
    while (game.tilesInBag >= 7) game.play(game.bestMove());
    if (game.tilesInBag > 0 && game.tilesInBag < 5) return game;
  }
}

describe('idle turns', () => {
  const turnsToEnd = (game, moveIn) => {
    let turns = 0;
    for (; !game.over; turns++) game.play(moveIn(game));
    return turns;
  };

  test.each([
    ['standard', 6, 6, 6],
    ['wordfeud', 3, 100, 3],
    ['words-with-friends', 3, 3, 100],
  ])(
    'in %s: %i passes or %i exchanges end a game, and %i passes one with no score',
    (preset, ...turns) => {
      const opened = () => {
        const game = newGame(english, { seed: 1, preset });
        game.play(game.bestMove({ level: 'club' }));
        return game;
      };
      expect([
        turnsToEnd(opened(), () => PASS),
        turnsToEnd(opened(), exchangeOne),
        turnsToEnd(newGame(english, { seed: 1, preset }), () => PASS),
      ]).toEqual(turns);
    },
  );

  test('in Wordfeud an exchange starts the count of passes again', () => {
    const game = newGame(english, { seed: 1, preset: 'wordfeud' });
    for (const move of [PASS, PASS]) game.play(move);
    game.play(exchangeOne(game));
    expect([game.position.scorelessTurns, turnsToEnd(game, () => PASS)]).toEqual([0, 3]);
  });

  test("a position's mcnz sets how many end its game", () => {
    const at = (turns, options) => parseCgp(`${'15/'.repeat(14)}15 AT/ 0/0 ${turns} ${options}`);
    expect(() => rankMoves(english, at(2, 'mcnz 2;'))).toThrow('after 2 scoreless turns');
    expect(rankMoves(english, at(7, 'mcnz 8;')).moves[0].word).toBeDefined();
    expect(() => at(0, 'mcnz many;')).toThrow('cgp, mcnz: expected a number');
  });

  test("a record that goes on past its preset's limit can be analysed at every turn", () => {
    const passes = '>bob: - +0 0\n>ada: - +0 2\n>bob: - +0 0\n';
    const record = parseGcg(
      `#board-layout wordfeud\n>ada: AT 8H AT +2 2\n${passes}>ada: S 8H ..S +3 5`,
    );
    const position = recordedPosition(record, replayGcg(english, record).history, 5);
    expect(makeCgp(position)).toMatch(/ 3 bdn wordfeud; mcnz 6;/);
    expect(rankMoves(english, position).moves.some((move) => 'at' in move)).toBe(true);
  });
});

test.each([
  ['standard', 2, 0],
  ['wordfeud', 1, 1],
  ['words-with-friends', 1, 1],
])(
  'in %s, going out gains the other rack %i times, and its holder loses it %i times',
  (preset, gain, loss) => {
    const game = newGame(english, { seed: 1, preset });
    while (!game.over) game.play(game.bestMove());
    const out = game.racks.indexOf('');
    const tileSet = preset === 'standard' ? 'en' : preset;
    const { score: value } = scoreText(game.racks[1 - out].replaceAll('?', ''), { tileSet });
    const played = (seat) =>
      game.moves.reduce((sum, { score }, ply) => sum + (ply % 2 === seat ? score : 0), 0);
    expect(value).toBeGreaterThan(0);
    expect([game.scores[out], game.scores[1 - out]]).toEqual([
      played(out) + gain * value,
      played(1 - out) - loss * value,
    ]);
  },
);

describe('with fewer than seven tiles in the bag', () => {
  test.each(['standard', 'wordfeud'])('%s allows no exchange', (preset) => {
    const game = withLowBag(english, preset);
    expect(exchangesIn(english, game.position)).toEqual([]);
    expect(() => game.play(exchangeOne(game))).toThrow('it needs 7 tiles in the bag');
  });

  test.each([
    ['en', 'words-with-friends'],
    ['es', 'standard'],
  ])('%s on the %s board exchanges as many as the bag has', async (name, preset) => {
    const lexicon = await loadLexicon(name);
    const game = withLowBag(lexicon, preset);
    const { tilesInBag } = game;
    const sizeOf = (tiles) => tiles.replace(/\[..\]/g, 'X').length;
    const largest = exchangesIn(lexicon, game.position).sort((a, b) => sizeOf(b) - sizeOf(a))[0];
    expect(sizeOf(largest)).toBe(tilesInBag);
    expect(() => game.play({ exchange: game.racks[game.toMove] })).toThrow('it needs 7 tiles');
    game.play({ exchange: largest });
    expect([game.tilesInBag, ...game.racks.map(sizeOf)]).toEqual([tilesInBag, 7, 7]);
  });

  test("a position's etl allows one", () => {
    const cgp = makeCgp(withLowBag(english).position);
    expect(exchangesIn(english, parseCgp(`${cgp} etl 1;`))).not.toEqual([]);
  });
});

test('a playout ends when the position does, with the same lead', async () => {
  const endings = new Set();
  const property = fc.property(
    fc.constantFrom(...PRESETS),
    fc.nat(),
    fc.nat(40),
    (preset, seed, passFrom) => {
      const { opening } = openingOf(english, { preset });
      const context = { lexicon: english, model: modelFor(opening.tileSet), budget: UNLIMITED };
      const random = seededRandom(seed);
      const unseen = shuffled(opening.unseen, random);
      withSearcher(context, opening, (searcher) => {
        const playout = new Playout(searcher, opening, {
          rack: sorted(unseen.splice(0, 7)),
          unseen,
          lead: 0,
        });
        let history = new GameHistory(opening);
        for (let turn = 0; !playout.isOver; turn++) {
          expect(history.position.isOver).toBe(false);
          const rack = playout.racks[playout.seat];
          const theirPoints = pointsOf(playout.racks[1 - playout.seat], opening.tileSet);
          const [best] = searcher.setRack(rack, playout.bagSize, theirPoints).best(1);
          const choice = turn < passFrom ? best : { move: undefined, subset: 0, score: 0 };
          history = history.replay(playout.seat, rack, actionOfChoice(rack, choice));
          if (choice.move !== undefined) searcher.play(choice.move);
          playout.takeTurn(choice, 0);
        }
        const { isOver, scores, hasGoneOut } = history.resume(playout.racks, playout.bag).position;
        expect([isOver, scores[0] - scores[1]]).toEqual([true, playout.lead + 0]);
        endings.add(`${preset} ${hasGoneOut}`);
      });
    },
  );
  await holds(property, 40);
  expect(endings.size).toBe(2 * PRESETS.length);
});

describe('more than two blanks', () => {
  test('make the moves of the plain solver', async () => {
    const letters = ['A', 'B', 'Z'];
    const tileSet = {
      tiles: letters.map((letter, i) => ({ letter, value: 1 + 3 * i, count: 30 })),
      blanks: 4,
    };
    let compared = 0;
    const property = fc.property(
      positions(letters, [3, 5, 7]),
      fc.constantFrom(3, 4),
      (puzzle, blanks) => {
        const rack = [...'?'.repeat(blanks), ...puzzle.rack.filter((tile) => tile !== '?')].slice(
          0,
          7,
        );
        const lexicon = compileLexicon(
          puzzle.words.map((word) => word.join('')),
          { tileSet },
        );
        const plain = plainMoves({ ...puzzle, rack, tileSet: lexicon.tileSet });
        const { total, moves } = findMoves(lexicon, puzzle.board, writeRack(rack), { limit: 200 });
        expect({ total, moves }).toEqual({ total: plain.length, moves: plain.slice(0, 200) });
        compared += total;
      },
    );
    await holds(property, 60);
    expect(compared).toBeGreaterThan(4_000);
  });

  test('are ranked, played out and reviewed with Portuguese tiles', () => {
    const portuguese = compileLexicon(['AS', 'CASA', 'CASADOS', 'MAÇA'], { tileSet: 'pt' });
    const position = parseCgp(`${'15/'.repeat(14)}15 ACDS???/ 0/0 0`);
    const [best] = rankMoves(portuguese, position).moves;
    expect([best.word.toUpperCase(), best.leave]).toEqual(['CASADOS', '']);
    expect(
      simulate(portuguese, position, { rollouts: 20, seed: 1 }).moves[0].word.toUpperCase(),
    ).toBe('CASADOS');
    const { turns } = reviewGcg(portuguese, parseGcg('>ana: ACDS??? 8H AS +4 4'));
    expect(turns[0]).toMatchObject({ bestByEquity: best, caveat: null });
    expect(() => rankMoves(english, position)).toThrow('at most 2 blanks');
  });
});
