/** Writing the leaderboards. Triggers keep the tallies in step. */
import { type Sql, sql } from '../database/store.ts';
import { refusal } from '../reasons.ts';
import { periodsAt } from './periods.ts';
import { searchName } from './search-name.ts';
import type { Leaderboard } from './settings.ts';

export interface Score {
  /** As it is stored. */
  score: number;
  mistakes?: number;
  /** As JSON. */
  metadata?: string;
}

const HAS_NEW_METADATA = sql`excluded.metadata IS NOT metadata`;

/** For each way of scoring: when a new score changes an entry, and to what. */
const UPDATES = {
  best: { when: sql`excluded.score > score`, to: sql`excluded.score` },
  latest: { when: sql`excluded.score <> score OR ${HAS_NEW_METADATA}`, to: sql`excluded.score` },
  first: { when: sql`false`, to: sql`score` },
  sum: { when: sql`excluded.score <> 0 OR ${HAS_NEW_METADATA}`, to: sql`score + excluded.score` },
};

/** Picks a board's entries. With a period, it picks those that show in that period. */
export const entriesOf = ({ id, generation }: Leaderboard, period?: string): Sql => sql`
  board = ${id} AND generation = ${generation}
  ${period === undefined ? sql`` : sql`AND period = ${period} AND hidden = 0`}`;

/** Selects one of our own players as an entrant, while a condition holds. */
export const playerAsEntrant = (id: string, condition = sql`true`): Sql => sql`
  SELECT id AS player_id, name, search_name, NULL AS game_id, NULL AS hinted FROM players
  WHERE id = ${id} AND ${condition}`;

/**
 * The statement that enters a score for the day, the week, the month and all time. `entrant` selects
 * its `player_id`, `name`, `search_name`, `game_id` and `hinted`. With no row there, nothing is written.
 */
export function enter(board: Leaderboard, entry: Score, time: number, entrant: Sql): Sql {
  const { score, mistakes = null, metadata = null } = entry;
  const { when, to } = UPDATES[board.scoring];
  const statement = sql`
    INSERT INTO entries (player_id, name, search_name, game_id, hinted, hidden,
      board, generation, period, score, mistakes, metadata, achieved_at)
    SELECT player_id, name, search_name, game_id, hinted,
      EXISTS (SELECT 1 FROM bans WHERE board = ${board.id} AND player_id = entrant.player_id),
      ${board.id}, ${board.generation}, value, ${score}, ${mistakes}, ${metadata}, ${time}
    FROM (${entrant}) AS entrant, json_each(${JSON.stringify(periodsAt(time))}) WHERE true
    ON CONFLICT DO UPDATE SET
      score = ${to}, game_id = excluded.game_id, hinted = excluded.hinted,
      mistakes = excluded.mistakes, metadata = excluded.metadata, achieved_at = excluded.achieved_at
    WHERE ${when}`;
  const explain = (fault: string) =>
    fault.includes('safe_score') ? refusal('score', 'sum_too_large') : undefined;
  return { ...statement, explain };
}

/** The statement that puts a new name on those of a player's entries that a condition picks. */
export const renameEntries = (playerId: string | Sql, name: string, which = sql`true`): Sql => sql`
  UPDATE entries SET name = ${name}, search_name = ${searchName(name)}
  WHERE player_id = ${playerId} AND name <> ${name} AND ${which}`;

/** What a statement that has changed some entries counts as, toward a daily cap: one write for every four entries, as a score has. */
export const ENTRY_WRITES = sql`(changes() + 3) / 4`;
