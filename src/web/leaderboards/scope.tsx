import { Segments, Select } from '../shell/controls.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { keyIn, LEADERBOARDS, PERIODS } from './leaderboards.ts';

/** Which standings the URL names: a leaderboard, with its period or, for speed, its task. */
export function useScope() {
  const [state, update] = useUrlState({ board: 'yahtzee', period: 'all', task: '' });
  const board = keyIn(LEADERBOARDS, state.board) ?? 'yahtzee';
  const period = keyIn(PERIODS, state.period) ?? 'all';
  const query =
    board === 'speed'
      ? { task: state.task || undefined }
      : { period: period === 'all' ? undefined : period };
  return { board, period, query, update };
}

export type Scope = ReturnType<typeof useScope>;

export function ScopePicker({ scope, tasks = [] }: { scope: Scope; tasks?: string[] }) {
  const { board, period, query, update } = scope;
  return (
    <div class="row">
      <Segments
        label="Board"
        options={Object.entries(LEADERBOARDS).map(([name, { title }]) => [name, title] as const)}
        value={board}
        onValue={(board) => update({ board, task: '' }, { push: true })}
      />
      {board !== 'speed' && (
        <Segments
          label="Period"
          options={Object.entries(PERIODS)}
          value={period}
          onValue={(period) => update({ period })}
        />
      )}
      {board === 'speed' && tasks.length > 0 && (
        <Select
          label="Task"
          options={tasks.map((task) => [task, task] as const)}
          value={query.task ?? tasks[0]}
          onValue={(task) => update({ task })}
        />
      )}
    </div>
  );
}
