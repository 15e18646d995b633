/** What a leaderboard is: its settings, and where its scores come from. */

/** The id of a board, or the name of an app. */
export const BOARD_ID = /^[a-z\d][a-z\d_-]*$/;

export const BETTER = ['higher', 'lower'] as const;
export const SCORINGS = ['best', 'latest', 'first', 'sum'] as const;
export const FORMATS = ['number', 'time'] as const;
export const WRITERS = ['key', 'players'] as const;
export const SOURCES = ['server', 'verified', 'reported', 'players'] as const;

export type Source = (typeof SOURCES)[number];

export interface Settings {
  title: string;
  unit: string;
  better: (typeof BETTER)[number];
  scoring: (typeof SCORINGS)[number];
  format: (typeof FORMATS)[number];
  decimals: number;
  min: number | null;
  max: number | null;
  writers: (typeof WRITERS)[number];
  app: string | null;
}

export interface Leaderboard extends Settings {
  id: string;
  /** Where the scores that it holds came from. */
  source: Source;
  /** Only entries of this generation count. A reset starts another. */
  generation: number;
  /** How a built-in board shows a score, if not as its `format` says. */
  display?(score: number): string;
}

export const DEFAULTS = {
  unit: 'points',
  better: 'higher',
  scoring: 'best',
  format: 'number',
  decimals: 0,
  min: null,
  max: null,
  writers: 'key',
  app: null,
} as const satisfies Omit<Settings, 'title'>;

/** A time cannot be below 0, unless the board says that it can. */
export const lowestOf = ({ min, format }: Settings): number | null =>
  min ?? (format === 'time' ? 0 : null);

/** A board that the server fills itself. */
export const builtInBoard = (id: string, about: Partial<Leaderboard> = {}): Leaderboard => ({
  ...DEFAULTS,
  id,
  title: id,
  source: 'server',
  generation: 0,
  ...about,
});

/** An app's own id for a player is stored after the board's, so that it is never taken for one of our players. */
const prefixOf = ({ id, source }: Leaderboard) => (source === 'reported' ? `${id}:` : '');

export const storedId = (board: Leaderboard, player: string): string => prefixOf(board) + player;

export const publicId = (board: Leaderboard, stored: string): string =>
  stored.slice(prefixOf(board).length);
