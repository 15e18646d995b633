/** The letters in the Wordle grid, which run on from one row to the next. */
import type { WordleGuess } from '../../engines/wordle/index.ts';

/** In the order that a tap goes through them. */
const COLOURS = ['grey', 'yellow', 'green'] as const;

export type Colour = (typeof COLOURS)[number];

export interface Clue {
  letter: string;
  colour: Colour;
}

const MOST_GUESSES = 10;

/** How the URL writes each colour. In capitals, the API reads these too. */
const MARKS: Record<Colour, string> = { grey: '-', yellow: 'y', green: 'g' };

export const readClues = (letters: string[], marks: string, length: number): Clue[] =>
  letters.slice(0, MOST_GUESSES * length).map((letter, i) => ({
    letter,
    colour: COLOURS.find((colour) => MARKS[colour] === marks[i]) ?? 'grey',
  }));

export const writeClues = (clues: Clue[]) => ({
  guesses: clues.map(({ letter }) => letter.toLowerCase()).join(''),
  colours: clues.map(({ colour }) => MARKS[colour]).join(''),
});

/** A full row, as the API takes it. */
export const guessOf = (row: Clue[]): WordleGuess => ({
  word: row.map(({ letter }) => letter).join(''),
  colours: writeClues(row).colours.toUpperCase(),
});

/** The rows that are full, and the letters of the one that is being typed. */
export function rowsOf(clues: Clue[], length: number): { rows: Clue[][]; unfinished: Clue[] } {
  const rows = Array.from({ length: Math.floor(clues.length / length) }, (_, row) =>
    clues.slice(row * length, (row + 1) * length),
  );
  return { rows, unfinished: clues.slice(rows.length * length) };
}

/** The colour that earlier guesses suggest for the next letter, which spares tapping it again. */
function likelyColour(clues: Clue[], letter: string, length: number): Colour {
  const { rows, unfinished } = rowsOf(clues, length);
  const isLit = (clue: Clue) => clue.letter === letter && clue.colour !== 'grey';
  const above = rows.map((row) => row[unfinished.length]);
  if (above.some((clue) => isLit(clue) && clue.colour === 'green')) return 'green';
  return rows.flat().some(isLit) && !unfinished.some(isLit) ? 'yellow' : 'grey';
}

/** The clues once the text has changed. A letter that stays in its square keeps its colour. */
export function retyped(old: Clue[], letters: string[], length: number): Clue[] {
  const clues: Clue[] = [];
  for (const [i, letter] of letters.slice(0, MOST_GUESSES * length).entries()) {
    clues.push(
      old[i]?.letter === letter ? old[i] : { letter, colour: likelyColour(clues, letter, length) },
    );
  }
  return clues;
}

/** The clues with this word as the next row, in place of any that was being typed. */
export function withGuess(clues: Clue[], word: string, length: number): Clue[] {
  const kept = rowsOf(clues, length).rows.flat();
  return retyped(kept, [...kept.map(({ letter }) => letter), ...word], length);
}

export function tapped(clues: Clue[], index: number): Clue[] {
  const { letter, colour } = clues[index];
  const next = COLOURS[(COLOURS.indexOf(colour) + 1) % COLOURS.length];
  return clues.with(index, { letter, colour: next });
}
