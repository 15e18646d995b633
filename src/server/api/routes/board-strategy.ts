import { z } from '@hono/zod-openapi';
import { LIMITS, MAX_SEED } from '../../../engines/common/index.ts';
import {
  chooseMove,
  inferRack,
  LEVELS,
  rankMoves,
  simulate,
  solveEndgame,
  solvePreEndgame,
} from '../../../engines/crossword/index.ts';
import {
  chosenMove,
  endgame,
  inferredRack,
  preEndgame,
  ranking,
  simulation,
} from '../answers/board-strategy.ts';
import {
  EXAMPLE_CGP,
  include,
  nodes,
  otherRack,
  position,
  solvePosition,
} from '../board-request.ts';
import { LARGE_BODY } from '../body-limits.ts';
import * as field from '../fields.ts';
import { operation } from '../operation.ts';
import { answers, jsonBody, router } from '../router.ts';

const shared = { method: 'post', bodyLimit: LARGE_BODY, tags: ['Board'] as string[] } as const;

const EXAMPLE_ENDGAME =
  '15/1D12v/1WAGE9I/PAXES4A4T/1U1SKEERiNG1C1I/OM1TYND2N2O1A/U8U2V1T/T2POOJA1LIVEDO/W3FRAILS1IN1R/I4DITA2NTH1/N3ZOL4Y3/GORE7L3/1FERBAM8/6ASCRIBE2/15 EEEIOQU/ 334/410 0';
const EXAMPLE_PRE_ENDGAME =
  '3SAVIOR6/3U11/3R11/3T11/3A11/3X5K2F2/3E5L2L2/WARDEN1MOUTHY1D/1R3ALOFT1OI1U/1BE2N3Z1AN1L/Q1CONGED1YEGG1I/UNCIA6I2A/O1E7PERNS/T4BeHOVeS3/E3AIDOI6 EIIRSTT/ 316/342 0';
const DEFAULT_ROLLOUTS = 300;
const DEFAULT_SAMPLES = 1_000;
const DEFAULT_PRE_ENDGAME_NODES = 30_000;
/** In the units of `COST`. Late in a game rollouts are slow, and a simulation then makes fewer. */
const SIMULATION_WORK = 230_000_000;

const seed = z.int().min(0).max(MAX_SEED).optional().describe('Makes the answer repeatable.');

const limit = (description: string) =>
  z.int().min(1).max(LIMITS.simulatedMoves).optional().describe(description);

const analyseBody = position
  .extend({ limit: field.bodyPage.limit })
  .openapi({ example: { cgp: EXAMPLE_CGP, limit: 3 } });

const simulateBody = position
  .extend({
    otherRack,
    include,
    limit: limit('How many of the best moves to list; 10 by default.'),
    candidates: limit(
      'How many of the best moves by equity to start with. By default it grows with `rollouts`, and as the bag empties.',
    ),
    rollouts: z
      .int()
      .min(1)
      .max(LIMITS.requestRollouts)
      .default(DEFAULT_ROLLOUTS)
      .describe('The most in all, shared among the moves. Each gets at least two.'),
    plies: z
      .int()
      .min(1)
      .max(LIMITS.plies)
      .optional()
      .describe(
        'How many turns a rollout plays after the move: by default 2, or with 14 tiles or fewer in the bag, until it is empty.',
      ),
    seed,
  })
  .openapi({ example: { cgp: EXAMPLE_CGP, limit: 3, rollouts: 30, seed: 1 } });

const inferBody = position
  .extend({
    otherRack,
    limit: limit('How many of the likeliest leaves to list; 10 by default.'),
    samples: z
      .int()
      .min(1)
      .max(LIMITS.requestSamples)
      .default(DEFAULT_SAMPLES)
      .describe('How many racks to try.'),
    seed,
  })
  .openapi({
    example: { cgp: EXAMPLE_CGP, lastMove: { at: '8H', word: 'ALMAHS' }, limit: 3, seed: 1 },
  });

const preEndgameBody = position
  .extend({
    otherRack,
    include,
    limit: limit('How many of the best moves to list; 10 by default.'),
    nodes: nodes.default(DEFAULT_PRE_ENDGAME_NODES).describe('The most positions to search.'),
  })
  .openapi({ example: { cgp: EXAMPLE_PRE_ENDGAME, limit: 2 } });

/** Each move that is listed gets its line even when no nodes are left, so a request keeps so many back for it. */
const NODES_A_LINE = 1_000;

const endgameBody = position
  .extend({
    include,
    limit: z
      .int()
      .min(1)
      .max(LIMITS.requestEndgameMoves)
      .optional()
      .describe('How many of the best moves to solve and list; 1 by default.'),
    nodes: nodes.describe(
      'The most positions to search. With many moves to list, it may search fewer.',
    ),
  })
  .openapi({ example: { cgp: EXAMPLE_ENDGAME } });

const moveBody = position
  .extend({
    level: field.choice(LEVELS).optional().describe('`expert` by default.'),
    seed,
  })
  .openapi({ example: { cgp: EXAMPLE_CGP, level: 'casual', seed: 1 } });

export const boardStrategyRoutes = router()
  .openapi(
    operation({
      ...shared,
      operationId: 'analyseBoard',
      path: '/v1/board/analyse',
      summary: 'The best moves by equity, exchanges among them',
      request: jsonBody(analyseBody),
      responses: answers('The moves, best first, and the unseen tiles.', ranking),
    }),
    async (c) => c.json(await solvePosition(c, c.req.valid('json'), rankMoves), 200),
  )
  .openapi(
    operation({
      ...shared,
      operationId: 'simulateBoard',
      path: '/v1/board/simulate',
      summary: "Each leading move's chance of winning",
      description: 'The scores are those of `cgp`, and level with a `board`.',
      request: jsonBody(simulateBody),
      responses: answers('The moves, by their chance of winning.', simulation),
    }),
    async (c) => {
      const body = { ...c.req.valid('json'), mostWork: SIMULATION_WORK };
      return c.json(await solvePosition(c, body, simulate), 200);
    },
  )
  .openapi(
    operation({
      ...shared,
      operationId: 'inferBoardRack',
      path: '/v1/board/infer',
      summary: 'What the opponent is likely to have kept',
      description: 'It needs their last move, as `lastMove` or as the option `lm` of `cgp`.',
      request: jsonBody(inferBody),
      responses: answers('The chance of each tile, and the likeliest leaves.', inferredRack),
    }),
    async (c) => c.json(await solvePosition(c, c.req.valid('json'), inferRack), 200),
  )
  .openapi(
    operation({
      ...shared,
      operationId: 'solveBoardPreEndgame',
      path: '/v1/board/pre-endgame',
      summary: 'Each move against each draw, with one to four tiles in the bag',
      description: 'The scores are those of `cgp`, and level with a `board`.',
      request: jsonBody(preEndgameBody),
      responses: answers('The best moves, and what is proved of them.', preEndgame),
    }),
    async (c) => c.json(await solvePosition(c, c.req.valid('json'), solvePreEndgame), 200),
  )
  .openapi(
    operation({
      ...shared,
      operationId: 'solveBoardEndgame',
      path: '/v1/board/endgame',
      summary: 'Best play for both sides once the bag is empty',
      request: jsonBody(endgameBody),
      responses: answers('The best moves and lines that were found, and what is proved.', endgame),
    }),
    async (c) => {
      const body = c.req.valid('json');
      const furtherLines = (body.limit ?? 1) - 1 + (body.include?.length ?? 0);
      const nodes = Math.min(body.nodes, LIMITS.requestNodes - NODES_A_LINE * furtherLines);
      return c.json(await solvePosition(c, { ...body, nodes }, solveEndgame), 200);
    },
  )
  .openapi(
    operation({
      ...shared,
      operationId: 'chooseBoardMove',
      path: '/v1/board/move',
      summary: "A computer player's move",
      request: jsonBody(moveBody),
      responses: answers('The move.', chosenMove),
    }),
    async (c) => c.json(await solvePosition(c, c.req.valid('json'), chooseMove), 200),
  );
