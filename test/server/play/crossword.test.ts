import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../../bench/leaderboard/database.ts';
import { bestMove, parseBoard, parseGcg, reviewGcg } from '../../../src/library/crossword.ts';
import { loadLexicon } from '../../../src/library/index.ts';
import { firstRow, sql } from '../../../src/server/database/store.ts';
import { builtInBoard } from '../../../src/server/leaderboards/settings.ts';
import { readStandings } from '../../../src/server/leaderboards/standings.ts';
import { crossword } from '../../../src/server/play/crossword.ts';
import { createGame, playMove, readGame, takeHint } from '../../../src/server/play/stored-games.ts';
import { createPlayer } from '../../../src/server/players/players.ts';

const local = await openDatabase();
await local.migrate();
afterAll(local.close);

const store = { database: local.database, now: Date.now };
const host = { store, data: { lexicon: loadLexicon } };

async function start(setup) {
  const player = await createPlayer(store, 'Ada');
  const game = await createGame(
    host,
    player,
    crossword.schemas.setup.parse({ game: 'crossword', ...setup }),
  );
  const play = ({ id, version }, move) => playMove(host, player, id, { version, move });
  return { player, game, play };
}

async function bestIn({ state }) {
  const position = { board: parseBoard(state.board, state), racks: [state.rack, ''] };
  const { at, word, exchange } = bestMove(await loadLexicon(state.lexicon), position);
  return at ? { at, word } : exchange ? { exchange } : { pass: true };
}

const entriesOf = async ({ id }) =>
  (await readStandings(store, builtInBoard('crossword'), { period: 'all' })).entries.filter(
    ({ playerId }) => playerId === id,
  );

test.each([
  [{ opponent: 'expert', computerFirst: true }, true],
  [{ opponent: 'beginner' }, false],
  [{ opponent: 'expert', preset: 'wordfeud' }, false],
  [{ opponent: 'club', lexicon: 'es' }, false],
])('a whole game with %j has a record that scores the same', async (setup, ranked) => {
  let { player, game, play } = await start(setup);
  while (!game.finished) {
    const { unseen, tilesInBag, tilesOnOpponentRack, gcg, lexicon } = game.state;
    expect(unseen.replace(/\[..\]/g, 'X')).toHaveLength(tilesInBag + tilesOnOpponentRack);
    const soFar = reviewGcg(await loadLexicon(lexicon), parseGcg(gcg), { nodes: 1, rollouts: 0 });
    expect(soFar.board).toEqual(game.state.board);
    game = await play(game, await bestIn(game));
  }
  const { state } = await readGame(store, game.id);
  expect(state).toEqual(game.state);
  const { players, turns } = reviewGcg(await loadLexicon(state.lexicon), parseGcg(state.gcg), {
    nodes: 1,
    rollouts: 0,
  });
  const totals = players.map(({ total }) => total);
  expect(setup.computerFirst ? totals.reverse() : totals).toEqual([
    state.score,
    state.opponentScore,
  ]);
  expect(turns.flatMap(({ differs }) => differs)).toEqual([]);
  expect(await entriesOf(player)).toMatchObject(
    ranked ? [{ score: state.score - state.opponentScore }] : [],
  );
});

test("no view depends on how the unseen tiles lie between the bag and the computer's rack", async () => {
  const context = {
    data: await loadLexicon('en'),
    random: (bound) => ((bound * 7919 + 3) % 101) % bound,
  };
  let state = crossword.start(
    { game: 'crossword', opponent: 'expert', lexicon: 'en', computerFirst: true },
    context,
  );
  state = crossword.apply(state, 'computer', { exchange: state.racks[0].slice(0, 3) }, context);
  state = crossword.apply(state, 'player', { exchange: state.racks[1].slice(0, 2) }, context);
  state = crossword.apply(state, 'computer', crossword.reply(state, context), context);
  const scrambled = (tiles) => tiles && 'Q'.repeat(tiles.length);
  const hidden = (seats) => ({
    ...state,
    bag: state.racks[0] + state.bag.slice(7),
    racks: [state.bag.slice(0, 7), seats.includes(1) ? 'QQQQQQQ' : state.racks[1]],
    turns: state.turns.map((move, ply) =>
      seats.includes(ply % 2)
        ? {
            ...move,
            rack: 'QQQQQQQ',
            leave: scrambled(move.leave),
            ...(move.exchange && { exchange: scrambled(move.exchange) }),
          }
        : move,
    ),
  });
  expect(crossword.view(hidden([0]), 'player')).toEqual(crossword.view(state, 'player'));
  expect(crossword.hint(hidden([0]), 'player', context)).toEqual(
    crossword.hint(state, 'player', context),
  );
  expect(crossword.view(hidden([0, 1]))).toEqual(crossword.view(state));
  expect(crossword.view(state, 'player').moves).toMatchObject([
    { exchanged: 3 },
    { exchange: expect.any(String) },
    {},
  ]);
});

test('a refused move costs nothing, a hint is marked, and a resigned game is not ranked', async () => {
  const { player, game, play } = await start({ opponent: 'expert' });
  await expect(play(game, { at: '8H', word: 'QQ' })).rejects.toThrow('too few Q tiles');
  await expect(play(game, { at: '8H' })).rejects.toThrow('{ at, word } or { exchange }');
  expect(await readGame(store, game.id, player)).toEqual(game);
  expect((await takeHint(host, player, game.id)).unseen).toBe(game.state.unseen);
  expect(await play(game, { resign: true })).toMatchObject({
    finished: true,
    hinted: true,
    state: { resigned: true, opponentRack: expect.stringMatching(/^.{7}$/) },
  });
  expect(await entriesOf(player)).toEqual([]);
});

/** Never regenerate a sample: add another for a new format. */
const sampleOf = (format) =>
  JSON.parse(readFileSync(new URL(`fixtures/crossword-v${format}.json`, import.meta.url), 'utf8'));

test('a stored record of format 1 looks as it did, and plays on', async () => {
  const { record: old, view } = sampleOf(1);
  const { player, game, play } = await start({ opponent: 'beginner' });
  await firstRow(
    store,
    sql`UPDATE games SET format = 1, record = ${JSON.stringify(old)} WHERE id = ${game.id}`,
  );
  const { gcg, ...seen } = (await readGame(store, game.id, player)).state;
  const { gcg: releasedGcg, ...released } = view;
  expect(seen).toMatchObject(released);
  // The record's text has changed for Macondo's sake, and says the same.
  const meaningOf = (text) =>
    JSON.stringify(parseGcg(text), (key, value) => (key === 'line' ? 0 : value));
  expect(JSON.parse(meaningOf(gcg))).toEqual(JSON.parse(meaningOf(releasedGcg)));
  expect(gcg).toContain('>Computer: AAAA -4 +0 0\n#note The rack is hidden.');
  expect(gcg).not.toContain('#lexicon');
  await play(game, await bestIn({ state: view }));
  expect((await readGame(store, game.id)).state.moves).toHaveLength(view.moves.length + 2);
});

test('a stored record of format 2 looks as it did', () => {
  const { record, view } = sampleOf(2);
  expect(crossword.view(record, 'player', false)).toMatchObject(view);
});

test('a game keeps the rules that it began with', async () => {
  const { game } = await start({ opponent: 'beginner', preset: 'wordfeud' });
  expect(game.state).toMatchObject({ idleTurnsLeft: 3, rules: { idleTurns: 'passes' } });
  // Format 1 played every preset by the standard rules.
  const begun = { ...sampleOf(1).record, preset: 'wordfeud', moves: [], events: [] };
  const { idleTurnsLeft, rules } = crossword.view(crossword.upgrades[0](begun));
  expect({ idleTurnsLeft, rules }).toMatchObject({ idleTurnsLeft: 6, rules: { outGain: 2 } });
});
