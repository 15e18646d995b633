/**
 * The fixtures are a database that release 1.0 wrote, from `wrangler d1 export`, and what that
 * release answered about it. Never regenerate them: add another pair for a new format.
 */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../bench/leaderboard/database.ts';
import { loadLexicon, loadStrategy } from '../../../src/library/index.ts';
import { periodId } from '../../../src/server/leaderboards/periods.ts';
import { builtInBoard } from '../../../src/server/leaderboards/settings.ts';
import { readStandings } from '../../../src/server/leaderboards/standings.ts';
import { playMove, readGame } from '../../../src/server/play/stored-games.ts';
import { playerWith } from '../../../src/server/players/players.ts';
import { anyMove } from './play.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test('a database of release 1.0 opens whole, and its games play on', async () => {
  const { savedAt, tokens, games, boards } = JSON.parse(fixture('release-1.0.json'));
  const local = await openDatabase();
  onTestFinished(local.close);
  await local.run(fixture('release-1.0.sql'));
  await local.migrate();
  const store = { database: local.database, now: () => Date.parse(savedAt) };
  const host = { store, data: { lexicon: loadLexicon, strategy: loadStrategy } };

  for (const { board, period, entries } of boards) {
    expect(
      await readStandings(store, builtInBoard(board), { period: periodId(period, store.now()) }),
    ).toMatchObject({
      entries,
      total: entries.length,
    });
  }
  expect(games.filter(({ finished }) => !finished)).toHaveLength(2);
  for (const game of games) {
    expect(await readGame(store, game.id)).toMatchObject(game);
    if (game.finished) continue;
    const player = await playerWith(store, tokens[game.playerId]);
    const move = { version: game.version, move: anyMove(game) };
    expect((await playMove(host, player, game.id, move)).version).toBe(game.version + 1);
  }
});
