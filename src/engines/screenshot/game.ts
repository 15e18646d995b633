/** Which game a picture is of, judged by its tiles: their letters, the values printed on them, and their words. */

import { sum } from '../common/index.ts';
import { type Preset, tileSetUnder } from '../crossword/index.ts';
import { OTHER_LANGUAGES, type TileSet, type TileSetName, tileSetNamed } from '../tiles/index.ts';
import type { Look } from './look.ts';
import { maxBy } from './numbers.ts';
import { printedValues } from './values.ts';

export interface Game {
  preset: Preset;
  /** The name of the language's tile set, such as `en` or `nl`. */
  language: TileSetName;
  /** In English, these are the preset's own. */
  tileSet: TileSet;
  /** How well it explains the tiles. This and the numbers below are logarithms of odds. */
  score: number;
}

const LANGUAGES = ['en', ...OTHER_LANGUAGES] as const;

/** The head start of the language that is expected, and of the preset that the board suggests. */
const EXPECTED_LANGUAGE = 3;
const EXPECTED_PRESET = 5;
/** The most that a letter with another value counts against a set, as an app may have values of its own. */
const MOST_AGAINST_A_VALUE = 4;
/** A language that is this far behind the likeliest is out of the question. */
const OUT_OF_QUESTION = 12;
/** The share of tiles whose letter is not in their set, by a misreading. */
const OTHER_LETTER = 1e-5;

/**
 * The best game in each language that these tiles may be in, the likeliest first. English and the
 * `expected` language are always among them. The first of the `presets` is the board's own.
 */
export function plausibleGames(
  tiles: Look[],
  presets: readonly Preset[],
  expected: string,
): Game[] {
  const games = LANGUAGES.map((language) => {
    // Only English has other tiles under another preset.
    const tried = language === 'en' ? [...new Set(presets)] : presets.slice(0, 1);
    const underEach = tried.map((preset): Game => {
      const tileSet = tileSetUnder(tileSetNamed(language), preset);
      const headStart =
        EXPECTED_LANGUAGE * Number(language === expected) +
        EXPECTED_PRESET * Number(preset === presets[0]);
      return { preset, language, tileSet, score: fitOf(tiles, tileSet) + headStart };
    });
    return maxBy(underEach, ({ score }) => score);
  }).sort((a, b) => b.score - a.score);
  return games.filter(
    ({ language, score }) =>
      ['en', expected].includes(language) || score > games[0].score - OUT_OF_QUESTION,
  );
}

function fitOf(tiles: Look[], tileSet: TileSet): number {
  const { letters, counts } = tileSet;
  const drawn = ({ face }: Look) =>
    sum(letters.map((letter, tile) => face[letter] * counts[tile])) / sum(counts);
  const byLetters = sum(tiles.map((look) => Math.log(drawn(look) + OTHER_LETTER)));
  return (
    byLetters -
    sum(printedValues(tiles, tileSet).map(({ lead }) => Math.min(lead, MOST_AGAINST_A_VALUE)))
  );
}

/** How much a board's runs speak for a language or against it. A short word is in many languages, so it says little. */
export const scoreOfWords = (runs: string[], isWord: (run: string) => boolean): number =>
  sum(runs.map((run) => (isWord(run) ? Math.min(run.length - 1, 4) / 2 : -2)));
