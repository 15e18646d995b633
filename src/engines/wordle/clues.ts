/** Guesses with their colours, as people write them, and why no word could have given them. */
import { assertWithin, LIMITS } from '../common/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { readGuess } from './alphabet.ts';
import { refusal } from './reasons.ts';

export interface WordleGuess {
  word: string;
  /** A letter a square: `G` green, `Y` yellow, `B` grey. The squares of a shared result are read too. */
  colours: string;
}

/** In high contrast, a shared result has orange for green and blue for yellow. */
const SPELLINGS = { G: 'G🟩🟧', Y: 'Y🟨🟦', B: 'BX-._⬛⬜' };
const COLOURS = Object.keys(SPELLINGS) as (keyof typeof SPELLINGS)[];

/** The same guess in capitals, with its colours as G, Y and B. */
export function readClue(field: string, guess: WordleGuess, alphabet: TileSet): WordleGuess {
  const word = readGuess(`${field}.word`, guess?.word, alphabet);
  const place = `${field}.colours`;
  if (typeof guess.colours !== 'string')
    throw refusal(place, 'missing', { wanted: 'a colour for each letter, such as BYGBB' });
  assertWithin(place, guess.colours.length, LIMITS.shortText, 'characters');
  const marks = guess.colours.toUpperCase().match(/[^\s,;|\p{Variation_Selector}\p{Cf}]/gu) ?? [];
  const colours = marks.map((mark) => {
    const colour = COLOURS.find((each) => [...SPELLINGS[each]].includes(mark));
    if (!colour) throw refusal(place, 'unknown_colour', { found: mark });
    return colour;
  });
  if (colours.length !== [...word].length)
    throw refusal(place, 'colours_miscounted', { word, count: colours.length });
  return { word, colours: colours.join('') };
}

export const isSolved = ({ colours }: WordleGuess): boolean => /^G+$/.test(colours);

/** As the kernel takes them. */
export function colourBits({ colours }: WordleGuess): number {
  const bitsOf = (wanted: string) =>
    [...colours].reduce((bits, colour, square) => bits | (Number(colour === wanted) << square), 0);
  return (bitsOf('G') << colours.length) | bitsOf('Y');
}

/** What the guesses tell of one letter. */
interface Facts {
  least: number;
  most: number;
  /** Squares, from 0. */
  at: Set<number>;
  notAt: Set<number>;
}

function factsFrom(guesses: readonly WordleGuess[]): Map<string, Facts> {
  const known = new Map<string, Facts>();
  for (const { word, colours } of guesses) {
    [...word].forEach((letter, square, letters) => {
      const facts = known.get(letter) ?? {
        least: 0,
        most: Infinity,
        at: new Set(),
        notAt: new Set(),
      };
      known.set(letter, facts);
      const lit = letters.filter((each, i) => each === letter && colours[i] !== 'B').length;
      (colours[square] === 'G' ? facts.at : facts.notAt).add(square);
      facts.least = Math.max(facts.least, lit, facts.at.size);
      // A grey copy says that the green and yellow ones are all there are.
      if (colours[square] === 'B') facts.most = Math.min(facts.most, lit);
    });
  }
  return known;
}

/** Whether each of these letters can have one of the free squares to itself. */
function haveRoom([first, ...rest]: Facts[], free: number[]): boolean {
  if (!first) return true;
  if (rest.length >= free.length) return false;
  const without = (taken: number) => free.filter((square) => square !== taken);
  return free.some((square) => !first.notAt.has(square) && haveRoom(rest, without(square)));
}

/** Why no letters at all could give these colours, if that is so. The guesses must have been read. */
export function contradictionIn(guesses: readonly WordleGuess[]): string | undefined {
  for (const { word, colours } of guesses) {
    const letters = [...word];
    const late = letters.find(
      (letter, square) =>
        colours[square] === 'Y' &&
        letters.some((other, i) => i < square && other === letter && colours[i] === 'B'),
    );
    if (late) return `In ${word}, a yellow ${late} cannot come after a grey one.`;
  }
  const known = [...factsFrom(guesses)];
  const squares = [...[...(guesses[0]?.colours ?? '')].keys()];
  const greens = squares.map((square) => known.filter(([, { at }]) => at.has(square)));
  for (const [square, [first, second]] of greens.entries()) {
    if (second) return `${first[0]} and ${second[0]} cannot both be green in square ${square + 1}.`;
    if (first?.[1].notAt.has(square))
      return `${first[0]} is green in square ${square + 1} of one guess, but not of another.`;
  }
  for (const [letter, { least, most }] of known) {
    if (least <= most) continue;
    return most === 0
      ? `${letter} is grey in one guess, but yellow or green in another.`
      : `The guesses disagree on how many times ${letter} is in the word.`;
  }
  const unplaced = known.flatMap(([, facts]) => Array(facts.least - facts.at.size).fill(facts));
  const free = squares.filter((square) => greens[square].length === 0);
  return haveRoom(unplaced, free) ? undefined : 'There is no room left for every yellow letter.';
}
