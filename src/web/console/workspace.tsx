import { useRequest } from '../shell/use-request.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import { BoardList } from './board-list.tsx';
import { BoardView } from './board-view.tsx';
import { ConsoleContext, HOME } from './context.ts';
import { Counts } from './counts.tsx';
import { KeyNotice } from './key-notice.tsx';
import { NewBoard } from './new-board.tsx';
import type { SignedIn } from './sign-in.tsx';
import { useBoards } from './use-boards.ts';

/** The console once it is unlocked. All that it holds goes when it is locked. */
export function Workspace({ operator, boards: atSignIn }: SignedIn) {
  const [place, setPlace] = useUrlState(HOME);
  const boards = useBoards(operator, atSignIn);
  // The counts are costly to read, so they are kept here, where they outlive every view.
  const usage = useRequest(operator.usage, []);
  const open = (next: Partial<typeof HOME>) => setPlace({ ...HOME, ...next }, { push: true });
  const id = place.board.trim().toLowerCase();
  const isHome = !id && place.view !== 'new';

  return (
    <ConsoleContext.Provider value={{ operator, boards, place, setPlace, open }}>
      {boards.keys.map((each) => (
        <KeyNotice key={each.key} newKey={each} />
      ))}
      {isHome ? (
        <div class="overview">
          <BoardList />
          <Counts usage={usage} />
        </div>
      ) : (
        <section class="card stack">
          <button type="button" class="link" onClick={() => open({})}>
            <span aria-hidden="true">← </span>All boards
          </button>
          {id ? <BoardView key={id} id={id} /> : <NewBoard />}
        </section>
      )}
    </ConsoleContext.Provider>
  );
}
