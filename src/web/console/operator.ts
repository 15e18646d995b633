/** The requests that need the operator's secret. It is kept only in the closure of `operatorWith`. */
import type { InferResponseType } from 'hono/client';
import { api, read } from '../shell/api.ts';

const boards = api.v1.leaderboards;
const one = boards[':board'];

export type OwnBoard = InferResponseType<typeof boards.$get, 200>['boards'][number];
export type Settings = Omit<OwnBoard, 'id' | 'source' | 'total'>;
export type Ban = InferResponseType<typeof one.bans.$get, 200>['bans'][number];
export type Usage = InferResponseType<typeof api.v1.operator.usage.$get, 200>;
export type Operator = ReturnType<typeof operatorWith>;

/** As the API takes them: it has no way to say "no app" but to leave that out. */
export type Changes = Partial<Omit<Settings, 'app'> & { app: string }>;

/** A large board takes longer to download than other requests may. */
const EXPORT_TIMEOUT_MS = 300_000;

export function operatorWith(secret: string) {
  // A header cannot carry other characters, and `fetch` would fail as if it were offline.
  if (/[^ -~]/.test(secret)) {
    throw new Error(
      'A secret has only ASCII letters, digits, signs and spaces. Look for an accent, a curly quote or a hidden character.',
    );
  }
  const signed = { headers: { Authorization: `Bearer ${secret}` } };
  return {
    usage: () => read(api.v1.operator.usage.$get({ query: {} }, signed)),
    listBoards: async () => (await read(boards.$get({ query: {} }, signed))).boards,
    create: (json: Changes & { id: string; title: string }) => read(boards.$post({ json }, signed)),
    edit: (board: string, json: Changes) => read(one.$patch({ param: { board }, json }, signed)),
    replaceKey: (board: string) => read(one.key.$post({ param: { board } }, signed)),
    reset: (board: string) => read(one.reset.$post({ param: { board } }, signed)),
    delete: (board: string) => read(one.$delete({ param: { board } }, signed)),
    listBans: (board: string, cursor?: string) =>
      read(one.bans.$get({ param: { board }, query: { cursor } }, signed)),

    async setBanned(board: string, player: string, isBanned: boolean) {
      const send = one.bans[':player'][isBanned ? '$put' : '$delete'];
      await read(send({ param: { board, player } }, signed));
    },

    async remove(board: string, playerId: string) {
      await read(one.entries[':playerId'].$delete({ param: { board, playerId } }, signed));
    },

    async exportCsv(board: string, period: string): Promise<File> {
      const init = { signal: AbortSignal.timeout(EXPORT_TIMEOUT_MS) };
      const response = await one.export.$get(
        { param: { board }, query: { period } },
        { ...signed, init, fetch: (...request: Parameters<typeof fetch>) => fetch(...request) },
      );
      const name = response.headers.get('Content-Disposition')?.match(/filename="(.+)"/)?.[1];
      // Anything but a file is a refusal, or not from the API, and `read` throws for both.
      if (!name) await read(response);
      return new File([await response.blob()], name ?? `${board}.csv`, { type: 'text/csv' });
    },
  };
}
