/** The fields about tiles and words, with all the others. An app with no solvers loads none of this. */

import { z } from '@hono/zod-openapi';
import { assertWithin, type Budgeted, LIMITS, oneOf } from '../../engines/common/index.ts';
import { compileLexicon, type Lexicon } from '../../engines/lexicon/index.ts';
import { TILE_SET_NAMES, type TileSetOption } from '../../engines/tiles/index.ts';
import { refusal } from '../reasons.ts';
import { Refusal } from '../refusal.ts';
import { choice, list, queryFlag, queryInt, shortText } from './fields.ts';
import { because } from './schema-errors.ts';
import type { Services } from './services.ts';

export * from './fields.ts';

export const rack = shortText.openapi({
  description: 'Tiles in any case. `?`, `*` or `_` is a blank, and `[CH]` a two-letter tile.',
  example: 'TOINEM?',
});

export const at = shortText.describe("The word's first square: `8D` across, `D8` down.");

export const lexicon = shortText.optional().describe('One of `/v1/lexicons`; `en` by default.');

export const tileSetName = choice(TILE_SET_NAMES)
  .openapi('TileSetName', {
    description: "The tile set whose letter values count; by default the lexicon's own.",
  })
  .optional();

const tileData = z
  .strictObject({
    name: shortText
      .optional()
      .describe('Ignored, so that a set from `/v1/lexicons` can be sent back.'),
    tiles: list(
      z.strictObject({ letter: shortText, value: z.int(), count: z.int() }),
      LIMITS.tileKinds,
    ),
    blanks: z.int(),
  })
  .openapi('TileData', { description: 'The tiles of your own game, in any order.' });

/** In a body, a tile set may be given as data. */
export const tileSet = z.union([tileSetName.unwrap(), tileData]).optional();

export const length = queryInt(1, LIMITS.wordTiles).optional();

export const common = () =>
  z.boolean().describe('Whether it is an everyday word. Only the built-in English lexicons know.');

/** The engines bound a list's length, and check each word more quickly than a schema would. */
export const words = z
  .custom<string[]>(
    (words) => Array.isArray(words) && words.every((word) => typeof word === 'string'),
    because('unexpected', { wanted: 'an array of strings' }),
  )
  .openapi({ type: 'array', items: { type: 'string' }, maxItems: LIMITS.dictionaryWords });

export const dictionary = words
  .optional()
  .describe('Your own words, in place of a lexicon. Those the tiles cannot spell are skipped.');

/** The kinds of word that a query may keep to. */
export const queryChoice = {
  common: queryFlag('Only everyday words.'),
  base: queryFlag('Only base forms: no plural, and no form of a verb or an adjective.'),
  defined: queryFlag('Only words that have a meaning.'),
};

export interface LexiconFields extends Budgeted, TileSetOption {
  lexicon?: string;
  dictionary?: string[];
}

/** What the manifest says of the lexicon that a request names. */
export function listedLexicon({ data: { manifest } }: Services, { lexicon = 'en' }: LexiconFields) {
  const names = manifest.lexicons.map(({ name }) => name);
  return manifest.lexicons[names.indexOf(oneOf('lexicon', lexicon, names))];
}

/** With no rack to bound it, a route could page out the whole of an operator's own list. */
export function assertSearchable(services: Services, request: LexiconFields): void {
  if (request.dictionary) return;
  const { name, searchable } = listedLexicon(services, request);
  if (!searchable) throw new Refusal('forbidden', 'lexicon', 'private_lexicon', { name });
}

/** The lexicon that a request names, or one compiled from its `dictionary`. */
export function lexiconFor(services: Services, request: LexiconFields): Lexicon | Promise<Lexicon> {
  if (!request.dictionary) return services.data.lexicon(listedLexicon(services, request).name);
  if (request.lexicon !== undefined) {
    throw refusal('dictionary', 'dictionary_and_lexicon');
  }
  assertWithin('dictionary', request.dictionary.length, LIMITS.dictionaryWords, 'words');
  return compileLexicon(request.dictionary, request);
}
