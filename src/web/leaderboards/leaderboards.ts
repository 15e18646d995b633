/** The leaderboards' types, names and formats, for their page and for the widget. */
import type { InferResponseType } from 'hono/client';
import { isolated, MAX_PAGE_SIZE } from '../../engines/common/index.ts';
import type { api } from '../shell/api.ts';

export type LeaderboardPage = InferResponseType<
  (typeof api.v1.leaderboards)[':board']['$get'],
  200
>;

export type Entry = LeaderboardPage['entries'][number];

/** The server's own boards. `href` is the page where a visitor can take part, or see how the scores are measured. */
export const LEADERBOARDS = {
  yahtzee: { title: 'Yahtzee', about: 'Each player’s best game.', href: '/yahtzee/' },
  drop: {
    title: 'Word Drop',
    about: 'Each player’s best margin against the expert.',
    href: '/drop/',
  },
  crossword: {
    title: 'Crossword',
    about: 'Each player’s best margin against the expert, in English on the standard board.',
    href: '/crossword/',
  },
  names: {
    title: 'Names',
    about: 'Whose name is worth the most in tiles.',
    href: '/leaderboards/?board=names',
  },
  speed: {
    title: 'Speed',
    about: 'Our solvers beside their peers, as multiples of a plain solver’s speed.',
    href: '/dashboard/',
  },
};

/** Undefined for an app's board. */
export function builtIn(board: string) {
  const id = keyIn(LEADERBOARDS, board);
  return id && LEADERBOARDS[id];
}

/** How far a board can be trusted, most first. */
export const SOURCES = {
  server: 'Scored by the server',
  verified: 'Verified by replay',
  reported: 'Reported by the app',
  players: 'Sent by players',
};

/** The board that a URL or an attribute names. */
export const boardIn = (text: string | null) => text?.trim().toLowerCase() || 'yahtzee';

export const isBoardId = (text: string) => /^[a-z\d][\w-]*$/.test(text);
export const BOARD_ID_RULE = 'an id has only letters, digits, - and _';

/** What tells an entry from the others. A solver has no id, so its name serves. */
export const keyOf = ({ playerId, name }: Entry) => playerId ?? name;

/** The number of entries that someone has typed, such as `25` or `1,000`, if it is one that a page can have. */
export function limitIn(text: string): number | undefined {
  const limit = Number(text.trim().replace(/^1[,\s]000$/, '1000'));
  return Number.isInteger(limit) && limit >= 1 && limit <= MAX_PAGE_SIZE ? limit : undefined;
}
export const LIMIT_RULE = `use a whole number from 1 to ${MAX_PAGE_SIZE.toLocaleString('en')}`;

/** The key of `table` that matches a name from a URL or an attribute, in any case. */
export function keyIn<Key extends string>(table: Record<Key, unknown>, name: string | null) {
  return (Object.keys(table) as Key[]).find((key) => key === name?.trim().toLowerCase());
}

const SCORE_HEADINGS = {
  yahtzee: 'Score',
  drop: 'Margin',
  crossword: 'Margin',
  names: 'Worth',
  speed: 'Speed',
};

/** The heading of a board's scores. An app's has its unit, unless it is a time. */
export function scoreHeading({ board, unit, format }: LeaderboardPage): string {
  const known = keyIn(SCORE_HEADINGS, board);
  if (known) return SCORE_HEADINGS[known];
  if (format === 'time') return 'Time';
  return unit ? `Score (${isolated(unit)})` : 'Score';
}

export const replayPath = (gameId: string) => `/replay/?game=${encodeURIComponent(gameId)}`;
