/** Middleware that checks a request's token, rate and stray input before its handler runs. */

import type { Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import { timingSafeEqual } from 'hono/utils/buffer';
import { boardWith, isKey, type OpenedBoard } from '../leaderboards/access.ts';
import { leaderboardNamed } from '../leaderboards/leaderboards.ts';
import { intakeOf } from '../leaderboards/own-boards.ts';
import { assertUnderCap } from '../limits/daily-writes.ts';
import { findPlayer, type Player, playerWith } from '../players/players.ts';
import { refusal } from '../reasons.ts';
import { Refusal } from '../refusal.ts';
import { admit, rateLimited } from './admission.ts';
import type { ApiEnv } from './services.ts';

/** For a POST that takes no input. As on every route, an unknown field is an error. */
export const noFields = createMiddleware<ApiEnv>(async (c, next) => {
  if (!/^\s*(\{\s*\}\s*)?$/.test(await c.req.text())) {
    throw refusal('body', 'takes_no_fields');
  }
  await next();
});

/** Reading and deleting are never capped. */
const isCapped = (c: Context) => ['POST', 'PUT', 'PATCH'].includes(c.req.method);

async function signedInPlayer(c: Context<ApiEnv>): Promise<Player> {
  const { store } = c.env;
  const { writesToday, ...player } = await playerWith(store, bearerToken(c));
  if (isCapped(c)) assertUnderCap(store, 'playerWrites', writesToday);
  return player;
}

async function assertOperator(c: Context<ApiEnv>): Promise<void> {
  await admit(c, 'sign-ins');
  const { operatorSecret } = c.env;
  if (!operatorSecret) {
    throw new Refusal('forbidden', 'Authorization', 'no_secret_set');
  }
  if (!(await timingSafeEqual(operatorSecret, bearerToken(c)))) {
    throw new Refusal('unauthorized', 'Authorization', 'wrong_secret');
  }
}

const boardIdOf = (c: Context) => `${c.req.param('board')}`.toLowerCase();

/**
 * Apps that are hosted on Workers all come from one address, so each is limited by its board. A
 * wrong key counts against its address, and cannot use up a board's allowance.
 */
async function openedByKey(c: Context<ApiEnv>) {
  const board = await boardWith(c.env, bearerToken(c), boardIdOf(c)).catch(async (error) => {
    await admit(c, 'writes');
    throw error;
  });
  await admit(c, 'reports', board.id);
  if (isCapped(c)) assertUnderCap(c.env.store, 'keyWrites', board.writesToday);
  return board;
}

async function openedByOperator(c: Context<ApiEnv>): Promise<OpenedBoard> {
  await assertOperator(c);
  return leaderboardNamed(c.env, boardIdOf(c));
}

/** Who sends a score: an app with its key, or a player with their token. */
export type Sender =
  | { board: OpenedBoard & { keyHash: string }; player?: undefined }
  | { board: OpenedBoard; player: Player };

/** Refuses a board that takes no scores for now. */
function takingScores<Board extends OpenedBoard>(c: Context<ApiEnv>, board: Board): Board {
  const [{ source }, intake] = [board, intakeOf(c.env, board)];
  if (source === 'server') throw new Refusal('forbidden', 'board', 'board_takes_no_scores');
  if (source === intake) return board;
  throw new Refusal('conflict', 'board', 'board_of_other_source', { source, intake });
}

async function appAsSender(c: Context<ApiEnv>): Promise<Sender> {
  const board = takingScores(c, await openedByKey(c));
  if (board.source === 'reported') return { board };
  throw new Refusal('forbidden', 'Authorization', 'board_needs_token');
}

async function playerAsSender(c: Context<ApiEnv>): Promise<Sender> {
  await admit(c, 'writes');
  const board = takingScores(c, await leaderboardNamed(c.env, boardIdOf(c)));
  if (board.source !== 'reported') return { board, player: await signedInPlayer(c) };
  throw new Refusal('unauthorized', 'Authorization', 'board_needs_key');
}

/** Middleware that gives the handler what `check` finds, as `c.var[name]`. */
const providing = <Name extends string, Value>(
  name: Name,
  check: (c: Context<ApiEnv>) => Promise<Value>,
) =>
  createMiddleware<ApiEnv & { Variables: Record<Name, Value> }>(async (c, next) => {
    const context: Context = c;
    context.set(name, await check(context));
    await next();
  });

const operatorOnly = createMiddleware<ApiEnv>(async (c, next) => {
  await assertOperator(c);
  await next();
});

/** The `security` and `middleware` of a player's route. Its handler has `c.var.player`. */
export const asPlayer = {
  security: [{ player: [] }],
  middleware: [
    rateLimited('writes'),
    providing('player', signedInPlayer),
  ] as const satisfies unknown[],
};

export const asOperator = {
  security: [{ operator: [] }],
  middleware: [operatorOnly] as const satisfies unknown[],
};

/** For the board that the path names. Its handler has `c.var.board`. */
export const asApp = {
  security: [{ app: [] }],
  middleware: [providing('board', openedByKey)] as const satisfies unknown[],
};

/** For the operator, or the app whose board the path names. Its handler has `c.var.board`. */
export const asModerator = {
  security: [{ operator: [] }, { app: [] }] as Record<string, string[]>[],
  middleware: [
    providing('board', (c) => (isKey(tokenIn(c) ?? '') ? openedByKey(c) : openedByOperator(c))),
  ] as const satisfies unknown[],
};

/** For whoever may write scores on the board that the path names. Its handler has `c.var.sender`. */
export const asSender = {
  security: [{ app: [] }, { player: [] }] as Record<string, string[]>[],
  middleware: [
    providing('sender', (c) => (isKey(bearerToken(c)) ? appAsSender(c) : playerAsSender(c))),
  ] as const satisfies unknown[],
};

/** For a route that anyone may read. A token that is no player's counts as none. */
export async function playerIfAny(c: Context<ApiEnv>): Promise<Player | undefined> {
  const token = tokenIn(c);
  return token ? findPlayer(c.env.store, token) : undefined;
}

const tokenIn = (c: Context) => c.req.header('Authorization')?.match(/^Bearer +(.+)$/i)?.[1];

function bearerToken(c: Context): string {
  const token = tokenIn(c);
  if (token) return token;
  throw new Refusal('unauthorized', 'Authorization', 'no_token');
}
