/** Word maps that were built beforehand, so that a lexicon's first search only copies what it needs. */

import type { Bytes } from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';

const stored = new WeakMap<Lexicon, Uint8Array>();

/** Gives a lexicon its map, and reads none of it yet. One of other words, or of another version, is never used. */
export function withWordMap(lexicon: Lexicon, map: Bytes): Lexicon {
  stored.set(lexicon, ArrayBuffer.isView(map) ? map : new Uint8Array(map));
  return lexicon;
}

export const storedMapOf = (lexicon: Lexicon): Uint8Array | undefined => stored.get(lexicon);
