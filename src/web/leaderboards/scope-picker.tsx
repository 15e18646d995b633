import type { ComponentChildren } from 'preact';
import { LIMITS } from '../../engines/common/index.ts';
import { Segments, Select, TextField } from '../shell/controls.tsx';
import { boardIn, builtIn, LEADERBOARDS } from './leaderboards.ts';
import { knownTask, type Scope } from './use-scope.ts';
import './scope-picker.css';

/** The picker's value for any app's board. No id is empty. */
const AN_APP = '';

const BOARDS = [
  ...Object.entries(LEADERBOARDS).map(([id, { title }]) => [id, title] as const),
  [AN_APP, 'An app’s'] as const,
];

/** Chooses a board, and speed's task. `children` choose the period of any other board. */
export function ScopePicker({ scope, children }: { scope: Scope; children: ComponentChildren }) {
  const { board, about, update, typed, setTyped } = scope;

  function choose(next: string) {
    if (builtIn(next)) setTyped(undefined);
    if (next === board) return;
    // An app's ids for its players mean nothing on any other board.
    const ids = builtIn(board) && builtIn(next) ? {} : { around: '', players: '' };
    update({ board: next, task: '', ...ids }, { push: true });
  }

  const tasks = (about?.tasks ?? []).map((task) => [task, task] as const);
  const task = knownTask(scope);
  return (
    <div class="row scope">
      <Segments
        label="Board"
        options={BOARDS}
        value={typed === undefined ? board : AN_APP}
        onValue={(value) => (value === AN_APP ? setTyped('') : choose(value))}
      />
      {typed !== undefined && (
        <form
          class="board-id"
          onSubmit={(event) => {
            event.preventDefault();
            choose(boardIn(typed));
          }}
        >
          <TextField label="Board id" maxLength={LIMITS.boardId} value={typed} onValue={setTyped} />
          <button type="submit" disabled={!typed.trim()}>
            Show
          </button>
        </form>
      )}
      {board !== 'speed' && children}
      {tasks.length > 0 && (
        <Select
          label="Task"
          options={task ? tasks : [['', 'Choose a task'], ...tasks]}
          value={task ?? ''}
          onValue={(task) => update({ task })}
        />
      )}
    </div>
  );
}
