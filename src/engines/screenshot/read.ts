import { assertLexicon, type Lexicon } from '../lexicon/index.ts';
import { isEnglish, type TileSetName } from '../tiles/index.ts';
import type { Game } from './game.ts';
import { attempt, type BoardReading, interpret } from './interpret.ts';
import { sum } from './numbers.ts';
import type { Picture } from './picture.ts';
import { survey } from './survey.ts';

/** A language is accepted if this share of the letters in the board's runs is in its words. */
const ENOUGH_WORDS = 0.6;

export interface ReadOptions {
  /** Its words settle unclear tiles, if the picture may be in its language. */
  lexicon?: Lexicon;
}

/** Reads a screenshot of a crossword game: its tiles, its rack, its premium squares, and which game it is. */
export function readBoardImage(picture: Picture, { lexicon }: ReadOptions = {}): BoardReading {
  if (lexicon !== undefined) assertLexicon(lexicon);
  const seen = survey(picture);
  const suited = lexicon && seen.games.find((game) => isIn(game, lexicon));
  return interpret(seen, attempt(seen, suited ?? seen.games[0], suited && lexicon));
}

const isIn = ({ language }: Game, { tileSet }: Lexicon) =>
  language === (isEnglish(tileSet) ? 'en' : tileSet.name);

/**
 * The same, for a program that can load a lexicon by its language. English and French tiles are
 * much alike, so where the values leave the language open, the words decide.
 */
export async function readInAnyLanguage(
  picture: Picture,
  lexiconOf: (language: TileSetName) => Promise<Lexicon | undefined>,
): Promise<BoardReading> {
  const seen = survey(picture);
  let likeliest: BoardReading | undefined;
  for (const game of seen.games) {
    const lexicon = await lexiconOf(game.language);
    const tried = attempt(seen, game, lexicon);
    const lengths = (words: string[]) => sum(words.map(({ length }) => length));
    const runs = tried.draft.runs();
    const words = runs.filter((run) => lexicon?.has(run));
    if (lengths(words) > ENOUGH_WORDS * lengths(runs))
      return interpret({ ...seen, games: [game] }, tried);
    likeliest ??= interpret(seen, tried);
    if (runs.length === 0) break;
  }
  return likeliest as BoardReading;
}
