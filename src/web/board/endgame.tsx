import { useState } from 'preact/hooks';
import { counted } from '../../engines/common/index.ts';
import type {
  DescribedMove,
  EndgameMove,
  Endgame as Solution,
} from '../../engines/crossword/index.ts';
import type { Job } from '../analysis/use-job.ts';
import { signed } from '../play/format.ts';
import { type Column, LEAVE, MoveList, SCORE } from '../tabletop/move-list.tsx';
import { nameOf } from '../tabletop/move-text.tsx';
import { lineOf } from './line-steps.tsx';
import { marking } from './my-move.ts';
import { picking } from './pick.ts';
import { SearchForm, type SearchProps } from './search-form.tsx';
import { endgame } from './solvers.ts';

const COLUMNS: Column<EndgameMove>[] = [
  SCORE,
  { heading: 'Proved', cell: ({ exact }) => <small>{exact ? 'yes' : 'no'}</small> },
  { heading: 'Gain', cell: ({ gain }) => signed(gain) },
];

const LINE_COLUMNS: Column<DescribedMove>[] = [
  { heading: 'By', cell: (_, ply) => <small>{ply % 2 ? 'them' : 'you'}</small> },
  LEAVE,
  SCORE,
];

const resultOf = (margin: number) =>
  margin ? `you ${margin > 0 ? 'win' : 'lose'} by ${Math.abs(margin)}` : 'a tie';

function summaryOf({ phase, answer }: Job<Solution>, lead: number): string {
  if (!answer) {
    return phase === 'running' ? 'Starting…' : 'The bag is empty, so best play can be worked out.';
  }
  const result = resultOf(lead + answer.gain);
  if (!answer.exact)
    return `Best found in ${counted(answer.nodes, 'position')}, not proved: ${result}.`;
  return `Solved: ${result}.${answer.complete ? '' : ' The other moves are not all proved.'}`;
}

export function Endgame({ lead, ...props }: SearchProps<Solution> & { lead: number }) {
  const { job, mine, question, picked, onPick } = props;
  const { answer } = job;
  const moves = answer?.moves ?? [];
  // The line stays when its move is put away, and so it cannot follow from the pick alone.
  const [lastName, setLastName] = useState<string>();
  const name = picked ? nameOf(picked.before[0] ?? picked.move) : lastName;
  const shown = moves.find((move) => nameOf(move) === name) ?? moves.at(0);
  const panel = {
    ...props,
    onPick(next?: typeof picked) {
      setLastName(name);
      onPick(next);
    },
  };

  const isLeftOut = mine.include.length > 0 && !moves.some(mine.is);
  const goesOn = answer?.checkpoint !== undefined && (!answer.complete || isLeftOut);
  const earlier = goesOn ? answer : undefined;
  return (
    <>
      <SearchForm
        {...{ job, mine }}
        label={goesOn ? 'Go on' : 'Solve'}
        summary={summaryOf(job, lead)}
        onStart={() => job.start(endgame(question, { include: mine.include }, earlier), earlier)}
      />
      {shown && (
        <>
          <MoveList
            label="Best moves"
            moves={moves}
            columns={COLUMNS}
            markOf={marking(mine)}
            {...picking(moves, panel)}
          />
          <h2>
            After {nameOf(shown)}, {resultOf(lead + shown.gain)}
            {!shown.exact && ' (not proved)'}
          </h2>
          <MoveList
            label="Its line"
            moves={shown.line}
            columns={LINE_COLUMNS}
            {...picking(lineOf(shown), panel, true)}
          />
        </>
      )}
    </>
  );
}
