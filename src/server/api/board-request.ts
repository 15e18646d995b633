/** What the routes of the crossword board share: a position's fields, and the choice of its lexicon. */
import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { LIMITS, type Warned } from '../../engines/common/index.ts';
import {
  type GamePosition,
  type Language,
  languageOfCgp,
  lexiconNameFor,
  PRESETS,
  parseBoard,
  parseCgp,
  RACK_SIZE,
  STANDARD_LAYOUT,
  tileSetNameOf,
  withOtherRack,
  withStandIn,
} from '../../engines/crossword/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import { refusal } from '../reasons.ts';
import { because } from './schema-errors.ts';
import type { ApiEnv } from './services.ts';
import * as field from './solver-fields.ts';
import { solve } from './work.ts';

export const EXAMPLE_CGP = '15/15/15/15/15/15/15/7ALMAHS2/15/15/15/15/15/15/15 ARFOAUS/ 0/30 0';

const layout = z
  .strictObject({
    premiums: field
      .list(field.shortText, LIMITS.boardSide)
      .default([...STANDARD_LAYOUT.premiums])
      .describe(
        'Rows: `.` is plain; `d`, `t`, `q` multiply a letter, and `D`, `T`, `Q` a word. The standard ones by default.',
      ),
    bonus: z.int().default(STANDARD_LAYOUT.bonus).describe('For playing seven tiles at once.'),
  })
  .openapi('BoardLayout', {
    description: 'A board other than the standard one: square, with an odd side.',
  })
  .optional();

export const preset = field
  .choice(PRESETS)
  .openapi('Preset', {
    description:
      'Sets the rules, the squares, the bonus and the tiles. A `layout` or a `tileSet` overrules its part.',
  })
  .optional();

export const gameOptions = z.strictObject({
  preset,
  layout,
  lexicon: field.lexicon,
  dictionary: field.dictionary,
  tileSet: field.tileSet,
});

const play = { at: field.at, word: field.shortText };
const pass = z.object({ pass: z.literal(true) });

const lastMove = z
  .union(
    [z.object(play), z.object({ exchange: z.int().min(1).max(RACK_SIZE) }), pass],
    because('unexpected', { wanted: '{ at, word }, { exchange: 3 } or { pass: true }' }),
  )
  .openapi('LastMove', {
    description:
      "The opponent's, which a simulation and an inference read. A play has `.` for each tile that was already there, and an exchange has a count. By default it is the option `lm` of `cgp`.",
  })
  .optional();

export const otherRack = field.shortText
  .optional()
  .describe('Tiles that are known to be on the other rack; by default the second rack of `cgp`.');

export const position = z.strictObject({
  board: field
    .list(field.shortText, 2 * LIMITS.boardSide + 2)
    .optional()
    .describe('Rows, top first. `.` is an empty square, and lower case marks a blank.'),
  cgp: z.string().optional().describe('A CGP position, in place of `board`.'),
  rack: field.rack.optional().describe('Up to seven tiles; by default the first rack of `cgp`.'),
  lastMove,
  ...gameOptions.shape,
});

export const include = field
  .list(
    z
      .union(
        [z.object(play), z.object({ exchange: field.shortText }), pass],
        because('unexpected', { wanted: "{ at, word }, { exchange: 'UVW' } or { pass: true }" }),
      )
      .openapi('IncludedMove'),
    LIMITS.includedMoves,
  )
  .optional()
  .describe('Moves to weigh and list whatever their rank.');

/** Enough for the endgames of most games, with room left in a request's budget. */
const DEFAULT_NODES = 10_000;

export const nodes = z.int().min(1).max(LIMITS.requestNodes).default(DEFAULT_NODES);

/** Solves with the lexicon that the request asks for, or else the one that suits the game's language. */
export async function solveGame<Body extends z.output<typeof gameOptions>, Answer extends Warned>(
  c: Context<ApiEnv>,
  body: Body,
  language: Language,
  solver: (lexicon: Lexicon, options: Body) => Answer,
) {
  const offered = c.env.data.manifest.lexicons.map(({ name }) => name);
  const isChosen = body.lexicon !== undefined || body.dictionary !== undefined;
  const suited = isChosen ? undefined : lexiconNameFor(language, offered);
  const tileSet = body.tileSet ?? (body.dictionary && tileSetNameOf(language));
  const answer = await solve(c, { ...body, lexicon: body.lexicon ?? suited, tileSet }, solver);
  return withStandIn(answer, language, suited);
}

/** `solveGame` for a body with a position, in which `rack` is the mover's. */
export function solvePosition<
  Body extends z.output<typeof position> & { otherRack?: string },
  Answer extends Warned,
>(
  c: Context<ApiEnv>,
  body: Body,
  solver: (lexicon: Lexicon, position: GamePosition, options: Body) => Answer,
) {
  const written = readPosition(body);
  const read = body.otherRack === undefined ? written : withOtherRack(written, body.otherRack);
  read.racks[0] = body.rack ?? read.racks[0];
  read.lastMove = body.lastMove ?? read.lastMove;
  const language = languageOfCgp({ options: read.options ?? [] });
  return solveGame(c, body, language, (lexicon, options) => solver(lexicon, read, options));
}

function readPosition(body: z.output<typeof position>): GamePosition {
  const { board, cgp } = body;
  if (cgp === undefined && board !== undefined)
    return { board: parseBoard(board, body), racks: ['', ''] };
  if (cgp !== undefined && board === undefined) return parseCgp(cgp, body);
  throw refusal('board', 'board_or_cgp');
}
