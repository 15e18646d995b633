import { afterAll, beforeAll, expect, test } from 'vitest';
import { type LocalDatabase, openDatabase } from '../../../bench/leaderboard/database.ts';
import { LIMITS } from '../../../src/engines/common/limits.ts';
import { loadLexicon, loadStrategy } from '../../../src/library/index.ts';
import { deleteExpired } from '../../../src/server/database/expiry.ts';
import type { Store } from '../../../src/server/database/store.ts';
import { DAY } from '../../../src/server/leaderboards/periods.ts';
import { builtInBoard } from '../../../src/server/leaderboards/settings.ts';
import { readStandings } from '../../../src/server/leaderboards/standings.ts';
import { listGames } from '../../../src/server/play/game-list.ts';
import {
  createGame,
  discardGame,
  type Host,
  playMove,
  readGame,
  takeHint,
} from '../../../src/server/play/stored-games.ts';
import { createPlayer, deletePlayer } from '../../../src/server/players/players.ts';

const data = { lexicon: loadLexicon, strategy: loadStrategy };

let local: LocalDatabase;
let store: Store;
let host: Host;
let clock = Date.parse('2027-01-01T12:00:00Z');

beforeAll(async () => {
  local = await openDatabase();
  await local.migrate();
  store = { database: local.database, now: () => clock };
  host = { store, data };
});
afterAll(() => local?.close());

const fillBox = (at, player, { id, version, state }) =>
  playMove(at, player, id, { version, move: { category: Object.keys(state.options)[0] } });

async function yahtzeeAfter(turns) {
  const player = await createPlayer(store, 'Ada');
  let game = await createGame(host, player, { game: 'yahtzee' });
  while (game.version < turns) game = await fillBox(host, player, game);
  return { player, game };
}

/** A host on which something else happens between reading a game and writing it. */
const interruptedBy = (interruption) => ({
  store,
  data: { strategy: (rules) => interruption().then(() => loadStrategy(rules)) },
});

const entriesOf = async ({ id }) =>
  (await readStandings(store, builtInBoard('yahtzee'), { period: 'all' })).entries.filter(
    ({ playerId }) => playerId === id,
  );

test('a last move that loses a race puts nothing on the board', async () => {
  const { player, game } = await yahtzeeAfter(12);
  const reroll = () => playMove(host, player, game.id, { version: 12, move: { keep: [] } });
  await expect(fillBox(interruptedBy(reroll), player, game)).rejects.toMatchObject({
    fault: { code: 'conflict' },
  });
  expect(await entriesOf(player)).toEqual([]);

  // A hint taken while the last move is on its way still marks the entry.
  const hint = () => takeHint(host, player, game.id);
  const finished = await fillBox(interruptedBy(hint), player, await readGame(store, game.id));
  expect(finished).toMatchObject({ finished: true, hinted: true });
  expect(await entriesOf(player)).toMatchObject([
    { score: finished.state.totals.grand, hinted: true, gameId: game.id },
  ]);
});

test('if its entry cannot be written, the last move is not made either', async () => {
  const { player, game } = await yahtzeeAfter(12);
  await local.run(`CREATE TRIGGER broken BEFORE INSERT ON bands
    BEGIN SELECT RAISE(ABORT, 'disk full'); END;`);
  await expect(fillBox(host, player, game)).rejects.toThrow('disk full');
  await local.run('DROP TRIGGER broken');
  expect(await readGame(store, game.id)).toEqual(game);
  await fillBox(host, player, game);
  expect(await entriesOf(player)).toHaveLength(1);

  clock += LIMITS.idleDays * DAY;
  await deleteExpired(store);
  expect(await readGame(store, game.id)).toMatchObject({ finished: true });
});

test('a hint is withheld if the game has moved on, or its player is gone', async () => {
  const { player, game } = await yahtzeeAfter(0);
  const overtaken = interruptedBy(() => fillBox(host, player, game));
  await expect(takeHint(overtaken, player, game.id)).rejects.toMatchObject({
    fault: { code: 'conflict' },
  });
  expect(await readGame(store, game.id)).toMatchObject({ hinted: false });
  await deletePlayer(store, player);
  await expect(createGame(host, player, { game: 'yahtzee' })).rejects.toMatchObject({
    fault: { code: 'unauthorized' },
  });
});

test('a game expires a month after its last move, before it is deleted', async () => {
  const idle = await yahtzeeAfter(0);
  const active = await yahtzeeAfter(0);
  clock += LIMITS.idleDays * DAY - 1;
  await fillBox(host, active.player, active.game);
  clock += 1;
  await expect(readGame(store, idle.game.id)).rejects.toMatchObject({
    fault: { code: 'not_found' },
  });
  await expect(fillBox(host, idle.player, idle.game)).rejects.toMatchObject({
    fault: { code: 'not_found' },
  });
  expect(await deleteExpired(store)).toMatchObject({ games: 1 });
  expect(await readGame(store, active.game.id)).toMatchObject({ version: 1 });
});

test('of a last move and a discard, the first wins, and no entry is left without its game', async () => {
  const { player, game } = await yahtzeeAfter(12);
  const discard = () => discardGame(store, player, game.id);
  await expect(fillBox(interruptedBy(discard), player, game)).rejects.toMatchObject({
    fault: { code: 'conflict' },
  });
  expect(await entriesOf(player)).toEqual([]);

  const other = await yahtzeeAfter(13);
  await expect(discardGame(store, other.player, other.game.id)).rejects.toThrow(
    'only an unfinished one can be discarded',
  );
  expect(await readGame(store, other.game.id)).toEqual(other.game);
  expect(await entriesOf(other.player)).toMatchObject([{ gameId: other.game.id }]);
});

test('a key gives its game as that stands, and a new one once that has expired', async () => {
  const player = await createPlayer(store, 'Ada');
  const start = () => createGame(host, player, { game: 'yahtzee' }, 'a key');
  const moved = await fillBox(host, player, await start());
  expect(await start()).toEqual(moved);
  clock += LIMITS.idleDays * DAY;
  await expect(discardGame(store, player, moved.id)).rejects.toMatchObject({
    fault: { code: 'not_found' },
  });
  const fresh = await start();
  expect(await readGame(store, fresh.id)).toEqual({ ...fresh, version: 0 });
  expect((await listGames(store, player, {})).games).toHaveLength(1);
  await deletePlayer(store, player);
  await expect(start()).rejects.toMatchObject({ fault: { code: 'unauthorized' } });
});

test('a record from a later release is refused, not misread', async () => {
  const { game } = await yahtzeeAfter(0);
  await local.run(`UPDATE games SET format = 1000 WHERE id = '${game.id}'`);
  await expect(readGame(store, game.id)).rejects.toThrow('a later release saved this game');
});

test("a new ranked game ends the ranking of its player's unfinished one, and of no other", async () => {
  const [{ player, game: earlier }, other] = [await yahtzeeAfter(12), await yahtzeeAfter(0)];
  const start = (setup, key?) => createGame(host, player, setup, key);
  const drop = await start({ game: 'drop', opponent: 'expert', computerFirst: false });
  const crossword = { game: 'crossword', opponent: 'expert', lexicon: 'en', computerFirst: false };
  const [first, second] = [await start(crossword, 'one'), await start(crossword, 'two')];
  await start(crossword, 'one');
  await start({ ...crossword, opponent: 'club' });
  const later = await start({ game: 'yahtzee' });

  const games = [earlier, first, second, later, drop, other.game];
  const ranked = await Promise.all(
    games.map(async ({ id }) => (await readGame(store, id)).state.ranked),
  );
  expect(ranked).toEqual([false, false, true, true, true, true]);
  expect(await fillBox(host, player, earlier)).toMatchObject({
    finished: true,
    state: { ranked: false },
  });
  expect(await entriesOf(player)).toEqual([]);
});

test('a last move is not ranked if a new game is started while it is being worked out', async () => {
  const { player, game } = await yahtzeeAfter(12);
  const racing = interruptedBy(() => createGame(host, player, { game: 'yahtzee' }));
  expect((await fillBox(racing, player, game)).state.ranked).toBe(false);
  expect(await entriesOf(player)).toEqual([]);
});
