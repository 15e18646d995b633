import { z } from '@hono/zod-openapi';
import { grouped, LIMITS } from '../../../engines/common/index.ts';
import { reportScore, sendScore } from '../../leaderboards/reports.ts';
import { finishRun, startRun } from '../../leaderboards/runs.ts';
import { refusal } from '../../reasons.ts';
import { SCORE_BODY, SMALL_BODY } from '../body-limits.ts';
import * as field from '../fields.ts';
import { asSender, noFields } from '../guards.ts';
import { ownBoard, plainText, playerId } from '../leaderboard-fields.ts';
import { operation } from '../operation.ts';
import { answers, FAILURES, json, jsonBody, router } from '../router.ts';
import { because } from '../schema-errors.ts';

const tags = ['Leaderboards'];

/** Apps often number their players and their matches. */
const idOrNumber = (text: z.ZodString) =>
  z.union(
    [text, z.int().transform(String)],
    because('unexpected', {
      wanted: `text of 1 to ${LIMITS.appPlayerId} characters, or a whole number`,
    }),
  );

function isSmall(metadata: object): boolean {
  try {
    return JSON.stringify(metadata).length <= LIMITS.metadata;
  } catch {
    // It is nested so deeply that the stack ran out.
    return false;
  }
}

const scoreBody = z
  .strictObject({
    player: idOrNumber(playerId).describe(
      "With a key: the app's own id for the player. Anyone can see it.",
    ),
    name: z
      .union([z.string(), z.number().transform(String), z.null()])
      .describe(
        'With a key: it replaces the one sent before. One that cannot be shown is shortened or left out.',
      ),
    score: z.number().describe('A time is in milliseconds.'),
    id: idOrNumber(plainText(LIMITS.appPlayerId).min(1)).describe(
      "Of this report. Each id counts once for each of a board's players.",
    ),
    run: field.shortText.describe('On a verified board, in place of a score.'),
    inputs: z.unknown().describe("Any JSON, which the board's verifier replays."),
    metadata: z
      .record(z.string(), z.unknown(), because('unexpected', { wanted: 'an object' }))
      .refine(
        isSmall,
        because('unexpected', { wanted: `at most ${grouped(LIMITS.metadata)} characters of JSON` }),
      )
      .describe('It comes back with the entry. Anyone can see it.'),
  })
  .partial()
  .openapi('ReportedScore', { example: { player: 'u42', name: 'Zoë', score: 61_250 } });

type Body = z.infer<typeof scoreBody>;

const WANTED = {
  player: "the app's own id for the player",
  score: 'a number',
  run: 'the id of a run',
  inputs: 'what the verifier replays',
};

/** The body, once it is known to have just the fields that this kind of board takes. */
function fieldsOf<Needed extends keyof typeof WANTED>(
  body: Body,
  needed: Needed[],
  optional: (keyof Body)[],
) {
  const fields: string[] = [...needed, ...optional, 'metadata'];
  const stray = Object.keys(body).find((name) => !fields.includes(name));
  if (stray) throw refusal(stray, 'field_not_taken', { fields });
  const missing = needed.find((name) => body[name] === undefined);
  if (missing) throw refusal(missing, 'missing', { wanted: WANTED[missing] });
  const metadata = body.metadata ? JSON.stringify(body.metadata) : undefined;
  return { ...(body as Omit<Body, 'metadata'> & Required<Pick<Body, Needed>>), metadata };
}

const byId = { params: z.object({ board: ownBoard }) };

const standing = () =>
  z
    .object({
      rank: z.int(),
      best: z.number().describe("The player's score of all time, by the board's `scoring`."),
      display: z.string().describe('`best`, as the board shows it.'),
      score: z.number().optional().describe('What the verifier gave this run.'),
      banned: z.boolean().optional().describe('Set if the entry is hidden by a ban.'),
      name: z
        .string()
        .optional()
        .describe('The name that is shown, if it is not the one that was sent.'),
      warnings: field.warnings(),
    })
    .openapi('Standing');

const run = () =>
  z
    .object({
      run: z.string().describe('Send it with the inputs, once.'),
      seed: z.int().describe('From 0 to 4,294,967,295.'),
      expiresAt: z.iso.datetime(),
    })
    .openapi('Run');

export const reportRoutes = router()
  .openapi(
    operation({
      operationId: 'reportScore',
      method: 'post',
      path: '/v1/leaderboards/{board}/scores',
      bodyLimit: SCORE_BODY,
      tags,
      summary: 'Send a score',
      description:
        'An app sends `{ player, name, score }` with its key. Where `writers` is `players`, each sends `{ score }` with their token; on a verified board, `{ run, inputs }`.',
      ...asSender,
      request: { ...byId, ...jsonBody(scoreBody) },
      responses: answers('Where the player stands, of all time.', standing),
    }),
    async (c) => {
      const [{ store }, { board, player }, body] = [c.env, c.var.sender, c.req.valid('json')];
      if (!player) {
        const report = fieldsOf(body, ['player', 'score'], ['name', 'id']);
        return c.json(await reportScore(store, board, report), 200);
      }
      const standing =
        board.source === 'verified'
          ? finishRun(c.env, board, player.id, fieldsOf(body, ['run', 'inputs'], []))
          : sendScore(store, board, player.id, fieldsOf(body, ['score'], ['id']));
      return c.json(await standing, 200);
    },
  )
  .openapi(
    operation({
      operationId: 'startRun',
      method: 'post',
      path: '/v1/leaderboards/{board}/runs',
      bodyLimit: SMALL_BODY,
      tags,
      summary: 'Start a run on a verified board',
      security: [{ player: [] }],
      middleware: [...asSender.middleware, noFields] as const,
      request: byId,
      responses: { 201: json('Play the game from this seed.', run), ...FAILURES },
    }),
    async (c) => {
      const { board, player } = c.var.sender;
      if (!player || board.source !== 'verified') throw refusal('board', 'board_not_verified');
      return c.json(await startRun(c.env.store, board, player.id), 201);
    },
  );
