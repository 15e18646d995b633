/** What the routes of the crossword board answer with. */
import { z } from '@hono/zod-openapi';
import * as field from '../solver-fields.ts';

export const remarks = () => ({
  lexicon: z
    .string()
    .optional()
    .describe('The lexicon that stood in for the one that the game names.'),
  warnings: field.warnings(),
});

const formedWord = () =>
  z.object({ word: z.string(), score: z.int(), common: field.common() }).openapi('FormedWord');

const placedTile = () =>
  z.object({ row: z.int(), column: z.int(), tile: z.string() }).openapi('PlacedTile');

export const move = () =>
  z
    .object({
      at: field.at,
      word: z.string().describe('The whole word. Lower case marks a blank.'),
      score: z.int(),
      words: z
        .array(formedWord())
        .describe('Every word formed, the main one first. With any bonus they make up `score`.'),
      common: z.boolean().describe('Whether they are all everyday words.'),
      tiles: z.array(placedTile()).describe('The new tiles.'),
      leave: z.string().nullable().describe('What stays on the rack; null if no rack was given.'),
    })
    .openapi('BoardMove');

const exchange = () =>
  z.object({ exchange: z.string(), score: z.literal(0), leave: z.string() }).openapi('Exchange');

const pass = () =>
  z.object({ pass: z.literal(true), score: z.literal(0), leave: z.string() }).openapi('Pass');

/** A play, an exchange or a pass, each with these fields too. */
export const anyMove = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.union([move().extend(shape), exchange().extend(shape), pass().extend(shape)]);

export const equity = () =>
  z.number().describe('The score plus the worth of the tiles kept, in points of final spread.');

export const rankedMove = () => anyMove({ equity: equity() }).openapi('RankedMove');

export const movePage = () =>
  z
    .object({ total: z.int(), moves: z.array(move()), next: field.next, ...remarks() })
    .openapi('BoardMovePage');

export const invalidWords = () =>
  z.array(z.string()).describe('The words formed that the lexicon lacks.');

export const checkedPlay = () =>
  move()
    .extend({ valid: z.boolean(), invalidWords: invalidWords(), ...remarks() })
    .openapi('CheckedPlay');
