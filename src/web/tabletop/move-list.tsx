import type { ComponentChildren } from 'preact';
import { useIsRare, useOffer, Word } from '../meaning/word.tsx';
import { classes } from '../play/format.ts';
import { lettersOf } from './marks.ts';
import { MoveText, type NamedMove } from './move-text.tsx';

export interface Column<Move> {
  heading: string;
  cell: (move: Move, index: number) => ComponentChildren;
}

interface MoveListProps<Move> {
  label: string;
  moves: Move[];
  /** What follows each move's name. */
  columns: Column<NoInfer<Move>>[];
  /** The index of the move that is on the board. */
  picked?: number;
  onPick(index: number): void;
  /** A word or two to put after a move's name. */
  markOf?(move: NoInfer<Move>): string;
  /** Comes after the last move, and scrolls with the list. */
  children?: ComponentChildren;
}

const commonOf = (move: NamedMove) => ('at' in move ? move.words?.[0].common : undefined);

/** Moves to pick from, with figures in columns. */
export function MoveList<Move extends NamedMove>(props: MoveListProps<Move>) {
  const { label, moves, columns, picked, onPick, markOf } = props;
  const isRare = useIsRare();
  const offer = useOffer().replace(/^./, (initial) => initial.toUpperCase());
  return (
    <div
      class={classes('move-list', columns.length > 2 && 'wide')}
      style={{ '--columns': columns.length }}
    >
      <div class="headings" aria-hidden="true">
        <span>Move</span>
        {columns.map(({ heading }) => (
          <span key={heading}>{heading}</span>
        ))}
      </div>
      <ol class="moves" aria-label={label}>
        {moves.map((move, index) => (
          <li key={index}>
            <button type="button" aria-pressed={index === picked} onClick={() => onPick(index)}>
              <b>
                <MoveText move={move} />
                {isRare(commonOf(move)) && <span class="rare" role="img" aria-label="rare" />}
                {markOf?.(move) && <mark class="move-mark"> {markOf(move)}</mark>}
              </b>
              {columns.map(({ heading, cell }) => (
                <span key={heading}>
                  <span class="visually-hidden"> {heading} </span>
                  {cell(move, index)}
                </span>
              ))}
            </button>
            {'word' in move && (
              <Word word={lettersOf(move.word)} label={`${offer} of ${lettersOf(move.word)}`}>
                <span aria-hidden="true">?</span>
              </Word>
            )}
          </li>
        ))}
      </ol>
      {props.children}
    </div>
  );
}

export const LEAVE: Column<{ leave: string | null }> = {
  heading: 'Keeps',
  cell: ({ leave }) => <small>{leave}</small>,
};

export const SCORE: Column<{ score: number }> = { heading: 'Score', cell: ({ score }) => score };

export const EQUITY: Column<{ equity: number }> = {
  heading: 'Equity',
  cell: ({ equity }) => equity.toFixed(1).replace('-', '−'),
};
