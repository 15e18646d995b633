import { describe, expect, test } from 'vitest';
import { unshownIn } from '../../src/engines/crossword/game/setup.ts';
import {
  makeBoard,
  parseCgp,
  parseGcg,
  rankMoves,
  reviewGcg,
  solveEndgame,
} from '../../src/library/crossword.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { afterMove, swapped } from '../../src/web/board/edits.ts';
import { boardLink } from '../../src/web/review/board-link.ts';
import { seenFrom, unshownOf } from '../../src/web/review/frames.ts';
import { storyOf } from '../../src/web/review/story.ts';
import { cgp, PARTIAL_ENDING } from './tabletop.ts';

const lexicon = await loadLexicon();

function framesOf(gcg, seat = 0) {
  const record = parseGcg(gcg);
  return seenFrom(storyOf(lexicon, record, reviewGcg(lexicon, record, { rollouts: 0 })), seat)
    .frames;
}

const linked = ({ position }, play?) =>
  new URL(
    boardLink(play ? afterMove(position, play, lexicon.tileSet) : position, 'en'),
    'http://site',
  ).searchParams.get('cgp');

test('a withdrawn play leaves the board, and its link has the scoreless turns and the last move', () => {
  const frames = framesOf(`>zoe: AEINRST 8G AN +4 4
    >max: DEGOQUZ 9H OQ +14 14
    >max: DEGOQUZ -- -14 0
    >zoe: EEIRSTT -E +0 4
    >max: DEGOQUZ 9H OD +6 6
    >max: DEGOQUZ (challenge) +5 11`);
  const tiles = frames.map(({ board }) => makeBoard(board).join('').replaceAll('.', ''));
  expect(tiles).toEqual(['', 'AN', 'AN', 'AN', 'AN', 'ANOD']);
  expect(linked(frames[4])).toBe(cgp({ 8: '6AN7' }, 'DEGOQUZ/ 0/4 2 lm ex.1;'));
});

test('a player who went second is shown their own chance', () => {
  const [{ chance, turn }] = framesOf('>zoe: AEINRST 8B RETAINS +66 66\n>max: - +0 0', 1);
  expect(chance).toBe(1 - turn.winChance);
});

describe('a partial rack in an endgame', () => {
  const frame = framesOf(PARTIAL_ENDING).at(-1);

  test('is not judged exactly', () => {
    expect(unshownOf(frame)).toBe(2);
    expect(frame.turn.exact).toBe(false);
  });

  test('is neither solved nor taken to go out on the board page, until the rest is typed', () => {
    const link = linked(frame);
    expect(() => solveEndgame(lexicon, parseCgp(link))).toThrow('lacks 2 tiles');
    const [best] = rankMoves(lexicon, parseCgp(link)).moves;
    expect(best.equity).toBe(best.score);
    expect(solveEndgame(lexicon, parseCgp(link.replace(' FP/', ' FLPR/'))).exact).toBe(true);
  });

  test('stays partial after a move, and does not lend its tiles to the other side', () => {
    const after = parseCgp(linked(frame, frame.play));
    expect(unshownIn(after)).toBe(2);
    const other = swapped(after, 'LRTU');
    expect([other.racks, unshownIn(other)]).toEqual([['', 'P'], 2]);
  });
});
