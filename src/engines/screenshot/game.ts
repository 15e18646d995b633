/** Which game a picture is of, judged by its tiles: their letters, and the values printed on them. */

import type { Preset } from '../crossword/index.ts';
import {
  ENGLISH_SETS,
  TILE_SET_NAMES,
  type TileSet,
  type TileSetName,
  tileSetNamed,
} from '../tiles/index.ts';
import { type Look, valueChance } from './look.ts';
import { sum } from './numbers.ts';
import { fitOfValue, showValues } from './values.ts';

export interface Game {
  preset: Preset;
  /** The name of the language's tile set, such as `en` or `nl`. */
  language: TileSetName;
  /** In English, these are the preset's own. */
  tileSet: TileSet;
}

const LANGUAGES = TILE_SET_NAMES.filter((name) => name === 'en' || !ENGLISH_SETS.includes(name));

/** The fit of a tile whose letter its set does not have. */
const OTHER_LETTER = 3e-6;
/** The head start, as a logarithm of odds, of English and of each preset over the next. */
const HEAD_START = 3;
/** A game that is this far behind the likeliest is out of the question. */
const OUT_OF_QUESTION = 9;

/** The games that these tiles may be from, the likeliest first. `presets` are in their order of likelihood. */
export function plausibleGames(tiles: Look[], presets: readonly Preset[]): Game[] {
  const hasValues = showValues(tiles);
  const games = presets.flatMap((preset, rank) =>
    LANGUAGES.map((language) => {
      const tileSet = tileSetNamed(language === 'en' && preset !== 'standard' ? preset : language);
      const fit = sum(tiles.map((look) => Math.log(fitOfTile(look, tileSet, hasValues))));
      return {
        preset,
        language,
        tileSet,
        score: fit - HEAD_START * (rank + Number(language !== 'en')),
      };
    }),
  );
  games.sort((a, b) => b.score - a.score);
  return games.filter(({ score }) => score > games[0].score - OUT_OF_QUESTION);
}

function fitOfTile(look: Look, { letters, values, counts }: TileSet, hasValues: boolean): number {
  const tiles = sum(counts);
  const blank = 1 - valueChance(look);
  const fits = letters.map((letter, tile) => {
    const value = hasValues ? fitOfValue(look, values[tile]) : 1;
    return look.face[letter] * ((counts[tile] / tiles) * value + blank / tiles / 10);
  });
  return sum(fits) + OTHER_LETTER;
}
