/** A review charges a move only what it really lost. */
import { describe, expect, test } from 'vitest';
import { emptyBoard } from '../../../src/engines/crossword/board/board.ts';
import { newGame, rankMoves, solveEndgame } from '../../../src/library/crossword.ts';
import { compileLexicon, loadLexicon, parseGcg, reviewGcg } from '../../../src/library/index.ts';

const english = await loadLexicon();
const review = (text, options = {}) =>
  reviewGcg(english, parseGcg(text), { rollouts: 0, ...options });

/** A game that is played by equity until the bag is empty, and then by `movesFrom` that position. */
function endedBy(seed, movesFrom) {
  const game = newGame(english, { seed });
  while (game.tilesInBag > 0) game.play(game.bestMove());
  const first = game.moves.length;
  while (!game.over) for (const move of movesFrom(game)) game.play(move);
  return { game, first, last: game.moves.length - 1 };
}

describe('an endgame', () => {
  // Games whose endgame is proved quickly, but not within the few positions that a review is given.
  const SEEDS = [];
  const FEW = [1, 300, 1_000];
  for (let seed = 1; SEEDS.length < 6; seed++) {
    const game = newGame(english, { seed });
    while (game.tilesInBag > 0) game.play(game.bestMove());
    const { exact, nodes, line } = solveEndgame(english, game.position, { nodes: 6_000 });
    if (exact && nodes > 1_000 && line.length > 1) SEEDS.push(seed);
  }

  test('that follows a proved line loses nothing, and its chances are the result', () => {
    const caveats = SEEDS.flatMap((seed) => {
      const { game, first, last } = endedBy(seed, ({ position }) => {
        const { exact, line } = solveEndgame(english, position);
        expect(exact).toBe(true);
        return line;
      });
      const [own, other] = game.scores;
      return FEW.flatMap((nodes) =>
        review(game.toGcg(), { nodes })
          .turns.slice(first, last + 1)
          .map(({ player, equityLost, winChance, caveat, exact }) => {
            const lead = player === 'Player1' ? own - other : other - own;
            expect({ equityLost, caveat }).toEqual(
              exact ? { equityLost: 0, caveat: null } : { equityLost: null, caveat: 'unproved' },
            );
            expect([null, (Math.sign(lead) + 1) / 2]).toContain(winChance);
            return caveat;
          }),
      );
    });
    expect(new Set(caveats)).toEqual(new Set([null, 'unproved']));
  });

  test('is charged no more than it lost, and mistakes are found before it is solved', () => {
    let foundEarly = 0;
    for (const seed of SEEDS) {
      const { game, first, last } = endedBy(seed, (each) => [each.bestMove({ level: 'club' })]);
      const turnsAt = (nodes) => review(game.toGcg(), { nodes }).turns.slice(first, last + 1);
      const truth = turnsAt(200_000);
      expect(truth.filter(({ exact }) => !exact)).toEqual([]);
      for (const nodes of FEW) {
        turnsAt(nodes).forEach(({ equityLost, exact, bestByEquity, winChance }, i) => {
          expect(equityLost ?? 0).toBeLessThanOrEqual(truth[i].equityLost);
          expect([null, truth[i].winChance]).toContain(winChance);
          if (bestByEquity) expect(bestByEquity.equity).toBeGreaterThanOrEqual(truth[i].equity);
          if (!exact && equityLost > 0) foundEarly++;
        });
      }
    }
    expect(foundEarly).toBeGreaterThan(0);
  });

  test('counts in the average where a loss is proved, though it is not solved', () => {
    const unsolvedLosses = SEEDS.flatMap((seed) => {
      const { game } = endedBy(seed, (each) => [each.bestMove({ level: 'club' })]);
      const { turns, players } = review(game.toGcg(), { nodes: 300 });
      const losses = turns.filter(({ equityLost }) => equityLost !== null);
      expect(players[0].judged + players[1].judged).toBe(losses.length);
      return losses.filter(({ caveat }) => caveat === 'unproved');
    });
    expect(unsolvedLosses.length).toBeGreaterThan(0);
  });

  test('is not judged from part of a rack', () => {
    const { game, first } = endedBy(SEEDS[0], (each) => [
      each.bestMove({ level: 'beginner', seed: 1 }),
    ]);
    const record = parseGcg(game.toGcg());
    const event = record.events[first];
    event.rack = event.word.replace(/[a-z]/g, '?').replaceAll('.', '');
    expect(reviewGcg(english, record, { rollouts: 0 }).turns[first]).toMatchObject({
      caveat: 'partial-rack',
      bestByEquity: null,
      equityLost: null,
      winChance: null,
    });
  });

  test('may be followed by a failed challenge, which is no mistake', () => {
    const { game, last } = endedBy(SEEDS[0], (each) => [each.bestMove()]);
    const { toMove, racks, scores } = game;
    const lines = game.toGcg().trim().split('\n');
    lines.splice(-1, 0, `>Player${toMove + 1}: ${racks[toMove]} - +0 ${scores[toMove]}`);
    const { turns, players } = review(lines.join('\n'));
    expect(turns[last + 1]).toMatchObject({
      caveat: 'failed-challenge',
      equityLost: null,
      best: null,
      missed: 0,
    });
    expect(players).toEqual(review(game.toGcg()).players);
  });
});

test('a pass is not charged the 20 points that keep it low in a ranking', () => {
  const { moves } = rankMoves(english, { board: emptyBoard(), racks: ['UUVVWIQ'] }, { limit: 500 });
  const gap = moves[0].equity - moves.find((move) => 'pass' in move).equity;
  expect(review('>ada: UUVVWIQ - +0 0').turns[0].equityLost).toBeCloseTo(gap - 20, 6);
});

test('a phony that stood is marked, and is not called perfect', () => {
  const { turns, players } = review('>ada: AEINQTZ 8D QINZATE +120 120');
  expect(turns[0]).toMatchObject({ caveat: 'phony', equityLost: null });
  expect(players[0]).toMatchObject({ judged: 0, lostPerTurn: null });
});

test('a rack that is only the tiles played is marked, and counts in no average', () => {
  const { turns, players } = review(
    '>ada: AEINRST 8D STAIN +12 12\n>max: AE E7 A.E +3 3\n>ada: OX 7H OX +20 32\n>max: -3 +0 3',
  );
  expect(turns.map(({ caveat }) => caveat)).toEqual([null, ...Array(3).fill('partial-rack')]);
  expect(players).toMatchObject([
    { judged: 1, lostPerTurn: turns[0].equityLost },
    { judged: 0, lostPerTurn: null },
  ]);
});

test('a review names its word list', () => {
  const record = parseGcg('>ada: AT 8H AT +4 4');
  expect(reviewGcg(english, record).lexicon).toBe('en');
  expect(reviewGcg(compileLexicon(['at']), record).lexicon).toBe('dictionary');
});

test('an exchange of more tiles than the bag holds is named', () => {
  const game = newGame(english, { seed: 2 });
  while (game.tilesInBag > 0) game.play(game.bestMove());
  const { toMove, racks, scores } = game;
  const text = `${game.toGcg()}>Player${toMove + 1}: ${racks[toMove]} -3 +0 ${scores[toMove]}`;
  expect(review(text, { nodes: 1 }).warnings).toEqual([
    `Line ${text.split('\n').length}: 3 tiles cannot be exchanged, as the bag has 0.`,
  ]);
});
