/** Finding a board's players. These requests are public, and no rate limit counts them. */
import { type Entry, keyOf } from '../leaderboards/leaderboards.ts';
import { readPage } from '../leaderboards/read-page.ts';

const PAGE_SIZE = 25;

export async function entryWithId(board: string, id: string, period = 'all') {
  const { entries } = await readPage(board, { period, around: id, limit: 1 });
  return entries.find(({ playerId }) => playerId === id);
}

/** The player whose id is `text`, and then those whose names start so. With no text, everyone. */
export async function findPlayers(board: string, period: string, text: string, cursor?: string) {
  const [page, exact] = await Promise.all([
    readPage(board, { period, name: text || undefined, cursor, limit: PAGE_SIZE }),
    text && !cursor ? entryWithId(board, text, period) : undefined,
  ]);
  return exact ? { ...page, entries: [exact, ...page.entries] } : page;
}

/** A player may be found both ways, or move from one page to the next. */
export const eachOnce = (pages: { entries: Entry[] }[]): Entry[] => [
  ...new Map(pages.flatMap(({ entries }) => entries).map((each) => [keyOf(each), each])).values(),
];
