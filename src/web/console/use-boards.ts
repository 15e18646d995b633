/** The apps' boards, kept up to date from each write so that they need not be fetched again. */
import { useState } from 'preact/hooks';
import type { Edits } from './draft.ts';
import type { Changes, Operator, OwnBoard } from './operator.ts';

export interface NewKey {
  board: string;
  key: string;
}

export type Boards = ReturnType<typeof useBoards>;

export function useBoards(operator: Operator, atSignIn: OwnBoard[]) {
  const [list, setList] = useState(atSignIn);
  /** The keys that are on show. */
  const [keys, setKeys] = useState<NewKey[]>([]);
  /** What is typed but not saved, by the board's id. A new board's is under the empty id. */
  const [edits, setEdits] = useState<ReadonlyMap<string, Edits>>(new Map());

  const update = (id: string, news: Partial<OwnBoard>) =>
    setList((old) => old.map((board) => (board.id === id ? { ...board, ...news } : board)));
  const hideKeys = (...ids: string[]) =>
    setKeys((old) => old.filter(({ board }) => !ids.includes(board)));
  const showKey = (board: string, key: string) => setKeys((old) => [...old, { board, key }]);
  const changeEdits = (id: string, change: (old: Edits) => Edits) =>
    setEdits((old) => new Map(old).set(id, change(old.get(id) ?? {})));
  const idsInApp = (app?: string | null) =>
    list.filter((board) => app && board.app === app).map(({ id }) => id);

  return {
    list,
    keys,
    edits,
    update,
    hideKeys,
    changeEdits,
    idsInApp,

    async refresh() {
      setList(await operator.listBoards());
    },

    async create(board: OwnBoard) {
      const { source: _source, total: _total, app, ...settings } = board;
      const { id, key } = await operator.create({ ...settings, app: app ?? undefined });
      setList((old) =>
        [...old.filter((each) => each.id !== id), board].sort((a, b) => (a.id < b.id ? -1 : 1)),
      );
      if (key) showKey(id, key);
    },

    async edit(id: string, changes: Changes) {
      update(id, await operator.edit(id, changes));
      if (idsInApp(changes.app).length > 0) hideKeys(id);
    },

    async replaceKey({ id, app }: OwnBoard) {
      const { key } = await operator.replaceKey(id);
      hideKeys(id, ...idsInApp(app));
      showKey(id, key);
    },

    async delete({ id, app }: OwnBoard) {
      await operator.delete(id);
      setList((old) => old.filter((board) => board.id !== id));
      changeEdits(id, () => ({}));
      // The other boards of its app still use the key.
      if (idsInApp(app).length < 2) hideKeys(id);
    },
  };
}
