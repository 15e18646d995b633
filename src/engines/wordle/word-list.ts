/** A lexicon's words of one length in letters, as Wordle's guesses and answers. */
import { GOLDEN, idsBelow, sortedByKey } from '../common/index.ts';
import { BASE, type Lexicon } from '../lexicon/index.ts';
import { alphabetOf, markRepeats } from './alphabet.ts';
import { WORD_BYTES } from './constants.ts';

export interface WordList {
  /** The likely answers come first, then the other everyday words, then the rest. Each part is alphabetical. */
  words: Uint8Array;
  /** How many are likely: the everyday base forms, or every word of a lexicon that cannot tell which those are. */
  likely: number;
  /** It depends on these two alone. */
  digest: number;
}

const [LIKELY, EVERYDAY, RARE] = [0, 1, 2];

const lists = new WeakMap<Lexicon, WordList[]>();

/** It is made on first use, and kept as long as the lexicon is. */
export function wordListOf(lexicon: Lexicon, length: number): WordList {
  const byLength = lists.get(lexicon) ?? [];
  lists.set(lexicon, byLength);
  byLength[length] ??= listWords(lexicon, length);
  return byLength[length];
}

function listWords(lexicon: Lexicon, length: number): WordList {
  const { letters, ids } = spellOut(lexicon, length);
  const { index, knowsCommon, knowsTraits } = lexicon;
  const isBase = (id: number) => !knowsTraits || (index.traits[id] & BASE) !== 0;
  const parts = ids.map((id) => {
    if (!knowsCommon) return LIKELY;
    return index.isCommon(id) ? (isBase(id) ? LIKELY : EVERYDAY) : RARE;
  });
  const words = markRepeats(sorted(letters, parts), length);
  const likely = parts.reduce((count, part) => count + Number(part === LIKELY), 0);
  let digest = likely;
  for (const bits of new Int32Array(words.buffer))
    digest = Math.imul(digest ^ (digest >>> 15) ^ bits, GOLDEN);
  return { words, likely, digest: digest >>> 0 };
}

/** A word with two-letter tiles has fewer tiles than letters. */
function spellOut({ index, tileSet }: Lexicon, length: number) {
  const { words } = index;
  const alphabet = alphabetOf(tileSet);
  const [firsts, seconds] = [0, 1].map((place) =>
    Int8Array.from(tileSet.letters, (tile) => alphabet.tileOf([...tile][place])),
  );
  const fewest = tileSet.hasDigraphs ? Math.ceil(length / 2) : length;
  const ids = new Int32Array(words.firstIds[length + 1] - words.firstIds[fewest]);
  // A word that proves too long is written over by the next.
  const letters = new Uint8Array(WORD_BYTES * (ids.length + 1));
  let count = 0;
  for (let tiles = fewest; tiles <= length; tiles++) {
    for (let id = words.firstIds[tiles]; id < words.firstIds[tiles + 1]; id++) {
      let end = WORD_BYTES * count;
      for (let at = words.start(id, tiles), last = at + tiles; at < last; at++) {
        letters[end++] = firsts[words.tiles[at]];
        if (seconds[words.tiles[at]] >= 0) letters[end++] = seconds[words.tiles[at]];
      }
      if (end === WORD_BYTES * count + length) ids[count++] = id;
      else letters.fill(0, WORD_BYTES * count, end);
    }
  }
  return { letters: letters.subarray(0, WORD_BYTES * count), ids: ids.subarray(0, count) };
}

/** By part, and then alphabetically. The words must have no marks yet. */
function sorted(words: Uint8Array, parts: Int32Array): Uint8Array {
  const view = new DataView(words.buffer);
  const halves = [4, 0].map((first) => parts.map((_, i) => view.getInt32(WORD_BYTES * i + first)));
  const order = [...halves, parts].reduce(sortedByKey, idsBelow(parts.length));
  const [from, to] = [new Int32Array(words.buffer), new Int32Array(2 * order.length)];
  for (let i = 0; i < to.length; i++) to[i] = from[2 * order[i >> 1] + (i & 1)];
  return new Uint8Array(to.buffer);
}
