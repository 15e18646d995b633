/** The kernel's playout, against the plain one. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../../src/engines/common/random.ts';
import { equityContext } from '../../../src/engines/crossword/analysis/question.ts';
import { openingOf } from '../../../src/engines/crossword/game/opening.ts';
import { Playout } from '../../../src/engines/crossword/moves/playout.ts';
import { withSearcher } from '../../../src/engines/crossword/moves/searchers.ts';
import { PRESETS } from '../../../src/engines/crossword/rules/presets.ts';
import { sorted } from '../../../src/engines/crossword/rules/rack.ts';
import { compileLexicon, loadLexicon } from '../../../src/library/index.ts';
import { plainPlayout } from '../../reference/crossword-playout.ts';
import { holds } from '../../support/properties.ts';

/** With so few words, most turns are exchanges or passes, and games end with tiles in the bag. */
const LEXICONS = [
  await loadLexicon(),
  compileLexicon(['AT', 'TA', 'TEA', 'EAT', 'ON', 'NO', 'IN']),
];
const GAMES = fc.record({
  words: fc.nat(LEXICONS.length - 1),
  preset: fc.constantFrom(...PRESETS),
  seed: fc.nat(),
  tiles: fc.integer({ min: 8, max: 100 }),
});

/** Calls `check` with a new playout, and with each turn of the plain one from the same deal. */
function withBoth({ words, preset, seed, tiles }, check) {
  const { opening } = openingOf(LEXICONS[words], { preset });
  const unseen = shuffled(opening.unseen, seededRandom(seed)).slice(0, tiles);
  const start = { rack: sorted(unseen.splice(0, 7)), unseen, lead: seed % 50 };
  withSearcher(equityContext(LEXICONS[words], opening.tileSet), opening, (searcher) => {
    const marked = searcher.kernel.mark();
    const turns = [...plainPlayout(searcher, opening, start)];
    searcher.kernel.rewind(marked);
    check(new Playout(searcher, opening, start), turns);
  });
}

const stateOf = ({ seat, bag, racks, lead, leadWithLeaves, isOver }) => ({
  seat,
  bag,
  racks,
  lead,
  leadWithLeaves,
  isOver,
});

test('each turn leaves the bag, the racks and the lead of the plain playout', async () => {
  const endings = new Set();
  const property = fc.property(GAMES, (game) =>
    withBoth(game, (playout, turns) => {
      for (const turn of turns) {
        playout.playBest();
        expect(stateOf(playout)).toEqual(turn);
      }
      endings.add(`${game.preset} ${playout.racks.some((rack) => rack.length === 0)}`);
    }),
  );
  await holds(property, 100);
  expect(endings.size).toBe(2 * PRESETS.length);
});

test('playing on stops after so many turns, or once the bag is empty', () =>
  holds(
    fc.property(
      GAMES.filter(({ tiles }) => tiles > 14),
      fc.integer({ min: 1, max: 6 }),
      (game, wanted) =>
        withBoth(game, (playout, turns) => {
          const last = turns.findIndex(
            ({ bag, isOver }, i) => isOver || i + 1 >= wanted || bag.length === 0,
          );
          expect(playout.playOn(wanted)).toBe(last + 1);
          expect(stateOf(playout)).toEqual(turns[last]);
          const bags = [game.tiles - 14, ...turns.map(({ bag }) => bag.length)].slice(0, last + 1);
          const lastTurns = bags.map((bag, turn) => (bag > 7 ? 0 : (-1) ** turn));
          expect(playout.leadInLastTurns).toBe(lastTurns.reduce((sum, each) => sum + each));
        }),
    ),
    100,
  ));
