/** What the Word Drop routes answer with, alone and within a stored game. */
import { z } from '@hono/zod-openapi';

const words = z.array(
  z.object({
    word: z.string(),
    points: z.int(),
    cells: z.array(z.object({ row: z.int(), column: z.int() })).describe('In reading order.'),
  }),
);

export const scoredDrop = z.object({ letter: z.string(), column: z.int(), score: z.int(), words });

export const analysis = z.object({
  exact: z.boolean().describe('Whether the search reached the end, so that margins are certain.'),
  moves: z.array(
    scoredDrop.extend({
      margin: z.number().describe('The lead to be gained from here on, `score` included.'),
      reply: scoredDrop.nullable().describe('The answer that the expert expects.'),
    }),
  ),
});

export const dropScore = z.object({ score: z.int(), words, grid: z.array(z.string()) });
