/**
 * What the built-in English lexicons know of each word, in one byte:
 *
 *   bits 0–5   a grade of how often it is used, which is 0 unless it is an everyday word
 *   bit 6      it is a base form
 *   bit 7      it has a meaning
 *
 * A file has the top two bits of every word, four words a byte, and then each everyday word's grade.
 */

export const FREQUENCY = 63;
export const BASE = 64;
export const DEFINED = 128;

const FLAGS_SHIFT = 6;

/** Those of a lexicon that knows none. */
export const NO_TRAITS: Uint8Array = new Uint8Array();

type IsCommon = (word: number) => boolean;

export function packTraits(traits: Uint8Array, isCommon: IsCommon): Uint8Array {
  const packed = new Uint8Array(2 * traits.length);
  let end = Math.ceil(traits.length / 4);
  for (let word = 0; word < traits.length; word++) {
    packed[word >> 2] |= (traits[word] >> FLAGS_SHIFT) << (2 * (word & 3));
    if (isCommon(word)) packed[end++] = traits[word] & FREQUENCY;
  }
  return packed.slice(0, end);
}

export function unpackTraits(packed: Uint8Array, size: number, isCommon: IsCommon): Uint8Array {
  if (packed.length === 0) return NO_TRAITS;
  const traits = new Uint8Array(size);
  for (let word = 0, next = Math.ceil(size / 4); word < size; word++) {
    const flags = (packed[word >> 2] >> (2 * (word & 3))) << FLAGS_SHIFT;
    traits[word] = flags | (isCommon(word) ? packed[next++] : 0);
  }
  return traits;
}
