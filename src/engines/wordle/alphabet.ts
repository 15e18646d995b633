/** Wordle counts letters and not tiles: a Spanish CH is two, and K may be typed though it has no tile. */
import { LIMITS } from '../common/index.ts';
import { bareWord, NO_TILE, readTile, TileSet } from '../tiles/index.ts';
import { FOREIGN, MOST_LETTERS, REPEATED, WORD_BYTES } from './constants.ts';
import { refusal } from './reasons.ts';

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const alphabets = new WeakMap<TileSet, TileSet>();

/** The letters that a set's tiles show, and then as many others of A to Z as there is room for. */
export function alphabetOf(tileSet: TileSet): TileSet {
  const known = alphabets.get(tileSet);
  if (known) return known;
  const singles = tileSet.letters.filter(({ length }) => length === 1);
  const shown = new Set([...singles, ...tileSet.letters.join('')]);
  if (shown.size > MOST_LETTERS) throw refusal('tileSet', 'too_many_letters');
  const letters = [...new Set([...shown, ...LATIN])].slice(0, LIMITS.tileKinds);
  const alphabet = new TileSet({ ...tileSet.toJSON(), letters });
  alphabets.set(tileSet, alphabet);
  return alphabet;
}

/** Marks the letters that a word has had before, as the kernel needs. */
export function markRepeats(words: Uint8Array, length: number): Uint8Array {
  for (let word = 0; word < words.length; word += WORD_BYTES) {
    for (let at = word, seen = 0; at < word + length; at++) {
      const letter = words[at];
      if (letter !== FOREIGN && (seen >> letter) & 1) words[at] |= REPEATED;
      if (letter !== FOREIGN) seen |= 1 << letter;
    }
  }
  return words;
}

/** A typed guess, in capitals. It need not be a word of any list. */
export function readGuess(field: string, text: string, alphabet: TileSet): string {
  if (typeof text !== 'string') throw refusal(field, 'unexpected', { wanted: 'a word' });
  const word = bareWord(field, text.replace(/[\s[\]]/g, ''), alphabet);
  for (const letter of word) if (!LATIN.includes(letter)) readTile(field, letter, alphabet);
  if (word === '') throw refusal(field, 'missing', { wanted: 'a word' });
  return word;
}

/** Words in capitals, as the kernel takes them. */
export function spell(words: readonly string[], alphabet: TileSet): Uint8Array {
  const bytes = new Uint8Array(WORD_BYTES * words.length);
  words.forEach((word, i) => {
    const letters = Array.from(word, (letter) => alphabet.tileOf(letter));
    bytes.set(
      letters.map((letter) => (letter === NO_TILE ? FOREIGN : letter)),
      WORD_BYTES * i,
    );
  });
  return markRepeats(bytes, [...(words[0] ?? '')].length);
}

export function textsOf(words: Uint8Array, length: number, { letters }: TileSet): string[] {
  const texts: string[] = [];
  for (let word = 0; word < words.length; word += WORD_BYTES) {
    let text = '';
    for (let at = word; at < word + length; at++) text += letters[words[at] & ~REPEATED];
    texts.push(text);
  }
  return texts;
}
