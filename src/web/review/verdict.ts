/** What a judged turn comes to, in words. */
import { counted } from '../../engines/common/index.ts';
import type { ReviewedTurn } from '../../engines/crossword/index.ts';
import { chanceText } from '../analysis/chance-text.ts';
import { percent, signed } from '../play/format.ts';
import { nameOf } from '../tabletop/move-text.tsx';
import { isInEndgame, lossOf } from './frames.ts';

/** What a turn that had a better move gave up, in few letters: its chance of winning, or else its equity. */
export function headlineLoss(turn: ReviewedTurn): string {
  const { chance, equity } = lossOf(turn);
  const least = turn.caveat ? '≥' : '';
  if (chance > 0) return least + percent(chance, 1);
  return equity > 0 ? least + equity.toFixed(turn.exact ? 0 : 1) : 'a little';
}

export function equityLoss(turn: ReviewedTurn): string | undefined {
  const { equity } = lossOf(turn);
  if (equity === 0) return undefined;
  if (turn.exact) return `exactly ${counted(equity, 'point')}`;
  return `${turn.caveat ? 'at least ' : ''}${equity.toFixed(1)} equity`;
}

function againstPlayed(tried: ReviewedTurn, played: ReviewedTurn): string {
  const [chance, old] = [tried, played].map(
    (turn) => turn.winChance !== null && chanceText(turn.winChance, isInEndgame(turn), 1),
  );
  // An exact gain and an estimate cannot be compared.
  const gap =
    tried.equity !== null &&
    played.equity !== null &&
    tried.exact === played.exact &&
    `${signed(tried.equity - played.equity, 1)} equity`;
  if (chance && old)
    return `Wins ${chance}, against ${old} for the move played${gap ? ` (${gap})` : ''}.`;
  return [chance && `Wins ${chance}.`, gap && `${gap} on the move played.`]
    .filter(Boolean)
    .join(' ');
}

function againstBest(tried: ReviewedTurn, isPartial: boolean): string {
  const { better, caveat, equity } = tried;
  const loss = (lossOf(tried).chance === 0 && equityLoss(tried)) || headlineLoss(tried);
  if (better) return `It loses ${loss} to ${nameOf(better)}.`;
  if (caveat === 'unproved' || (caveat !== null && equity === null))
    return 'The search cannot tell whether it is the best move.';
  return `No move${isPartial ? ' of the recorded tiles' : ''} is clearly better!`;
}

/** How a move that was tried compares with the one played, and with the best of a rack that may be partial. */
export const verdictOn = (tried: ReviewedTurn, played: ReviewedTurn, isPartial: boolean) =>
  `${againstPlayed(tried, played)} ${againstBest(tried, isPartial)}`.trim();
