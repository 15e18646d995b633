import { z } from '@hono/zod-openapi';
import { TILE_SET_NAMES, tileSetNamed } from '../../../engines/tiles/index.ts';
import { queryRoute } from '../query-route.ts';
import { answers } from '../router.ts';

const lexicon = () =>
  z
    .object({
      name: z.string(),
      description: z.string(),
      tileSet: z.string(),
      words: z.int(),
      marksCommon: z.boolean().describe('Whether it tells everyday words from others.'),
      searchable: z
        .boolean()
        .describe('Whether the routes that need no rack, such as `/v1/search`, take it.'),
      bytes: z.int(),
      source: z.string(),
      licence: z.string(),
    })
    .openapi('Lexicon');

const tileSet = () =>
  z
    .object({
      name: z.string(),
      tiles: z.array(
        z.object({ letter: z.string(), value: z.int(), count: z.int() }).openapi('Tile'),
      ),
      blanks: z.int(),
    })
    .openapi('TileSet');

const catalog = () =>
  z.object({ lexicons: z.array(lexicon()), tileSets: z.array(tileSet()) }).openapi('Catalog');

function describeTileSet(name: string) {
  const { letters, values, counts, blanks } = tileSetNamed(name);
  const tiles = letters.map((letter, i) => ({ letter, value: values[i], count: counts[i] }));
  return { name, tiles, blanks };
}

export const lexiconRoutes = queryRoute(
  {
    operationId: 'listLexicons',
    method: 'get',
    path: '/v1/lexicons',
    tags: ['Service'],
    summary: 'The word lists and tile sets on this server',
    request: { query: z.strictObject({}) },
    responses: answers('Each lexicon with its size, source and licence.', catalog),
  },
  (_query, { data }) => ({
    lexicons: data.manifest.lexicons,
    tileSets: TILE_SET_NAMES.map(describeTileSet),
  }),
);
