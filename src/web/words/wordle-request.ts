import type { WordleGuess, WordleHint } from '../../engines/wordle/index.ts';
import { api, read } from '../shell/api.ts';

/** A game so far, with the rules that it is played by. */
export interface WordleGame {
  lexicon: string;
  guesses: WordleGuess[];
  length: number;
  hard: boolean;
  answers?: 'all';
}

/** The best guess and three runners-up. */
const SUGGESTIONS = 4;

export const askWordle = (game: WordleGame, include?: string[]): Promise<WordleHint> =>
  read(api.v1.wordle.$post({ json: { ...game, include, limit: SUGGESTIONS } }));
