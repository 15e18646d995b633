/** A survey as one game would have it. */
import type { Lexicon } from '../lexicon/index.ts';
import { rackChoices, squareChoices } from './choices.ts';
import { Draft } from './draft.ts';
import { type Game, scoreOfWords } from './game.ts';
import { hasLetter } from './look.ts';
import type { Survey } from './survey.ts';
import { type Print, printOf } from './values.ts';

export interface Attempt {
  game: Game;
  print: Print;
  /** The letters that the app gives another value than the game's set does. */
  revalued: string[];
  draft: Draft;
  hasWords: boolean;
  /** The game's score, with that of the words if there was a lexicon. */
  score: number;
}

export function attempt({ squares, rack, size }: Survey, game: Game, lexicon?: Lexicon): Attempt {
  const { tileSet } = game;
  const print = printOf([...squares, ...rack].filter(hasLetter), tileSet);
  const revalued = tileSet.letters.filter((_, tile) => print.values[tile] !== tileSet.values[tile]);
  // An app with values of its own has counts of its own too, which are not known.
  const counts = revalued.length > 0 ? [] : tileSet.counts;
  const bag = new Map(counts.map((count, tile) => [tileSet.notate(tile), count])).set(
    '?',
    tileSet.blanks,
  );
  const choices = [
    ...squares.map((look) => squareChoices(look, tileSet, print)),
    ...rack.map((look) => rackChoices(look, tileSet, print)),
  ];
  const draft = new Draft(choices, size, bag, lexicon);
  const byWords = lexicon ? scoreOfWords(draft.runs(), (run) => lexicon.has(run)) : 0;
  return {
    game,
    print,
    revalued,
    draft,
    hasWords: lexicon !== undefined,
    score: game.score + byWords,
  };
}
