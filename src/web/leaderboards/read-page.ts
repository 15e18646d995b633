import type { InferRequestType } from 'hono/client';
import { api, read } from '../shell/api.ts';
import { BOARD_ID_RULE, isBoardId, keyOf, type LeaderboardPage } from './leaderboards.ts';

const route = api.v1.leaderboards[':board'];

type Query = InferRequestType<typeof route.$get>['query'];

/** `board` may be anything that a visitor typed, so it is checked before it goes in a path. */
export async function readPage(board: string, query: Query): Promise<LeaderboardPage> {
  if (!isBoardId(board)) throw new Error(`The board: ${BOARD_ID_RULE}`);
  return read(route.$get({ param: { board }, query }));
}

export const PAGE_SIZE = 25;

/** The pages as one. A player who moved while they loaded is on two of them, and is listed once. */
export function joined(pages: LeaderboardPage[]): LeaderboardPage {
  const entries = pages.flatMap((page) => page.entries);
  return {
    ...pages[0],
    entries: [...new Map(entries.map((each) => [keyOf(each), each])).values()],
  };
}
