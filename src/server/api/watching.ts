import type { Context } from 'hono';
import { sha1 } from 'hono/utils/crypto';
import {
  type LeaderboardPage,
  leaderboardNamed,
  leaderboardPage,
  type PageQuery,
} from '../leaderboards/leaderboards.ts';
import { periodId } from '../leaderboards/periods.ts';
import { keptPage, revisionOf } from '../leaderboards/revisions.ts';
import type { ApiEnv } from './services.ts';

/**
 * Answers with a leaderboard's page as `present` shows it, or with 304 if the caller's copy is still
 * good. `freshness` is the `Cache-Control` of both.
 */
export async function watch<Answer extends Response>(
  c: Context<ApiEnv>,
  { board, query, freshness }: { board: string; query: PageQuery; freshness: string },
  present: (page: LeaderboardPage) => Answer | Promise<Answer>,
): Promise<Answer> {
  const { store, version, boards } = c.env;
  const now = store.now();
  const period = periodId(query.period ?? 'all', now);
  // A board with tasks is not in the database.
  const revision = boards[board]?.tasks ? undefined : await revisionOf(store, board, period);
  // An empty board is known by what it says of itself, as its id may have been used before.
  const about = revision ?? [await leaderboardNamed(c.env, board), period];
  const tag = `"${(await sha1(JSON.stringify([version, about, query])))?.slice(0, 20)}"`;
  const read = () => leaderboardPage(c.env, board, query, now);
  const answer = c.req.header('If-None-Match')?.includes(tag)
    ? (c.body(null, 304) as Response as Answer)
    : await present(await (revision ? keptPage(tag, read) : read()));
  answer.headers.set('ETag', tag);
  answer.headers.set('Cache-Control', freshness);
  return answer;
}
