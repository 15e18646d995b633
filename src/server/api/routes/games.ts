import { z } from '@hono/zod-openapi';
import { GAMES } from '../../play/registry.ts';
import { createGame, playMove, readGame, takeHint } from '../../play/stored-games.ts';
import { SMALL_BODY } from '../body-limits.ts';
import * as field from '../fields.ts';
import { asPlayer, noFields, playerIfAny } from '../guards.ts';
import { operation } from '../operation.ts';
import { answers, FAILURES, json, jsonBody, router } from '../router.ts';

const tags = ['Games'];

const byId = { params: z.object({ id: field.shortText }) };

const definitions = Object.values(GAMES);

type Setup = (typeof definitions)[number]['schemas']['setup'];
const setups = definitions.map(({ schemas }) => schemas.setup) as [Setup, ...Setup[]];

/** The game's name is read in any case, as other choices are. */
const withPlainName = (body: z.input<Setup>) =>
  typeof body?.game === 'string' ? { ...body, game: body.game.trim().toLowerCase() } : body;

const setupBody = z
  .preprocess(withPlainName, z.discriminatedUnion('game', setups))
  .openapi('GameSetup', { example: { game: 'yahtzee' } });

type Move = z.input<(typeof definitions)[number]['schemas']['move']>;
type FieldOf<Each> = Each extends unknown ? keyof Each : never;
/** TypeScript lets a union's members mix their fields, unless each rules the others' out. */
type Unmixed<Each> = Each extends unknown
  ? Each & { [Field in Exclude<FieldOf<Move>, keyof Each>]?: never }
  : never;

const anyMove = z.union(
  definitions.map(({ schemas }) => schemas.move),
  definitions.map(({ moveHelp }) => moveHelp).join('; '),
) as z.ZodType<unknown, Unmixed<Move>>;

const moveBody = z
  .strictObject({
    version: z.int().min(0).describe("The game's `version` as you last saw it."),
    move: anyMove.openapi('GameMove'),
  })
  .openapi({ example: { version: 0, move: { category: 'chance' } } });

export const gameSchema = z.union(definitions.map(({ answer }) => answer)).openapi('Game');
export const hintSchema = z.union(definitions.map(({ schemas }) => schemas.hint)).openapi('Hint');

export const gameRoutes = router()
  .openapi(
    operation({
      operationId: 'createGame',
      method: 'post',
      path: '/v1/games',
      bodyLimit: SMALL_BODY,
      tags,
      summary: 'Start a game',
      ...asPlayer,
      request: jsonBody(setupBody),
      responses: { 201: json('The game, with you to move.', gameSchema), ...FAILURES },
    }),
    async (c) => c.json(await createGame(c.env, c.var.player, c.req.valid('json')), 201),
  )
  .openapi(
    operation({
      operationId: 'getGame',
      method: 'get',
      path: '/v1/games/{id}',
      tags,
      summary: 'A game, to resume or to replay',
      description:
        "It needs no token. With its own player's, it also shows what only they may see.",
      request: { ...byId, query: z.strictObject({}) },
      responses: answers('The game, with every roll and move so far.', gameSchema),
    }),
    async (c) =>
      c.json(await readGame(c.env.store, c.req.valid('param').id, await playerIfAny(c)), 200),
  )
  .openapi(
    operation({
      operationId: 'playMove',
      method: 'post',
      path: '/v1/games/{id}/moves',
      bodyLimit: SMALL_BODY,
      tags,
      summary: 'Make a move',
      description: 'A stale `version` gets 409, so a move that is sent twice is applied once.',
      ...asPlayer,
      request: { ...byId, ...jsonBody(moveBody) },
      responses: answers("The game after the move and the computer's reply.", gameSchema),
    }),
    async (c) => {
      const { id } = c.req.valid('param');
      const game = await playMove(c.env, c.var.player, id, c.req.valid('json'));
      if (game.finished) console.log({ event: 'game_finished', game: game.game, gameId: id });
      return c.json(game, 200);
    },
  )
  .openapi(
    operation({
      operationId: 'takeHint',
      method: 'post',
      path: '/v1/games/{id}/hint',
      bodyLimit: SMALL_BODY,
      tags,
      summary: 'Ask the solver, and have the game marked as hinted',
      security: asPlayer.security,
      middleware: [...asPlayer.middleware, noFields] as const,
      request: byId,
      responses: answers("The game's choices, best first.", hintSchema),
    }),
    async (c) => c.json(await takeHint(c.env, c.var.player, c.req.valid('param').id), 200),
  );
