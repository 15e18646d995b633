/** The stored-game routes, narrowed to each kind of game's own types. */
import type { InferRequestType, InferResponseType } from 'hono/client';
// biome-ignore lint/style/noRestrictedImports: only types, which the routes cannot tell apart by game
import type { GameName, HintOf, MoveOf, SetupOf } from '../../server/play/registry.ts';
import { api, failureOf, read } from '../shell/api.ts';
import { currentPlayer, ensurePlayer, type Player, signedBy } from './player.ts';
import { type OnWait, retry } from './retry.ts';

const { games } = api.v1;
const byId = games[':id'];
const ownGames = api.v1.players.me.games;

export type Game = InferResponseType<typeof byId.$get, 200>;
export type ListedGame = InferResponseType<typeof ownGames.$get, 200>['games'][number];

export type Kind = GameName;
export type GameOf<K extends Kind> = Game & { game: K };
export type Setup<K extends Kind> = SetupOf<K>;
export type Move<K extends Kind> = MoveOf<K>;
export type Hint<K extends Kind> = HintOf<K>;

/** Whether two setups, or two moves, are the same. */
export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** It is signed where it can be, since a rack shows only to its own player. */
export function fetchGame(id: string, onWait?: OnWait): Promise<Game> {
  const player = currentPlayer();
  const request = { param: { id }, query: {} };
  return retry(() => byId.$get(request, player && signedBy(player)), onWait);
}

export const listGames = (player: Player, query: InferRequestType<typeof ownGames.$get>['query']) =>
  read(ownGames.$get({ query }, signedBy(player)));

/** However often it is sent with one `key`, it makes one game. */
export async function createGame<K extends Kind>(
  player: Player,
  json: Setup<K>,
  key: string,
  onWait: OnWait,
) {
  const headers = { ...signedBy(player).headers, 'Idempotency-Key': key };
  return (await retry(() => games.$post({ json }, { headers }), onWait)) as GameOf<K>;
}

/** What became of a game that was to be discarded. One that has been finished is kept. */
export type Departure = 'discarded' | 'finished';

export async function discardGame(player: Player, id: string, onWait?: OnWait): Promise<Departure> {
  try {
    await retry(() => byId.$delete({ param: { id } }, signedBy(player)), onWait);
  } catch (error) {
    const { status } = failureOf(error);
    if (status === 409) return 'finished';
    // It is gone already if it has expired, or if only the answer to an earlier try was lost.
    if (status !== 404) throw error;
  }
  return 'discarded';
}

export async function sendMove<K extends Kind>(game: GameOf<K>, move: Move<K>, onWait: OnWait) {
  const signed = signedBy(await ensurePlayer());
  const request = { param: { id: game.id }, json: { version: game.version, move } };
  const send = () => byId.moves.$post(request, signed);
  return (await retry(send, onWait)) as GameOf<K>;
}

export async function fetchHint<K extends Kind>({ id }: GameOf<K>, onWait: OnWait) {
  const signed = signedBy(await ensurePlayer());
  const send = () => byId.hint.$post({ param: { id } }, signed);
  return (await retry(send, onWait)) as Hint<K>;
}
