import { assertLexicon, type Lexicon } from '../lexicon/index.ts';
import { languageOfSet, type TileSetName } from '../tiles/index.ts';
import { type Attempt, attempt } from './attempt.ts';
import { scoreOfWords } from './game.ts';
import { type BoardReading, interpret } from './interpret.ts';
import { maxBy } from './numbers.ts';
import type { Picture } from './picture.ts';
import { survey } from './survey.ts';

export interface ReadOptions {
  /** Its words settle unclear tiles, and its language is the one that is expected. */
  lexicon?: Lexicon;
}

/** Reads a screenshot of a crossword game: its tiles, its rack, its premium squares, and which game it is. */
export function readBoardImage(picture: Picture, { lexicon }: ReadOptions = {}): BoardReading {
  if (lexicon !== undefined) assertLexicon(lexicon);
  const expected = lexicon ? languageOfSet(lexicon.tileSet) : 'en';
  const seen = survey(picture, expected);
  const attempts = seen.games.map((game) =>
    attempt(seen, game, game.language === expected ? lexicon : undefined),
  );
  return interpret(
    seen,
    maxBy(attempts, ({ score }) => score),
  );
}

/** The same, for a program that can load a lexicon by its language. It loads only those that could change the answer. */
export async function readInAnyLanguage(
  picture: Picture,
  lexiconOf: (language: TileSetName) => Promise<Lexicon | undefined>,
  expected = 'en',
): Promise<BoardReading> {
  const seen = survey(picture, expected);
  let best: Attempt | undefined;
  for (const game of seen.games) {
    // The runs are nearly the same in any language. If they could not win it as words, neither can those of a later one.
    if (best && game.score + scoreOfWords(best.draft.runs(), () => true) <= best.score) break;
    const next = attempt(seen, game, await lexiconOf(game.language));
    if (!best || next.score > best.score) best = next;
  }
  return interpret(seen, best as Attempt);
}
