/** Where one player stands, in words. */
import type { LeaderboardPage } from './leaderboards.ts';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

export const entryOf = ({ entries }: LeaderboardPage, id: string) =>
  entries.find(({ playerId }) => playerId === id);

/** Such as `128th of 201`. */
export const placeOf = (rank: number, total: number) =>
  `${rank.toLocaleString('en')}${SUFFIXES[ORDINALS.select(rank)]} of ${total.toLocaleString('en')}`;

type Period = Pick<LeaderboardPage, 'period' | 'periodTitle' | 'dropped'>;

/** Such as `no entry last week`. An old period lists only its best, so it cannot say more than that. */
export function noEntry({ period, periodTitle, dropped }: Period): string {
  if (dropped) return 'no entry among the best';
  if (period.includes(':')) return 'no entry in this period';
  return `no entry ${period === 'all' ? 'yet' : periodTitle.toLowerCase()}`;
}

/** From a page that was asked for `around` this player. */
export function yourPlace(page: LeaderboardPage, id: string): string {
  const entry = entryOf(page, id);
  return entry ? `You are ${placeOf(entry.rank, page.total)}.` : `You have ${noEntry(page)}.`;
}
