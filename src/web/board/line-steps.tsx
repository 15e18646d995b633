import type { DescribedMove, EndgameMove } from '../../engines/crossword/index.ts';
import type { Picked } from './pick.ts';

const hasLine = (move: DescribedMove): move is EndgameMove => 'line' in move;

/** An endgame move's line, in which the first move still has the rest. */
export const lineOf = (move: EndgameMove): DescribedMove[] => [move, ...move.line.slice(1)];

/** Steps along the picked move's line. On a phone its list is too far from the board for that. */
export function LineSteps({ picked, onPick }: { picked: Picked; onPick(picked: Picked): void }) {
  const first = picked.before[0] ?? picked.move;
  if (!hasLine(first)) return null;
  const line = lineOf(first);
  const step = (label: string, sign: string, ply: number) => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={!line[ply]}
      onClick={() => line[ply] && onPick({ move: line[ply], before: line.slice(0, ply) })}
    >
      {sign}
    </button>
  );
  return (
    <>
      {step('Previous move', '‹', picked.before.length - 1)}
      {step('Next move', '›', picked.before.length + 1)}
    </>
  );
}
