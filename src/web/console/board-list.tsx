import { counted } from '../../engines/common/index.ts';
import { LEADERBOARDS, SOURCES } from '../leaderboards/leaderboards.ts';
import { useConsole } from './context.ts';
import { Heading } from './heading.tsx';

/** The built-in boards that have players. */
export const BUILT_IN = Object.entries(LEADERBOARDS)
  .filter(([id]) => id !== 'speed')
  .map(([id, { title }]) => ({ id, title }));

function BoardButton({ id, title, notes }: { id: string; title: string; notes: string[] }) {
  const { open } = useConsole();
  return (
    <li>
      <button type="button" onClick={() => open({ board: id })}>
        <bdi>{title}</bdi> <small>{[id, ...notes].join(' · ')}</small>
      </button>
    </li>
  );
}

export function BoardList() {
  const { boards, open } = useConsole();
  return (
    <section class="card stack">
      <div class="card-head">
        <Heading text="Boards" />
        <button type="button" class="primary" onClick={() => open({ view: 'new' })}>
          New board
        </button>
      </div>
      {boards.list.length === 0 ? (
        <p class="empty">You have no boards of your own yet.</p>
      ) : (
        <ul class="board-list">
          {boards.list.map(({ id, title, total, source }) => (
            <BoardButton
              key={id}
              id={id}
              title={title}
              notes={[counted(total, 'player'), SOURCES[source]]}
            />
          ))}
        </ul>
      )}
      <h3>Built in</h3>
      <ul class="board-list">
        {BUILT_IN.map((board) => (
          <BoardButton key={board.id} {...board} notes={[]} />
        ))}
      </ul>
    </section>
  );
}
