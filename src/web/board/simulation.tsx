import { counted } from '../../engines/common/index.ts';
import type { CgpPosition, SimulatedMove, SimulatedMoves } from '../../engines/crossword/index.ts';
import { estimated } from '../analysis/chance-text.ts';
import type { Job } from '../analysis/use-job.ts';
import { signed } from '../play/format.ts';
import { Select } from '../shell/controls.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { type Column, MoveList, SCORE } from '../tabletop/move-list.tsx';
import { knownTilesIn, textOfLastMove } from './clues.ts';
import { marking } from './my-move.ts';
import { picking } from './pick.ts';
import { SearchForm, type SearchProps } from './search-form.tsx';
import { simulation } from './solvers.ts';

const COLUMNS: Column<SimulatedMove>[] = [
  SCORE,
  { heading: 'Spread', cell: ({ spread }) => signed(spread, 1) },
  { heading: 'Wins', cell: ({ winChance }) => estimated(winChance, 1) },
];

const PLIES = ['1', '2', '3', '4', '6'];
const PLIES_OPTIONS = [['', 'Auto'] as const, ...PLIES.map((plies) => [plies, plies] as const)];

function summaryOf({ phase, answer }: Job<SimulatedMoves>): string {
  if (!answer) return phase === 'running' ? 'Starting…' : 'Plays the best moves out, many times.';
  const error = estimated(answer.moves[0].winChanceError, 1);
  return `${phase === 'stopped' ? 'Stopped at ' : ''}${counted(answer.rollouts, 'rollout')}, ±${error}`;
}

function dealingIn(position: CgpPosition): string {
  const known = knownTilesIn(position);
  const move = textOfLastMove(position.lastMove);
  const how = move ? `to suit their last move, ${move}` : 'at random';
  return known
    ? `Their rack has ${known}, and any more is dealt ${how}.`
    : `Their rack is dealt ${how}.`;
}

export function Simulation(props: SearchProps<SimulatedMoves> & { position: CgpPosition }) {
  const { job, mine, question, position } = props;
  const [url, setUrl] = useUrlState({ plies: '' });
  const plies = PLIES.includes(url.plies) ? url.plies : '';
  const options = { include: mine.include, plies: Number(plies) || undefined };
  const moves = job.answer?.moves;
  return (
    <>
      <SearchForm
        {...{ job, mine }}
        label="Simulate"
        summary={summaryOf(job)}
        onStart={() => job.start(simulation(question, options))}
      >
        <Select
          label="Plies"
          options={PLIES_OPTIONS}
          value={plies}
          onValue={(plies) => setUrl({ plies })}
        />
      </SearchForm>
      {moves && (
        <MoveList
          label="Simulated moves"
          moves={moves}
          columns={COLUMNS}
          markOf={marking(mine)}
          {...picking(moves, props)}
        />
      )}
      <small class="muted">{dealingIn(position)}</small>
    </>
  );
}
