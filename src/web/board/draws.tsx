import { useState } from 'preact/hooks';
import { groupBy } from '../../engines/common/index.ts';
import type { PreEndgameDraw, PreEndgameMove } from '../../engines/crossword/index.ts';
import { chanceText } from '../analysis/chance-text.ts';
import { nameOf } from '../tabletop/move-text.tsx';

/** A longer list of draws is cut short, until all are asked for. */
const DRAWS_NAMED = 16;

const OUTCOMES = ['Wins', 'Probably wins', 'Ties', 'Probably ties', 'Probably loses', 'Loses'];

function outcomeOf({ winChance, exact }: PreEndgameDraw): string {
  const verb = winChance > 0.5 ? 'Wins' : winChance < 0.5 ? 'Loses' : 'Ties';
  return exact ? verb : `Probably ${verb.toLowerCase()}`;
}

/** How a move of a pre-endgame comes out with each thing that the bag may hold. */
export function Draws({ move, bag }: { move: PreEndgameMove; bag: number }) {
  const [showsAll, setShowsAll] = useState(false);
  const groups = groupBy(move.draws, outcomeOf);
  const isLong = [...groups.values()].some(({ length }) => length > DRAWS_NAMED);
  const chanceOf = (draws: PreEndgameDraw[]) =>
    Number(draws.reduce((sum, { chance }) => sum + chance, 0).toFixed(9));
  const untried = 1 - chanceOf(move.draws);
  const drawn = 'tiles' in move ? move.tiles.length : 0;
  return (
    <>
      <h2>{nameOf(move)}, by what is in the bag</h2>
      <dl class="chips">
        {OUTCOMES.map((outcome) => {
          const draws = groups.get(outcome) ?? [];
          const named = showsAll ? draws : draws.slice(0, DRAWS_NAMED);
          return (
            draws.length > 0 && (
              <div key={outcome}>
                <dt>
                  {outcome}: {chanceText(chanceOf(draws), true, 1)} of draws
                </dt>
                {named.map(({ tiles }) => (
                  <dd key={tiles}>{tiles}</dd>
                ))}
                {named.length < draws.length && <dd>and {draws.length - named.length} more</dd>}
              </div>
            )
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
