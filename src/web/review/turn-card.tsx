import { counted } from '../../engines/common/index.ts';
import type { ReviewedTurn } from '../../engines/crossword/index.ts';
import { marksOf, type TileSet } from '../../engines/tiles/index.ts';
import { chanceText } from '../analysis/chance-text.ts';
import { Tiles } from '../shell/tile.tsx';
import { faceOf, lettersOf, spoken } from '../tabletop/marks.ts';
import { MoveText, type NamedMove, nameOf } from '../tabletop/move-text.tsx';
import { CAVEAT_MARKS, FLAG_NAMES, moveOf } from './event-text.ts';
import { type Frame, isInEndgame, rackOf, unshownOf } from './frames.ts';
import { equityLoss, headlineLoss } from './verdict.ts';

/** Which of a turn's moves is on the board. */
export type Shown = 'played' | 'better' | 'missedBingo';

interface TurnCardProps {
  frame: Frame;
  tileSet: TileSet;
  shown: Shown | 'branch';
  onShow(shown: Shown): void;
}

function remarksOn(frame: Frame): string[] {
  const { invalidWords, differs, recorded, score, note, caveat, flags } = frame.turn;
  const unshown = caveat === 'failed-challenge' ? 0 : unshownOf(frame);
  return [
    caveat === 'unproved' &&
      'The search could not solve this endgame, so the move is charged only what is proved.',
    caveat === 'failed-challenge' &&
      'The game was over: this pass is how a record shows a failed challenge.',
    unshown > 0 &&
      `The record leaves out ${counted(unshown, 'tile')} of this rack, so there may have been a better move.`,
    flags.includes('missed-challenge') &&
      'The play before this one could have been challenged off.',
    invalidWords.length > 0 && `Not in this word list: ${lettersOf(invalidWords.join(', '))}.`,
    differs.includes('score') && `The record gives ${recorded.score}, but it scores ${score}.`,
    differs.includes('total') && `The record’s total of ${recorded.total} does not add up.`,
    note,
  ].filter((remark) => typeof remark === 'string');
}

function Verdict({ turn }: { turn: ReviewedTurn }) {
  const { better, caveat, equityLost } = turn;
  if (better) return <b class="lost">Lost {headlineLoss(turn)}</b>;
  if (caveat) return <b class="muted">{CAVEAT_MARKS[caveat]}</b>;
  return equityLost === null ? null : <b class="best">Nothing lost</b>;
}

/** A turn's rack, and the move that was made beside any better one. Each can be put on the board. */
export function TurnCard({ frame, tileSet, shown, onShow }: TurnCardProps) {
  const { turn } = frame;
  const { better, missedBingo, flags } = turn;
  const rack = marksOf('rack', rackOf(frame));
  const isBingoBetter = better && missedBingo && nameOf(better) === nameOf(missedBingo);
  const option = (
    is: Shown,
    label: string,
    move: NamedMove,
    score: number,
    chance?: number | null,
  ) => (
    <button type="button" aria-pressed={shown === is} onClick={() => onShow(is)}>
      <small>
        {label}: {score}
        {typeof chance === 'number' && `, wins ${chanceText(chance, isInEndgame(turn))}`}
      </small>{' '}
      <b>
        <MoveText move={move} />
      </b>
    </button>
  );
  const equity = equityLoss(turn);
  return (
    <div class="turn-card" role="status">
      <p>
        {rack.length > 0 ? (
          <Tiles
            label={rack.map(spoken).join(' ')}
            tiles={rack.map((mark) => faceOf(mark, tileSet))}
          />
        ) : (
          <span class="muted">No rack is recorded.</span>
        )}{' '}
        <Verdict turn={turn} />
      </p>
      <div class="options">
        {option('played', 'Played', moveOf(turn), turn.score, turn.winChance)}
        {better && option('better', 'Better', better, better.score, better.winChance)}
      </div>
      {missedBingo &&
        !isBingoBetter &&
        option('missedBingo', 'Missed bingo', missedBingo, missedBingo.score)}
      {(equity || flags.length > 0) && (
        <div class="flags">
          {flags.map((flag) => (
            <b key={flag}>{FLAG_NAMES[flag]}</b>
          ))}
          {equity && <small>It lost {equity}.</small>}
        </div>
      )}
      {remarksOn(frame).map((remark) => (
        <small key={remark} class="remark">
          {remark}
        </small>
      ))}
    </div>
  );
}
