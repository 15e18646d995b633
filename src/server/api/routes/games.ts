import { z } from '@hono/zod-openapi';
import { InputError } from '../../../engines/common/errors.ts';
import { PLAYERS } from '../../../engines/drop/players.ts';
import { DICE } from '../../../engines/yahtzee/dice.ts';
import { createGame, playMove, readGame, takeHint } from '../../play/stored-games.ts';
import { gameSchema, hintSchema } from '../answers/game.ts';
import { SMALL_BODY } from '../body-limits.ts';
import * as field from '../fields.ts';
import { asPlayer, noFields } from '../guards.ts';
import { operation } from '../operation.ts';
import { answers, FAILURES, json, jsonBody, router } from '../router.ts';

const tags = ['Games'];

const byId = { params: z.object({ id: field.shortText }) };

const setupBody = z
  .strictObject({
    game: field.choice(['yahtzee', 'drop']),
    opponent: field.choice(PLAYERS).optional().describe('For `drop`. Only `expert` is ranked.'),
    computerFirst: z.boolean().optional().describe('For `drop`.'),
  })
  .openapi({ example: { game: 'yahtzee' } });

const moveBody = z
  .strictObject({
    version: z.int().min(0).describe("The game's `version` as you last saw it."),
    move: z
      .strictObject({
        keep: field.list(z.int(), DICE).optional(),
        category: field.shortText.optional(),
        letter: field.shortText.optional(),
        column: z.int().optional(),
      })
      .describe('Yahtzee: `{ keep }` or `{ category }`. Word Drop: `{ letter, column }`.'),
  })
  .openapi({ example: { version: 0, move: { category: 'chance' } } });

function parseSetup({ game, ...drop }: z.infer<typeof setupBody>) {
  if (game === 'yahtzee') {
    const [stray] = Object.keys(drop);
    if (stray) throw new InputError(stray, 'Yahtzee is played alone');
    return { game };
  }
  const { opponent, computerFirst = false } = drop;
  if (!opponent) throw new InputError('opponent', `missing; expected ${PLAYERS.join(', ')}`);
  return { game, opponent, computerFirst };
}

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
    async (c) =>
      c.json(await createGame(c.env, c.var.player, parseSetup(c.req.valid('json'))), 201),
  )
  .openapi(
    operation({
      operationId: 'getGame',
      method: 'get',
      path: '/v1/games/{id}',
      tags,
      summary: 'A game, to resume or to replay',
      request: { ...byId, query: z.strictObject({}) },
      responses: answers('The game, with every roll and move so far.', gameSchema),
    }),
    async (c) => c.json(await readGame(c.env.store, c.req.valid('param').id), 200),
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
      responses: answers("Yahtzee's choices or Word Drop's moves, best first.", hintSchema),
    }),
    async (c) => c.json(await takeHint(c.env, c.var.player, c.req.valid('param').id), 200),
  );
