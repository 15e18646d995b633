import { useState } from 'preact/hooks';
import {
  drawsByOutcome,
  type PreEndgameDraw,
  type PreEndgameMove,
} from '../../engines/crossword/index.ts';
import { chanceText } from '../analysis/chance-text.ts';
import { nameOf } from '../tabletop/move-text.tsx';

/** A longer list of draws is cut short, until all are asked for. */
const DRAWS_NAMED = 16;

/** How a move of a pre-endgame comes out with each thing that the bag may hold. */
export function Draws({ move, bag }: { move: PreEndgameMove; bag: number }) {
  const [showsAll, setShowsAll] = useState(false);
  const groups = drawsByOutcome(move);
  const isLong = groups.some(([, { length }]) => length > DRAWS_NAMED);
  const chanceOf = (draws: PreEndgameDraw[]) =>
    Number(draws.reduce((sum, { chance }) => sum + chance, 0).toFixed(9));
  const untried = 1 - chanceOf(move.draws);
  const drawn = 'tiles' in move ? move.tiles.length : 0;
  return (
    <>
      <h2>{nameOf(move)}, by what is in the bag</h2>
      <dl class="chips">
        {groups.map(([outcome, draws]) => {
          const named = showsAll ? draws : draws.slice(0, DRAWS_NAMED);
          return (
            <div key={outcome}>
              <dt>
                {outcome[0].toUpperCase() + outcome.slice(1)}:{' '}
                {chanceText(chanceOf(draws), true, 1)} of draws
              </dt>
              {named.map(({ tiles }) => (
                <dd key={tiles}>{tiles}</dd>
              ))}
              {named.length < draws.length && <dd>and {draws.length - named.length} more</dd>}
            </div>
          );
        })}
      </dl>
      {untried > 0 && (
        <small class="muted">{chanceText(untried, true, 1)} of draws were not tried.</small>
      )}
      {bag > 1 && drawn < bag && (
        <small class="muted">The tiles are in the order that they would be drawn.</small>
      )}
      {isLong && (
        <button type="button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer draws' : 'Show every draw'}
        </button>
      )}
    </>
  );
}
