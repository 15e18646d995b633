/** Requests that need a player or a game. Each is made ready anew, since many use theirs up. */
import { LIMITS } from '../../src/engines/common/limits.ts';
import { categoriesOf } from '../../src/engines/yahtzee/rules.ts';
import type { Call, Send } from './call.ts';
import { OPERATOR_SECRET } from './isolates.ts';
import { type Game, newPlayer } from './visitors.ts';

const CATEGORIES = categoriesOf('official');

export type Prepare = (send: Send) => Call | Promise<Call>;

/** A board that fills the largest page. */
export const FULL_BOARD = `
  WITH RECURSIVE n (i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < ${LIMITS.pageSize})
  INSERT INTO players (id, name, search_name, token_hash, created_at)
  SELECT 'p' || i, 'Player ' || i, 'player ' || i, i, i FROM n;
  INSERT INTO entries (
    player_id, board, generation, period, score, achieved_at, name, search_name, game_id, hinted, mistakes
  )
  SELECT id, 'yahtzee', 0, 'all', created_at % 400, created_at, name, search_name, id, 0, 1.5 FROM players;`;

const YAHTZEE = { game: 'yahtzee' };
const DROP = { game: 'drop', opponent: 'expert', computerFirst: true };

const CROSSWORD = { game: 'crossword', opponent: 'expert', computerFirst: true };
const BEGINNER = { ...CROSSWORD, opponent: 'beginner' };

type AnyGame = Game<{ options?: object; hand?: string; tilesInBag?: number }>;

const asPlayer =
  (call: Call): Prepare =>
  async (send) => ({ ...call, token: (await newPlayer(send)).token });

function nextMove({ id, version, state }: AnyGame, token: string): Call {
  const move = state.options
    ? { category: Object.keys(state.options)[0] }
    : state.hand
      ? { letter: state.hand[0], column: 1 }
      : { pass: true };
  return { path: `/v1/games/${id}/moves`, body: { version, move }, token };
}

const inGame =
  (setup: object, moves: number, call: (game: AnyGame, token: string) => Call): Prepare =>
  async (send) => {
    const { token } = await newPlayer(send);
    let game = await send<AnyGame>({ path: '/v1/games', body: setup, token });
    while (game.version < moves) game = await send(nextMove(game, token));
    return call(game, token);
  };

/** A pass, once the computer has emptied the bag: its reply is an endgame's. */
const inEndgame =
  (setup: object): Prepare =>
  async (send) => {
    const { token } = await newPlayer(send);
    let game = await send<AnyGame>({ path: '/v1/games', body: setup, token });
    while (game.state.tilesInBag && !game.finished) game = await send(nextMove(game, token));
    return game.finished ? inEndgame(setup)(send) : nextMove(game, token);
  };

const read = ({ id }: AnyGame) => ({ path: `/v1/games/${id}` });
const hint = ({ id }: AnyGame, token: string) => ({
  path: `/v1/games/${id}/hint`,
  body: {},
  token,
});
const newBoard = (): Call => ({
  path: '/v1/leaderboards',
  body: { id: crypto.randomUUID(), title: 'Maze' },
  token: OPERATOR_SECRET,
});
const score = { player: 'u42', name: 'Zoë', score: 61_250 };

/** On a new board of an app's, which has one score. */
const onOwnBoard =
  (call: (path: string, key: string) => Call): Prepare =>
  async (send) => {
    const { id, key } = await send<{ id: string; key: string }>(newBoard());
    await send({ path: `/v1/leaderboards/${id}/scores`, body: score, token: key });
    return call(`/v1/leaderboards/${id}`, key);
  };

const name = { name: 'Zoë' };

/** By route: a usual request, then any that may be the costliest. */
export const STORED: Record<string, Prepare[]> = {
  'POST /v1/players': [() => ({ path: '/v1/players', body: name })],
  'GET /v1/players/me': [asPlayer({ path: '/v1/players/me' })],
  'GET /v1/players/me/games': [
    inGame(YAHTZEE, 0, (_, token) => ({ path: '/v1/players/me/games', token })),
  ],
  'POST /v1/leaderboards': [newBoard],
  'GET /v1/leaderboards': [() => ({ path: '/v1/leaderboards', token: OPERATOR_SECRET })],
  'POST /v1/leaderboards/{board}/key': [
    onOwnBoard((path) => ({ path: `${path}/key`, body: {}, token: OPERATOR_SECRET })),
  ],
  'DELETE /v1/leaderboards/{board}': [
    onOwnBoard((path) => ({ path, method: 'DELETE', token: OPERATOR_SECRET })),
  ],
  'POST /v1/leaderboards/{board}/scores': [
    onOwnBoard((path, token) => ({
      path: `${path}/scores`,
      body: { ...score, player: 'u43' },
      token,
    })),
  ],
  // The Worker has no verifier unless its operator adds one.
  'POST /v1/leaderboards/{board}/runs': [],
  'PATCH /v1/leaderboards/{board}': [
    onOwnBoard((path) => ({ path, method: 'PATCH', body: { max: 1e6 }, token: OPERATOR_SECRET })),
  ],
  'POST /v1/leaderboards/{board}/reset': [
    onOwnBoard((path) => ({ path: `${path}/reset`, body: {}, token: OPERATOR_SECRET })),
  ],
  'GET /v1/leaderboards/{board}/export': [
    onOwnBoard((path) => ({ path: `${path}/export`, token: OPERATOR_SECRET })),
    () => ({ path: '/v1/leaderboards/yahtzee/export', token: OPERATOR_SECRET }),
  ],
  'GET /v1/leaderboards/{board}/bans': [
    onOwnBoard((path, token) => ({ path: `${path}/bans`, token })),
  ],
  'PUT /v1/leaderboards/{board}/bans/{player}': [
    onOwnBoard((path, token) => ({ path: `${path}/bans/u42`, method: 'PUT', token })),
  ],
  'DELETE /v1/leaderboards/{board}/bans/{player}': [
    async (send) => {
      const [ban] = STORED['PUT /v1/leaderboards/{board}/bans/{player}'];
      const call = await ban(send);
      await send(call);
      return { ...call, method: 'DELETE' };
    },
  ],
  'DELETE /v1/leaderboards/{board}/players/{player}': [
    onOwnBoard((path, token) => ({ path: `${path}/players/u42`, method: 'DELETE', token })),
  ],
  'PATCH /v1/players/me': [asPlayer({ path: '/v1/players/me', method: 'PATCH', body: name })],
  'DELETE /v1/players/me': [asPlayer({ path: '/v1/players/me', method: 'DELETE' })],
  'POST /v1/games': [YAHTZEE, DROP, CROSSWORD].map((body) => asPlayer({ path: '/v1/games', body })),
  'GET /v1/games/{id}': [inGame(YAHTZEE, 0, read), inGame(YAHTZEE, CATEGORIES.length, read)],
  'DELETE /v1/games/{id}': [
    inGame(YAHTZEE, 0, (game, token) => ({ ...read(game), method: 'DELETE', token })),
  ],
  'POST /v1/games/{id}/moves': [
    inGame(YAHTZEE, 0, nextMove),
    inGame(YAHTZEE, CATEGORIES.length - 1, nextMove),
    inGame(DROP, 0, nextMove),
    inGame(BEGINNER, 8, nextMove),
    inEndgame(CROSSWORD),
  ],
  'POST /v1/games/{id}/hint': [
    inGame(YAHTZEE, 0, hint),
    inGame(DROP, 0, hint),
    inGame(CROSSWORD, 4, hint),
  ],
  'GET /v1/leaderboards/{board}': [
    () => ({ path: '/v1/leaderboards/yahtzee' }),
    () => ({ path: `/v1/leaderboards/yahtzee?limit=${LIMITS.pageSize}&around=p1` }),
  ],
  'POST /v1/leaderboards/names': [asPlayer({ path: '/v1/leaderboards/names', body: {} })],
  'DELETE /v1/leaderboards/{board}/entries/{playerId}': [
    async (send) => ({
      path: `/v1/leaderboards/names/entries/${(await newPlayer(send)).id}`,
      method: 'DELETE',
      token: OPERATOR_SECRET,
    }),
  ],
  'GET /v1/operator/usage': [() => ({ path: '/v1/operator/usage', token: OPERATOR_SECRET })],
  'POST /v1/operator/prune': [
    () => ({ path: '/v1/operator/prune', body: { olderThanDays: 90 }, token: OPERATOR_SECRET }),
  ],
  'GET /embed/{board}': [() => ({ path: '/embed/yahtzee' })],
  'GET /badge/{file}': [() => ({ path: '/badge/yahtzee.svg' })],
};
