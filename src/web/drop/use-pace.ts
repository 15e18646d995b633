import { useEffect, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../play/format.ts';
import type { Move } from './plies.ts';

/** How long to wait after a move before showing the next, in milliseconds. */
function delayAfter(move?: Move): number {
  if (!move || move.side === 'opening') return 220;
  return move.score > 0 ? 1200 : 600;
}

/**
 * Reveals moves one at a time, since the server sends a move and its reply together. Returns how
 * many to show, and whether all are shown. A finished game has one more step, for its result.
 */
export function usePace(moves: Move[], finished: boolean) {
  const steps = moves.length + Number(finished);
  // The visitor's own tile is already falling, so moves up to it are shown without delay.
  const immediate = moves.findLastIndex(({ side }) => side === 'player') + 1;
  // A resumed game appears whole. A new one animates its opening.
  const [reached, setReached] = useState(immediate > 0 ? steps : 0);
  const step = prefersReducedMotion() ? steps : Math.max(reached, immediate);
  const caughtUp = step === steps;
  useEffect(() => {
    if (caughtUp) return;
    const timer = setTimeout(() => setReached(step + 1), delayAfter(moves[step - 1]));
    return () => clearTimeout(timer);
  }, [step, caughtUp]);
  return { shown: Math.min(step, moves.length), caughtUp };
}
