import { counted } from '../../engines/common/index.ts';
import {
  type PreEndgameMove,
  provedPercents,
  type PreEndgame as Solution,
} from '../../engines/crossword/index.ts';
import { chanceText } from '../analysis/chance-text.ts';
import type { Job } from '../analysis/use-job.ts';
import { type Column, MoveList, SCORE } from '../tabletop/move-list.tsx';
import { Draws } from './draws.tsx';
import { marking } from './my-move.ts';
import { picking } from './pick.ts';
import { SearchForm, type SearchProps } from './search-form.tsx';
import { preEndgame } from './solvers.ts';

/** The bounds are rounded outwards, so that they stay true. */
function provedOf(move: PreEndgameMove): string {
  if (move.exact) return 'exactly';
  const [least, most] = provedPercents(move);
  if (least === 0) return most === 100 ? 'no' : `≤${most}%`;
  return most === 100 ? `≥${least}%` : `${least}–${most}%`;
}

const winsOf = ({ winChance, exact }: PreEndgameMove) => chanceText(winChance, exact, 1);

const COLUMNS: Column<PreEndgameMove>[] = [
  SCORE,
  { heading: 'Proved', cell: (move) => <small>{provedOf(move)}</small> },
  { heading: 'Wins', cell: winsOf },
];

function summaryOf({ phase, answer }: Job<Solution>, bag: number): string {
  if (!answer) {
    if (phase === 'running') return 'Starting…';
    return `With ${counted(bag, 'tile')} in the bag, each move can be tried against each draw.`;
  }
  const wins = `wins ${winsOf(answer.moves[0])}`;
  return answer.exact
    ? `Solved: the best move ${wins}.`
    : `Best found in ${counted(answer.nodes, 'position')}, not proved: it ${wins}.`;
}

export function PreEndgame({ bag, ...props }: SearchProps<Solution> & { bag: number }) {
  const { job, mine, question } = props;
  const moves = job.answer?.moves ?? [];
  const list = picking(moves, props);
  return (
    <>
      <SearchForm
        {...{ job, mine }}
        label="Solve"
        summary={summaryOf(job, bag)}
        onStart={() => job.start(preEndgame(question, { include: mine.include }))}
      />
      {moves.length > 0 && (
        <>
          <MoveList
            label="Best moves"
            moves={moves}
            columns={COLUMNS}
            markOf={marking(mine)}
            {...list}
          />
          <Draws move={moves[Math.max(0, list.picked)]} bag={bag} />
        </>
      )}
    </>
  );
}
