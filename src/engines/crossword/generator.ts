import { lowestBit } from '../common/bits.ts';
import { DEAD, ENDS, follow, NEXT, rootOf, type WordGraph } from '../lexicon/word-graph.ts';
import { NO_TILE } from '../tiles/tile-set.ts';
import type { Collector } from './collector.ts';
import { crossingsOf } from './crossings.ts';
import { FULL, type Hand, type Hands } from './hand.ts';
import { RACK_SIZE } from './layout.ts';
import { EARLIER, HAND, IS_WORD, LAST, NODE, ONWARD, Openings } from './openings.ts';
import type { Position } from './position.ts';

/** One list serves every search, so that its memory is allocated once. */
const openings = new Openings();

/**
 * Finds every word that fits the board, each once, from the first anchor that it covers: an empty
 * square that touches a tile. This is Appel and Jacobson's method, with `Openings` for left parts.
 */
export class Generator {
  readonly #graph: WordGraph;
  readonly #position: Position;
  readonly #hands: Hands;
  readonly #collector: Collector;
  #step = 1;
  #allowed: Int32Array = new Int32Array();
  /** The first square of the word being built. */
  #start = 0;

  constructor(graph: WordGraph, position: Position, hands: Hands, collector: Collector) {
    this.#graph = graph;
    this.#position = position;
    this.#hands = hands;
    this.#collector = collector;
  }

  run(): void {
    const position = this.#position;
    const playable = this.#hands.playable(FULL);
    openings.list(this.#graph, this.#hands);
    for (const step of position.isEmpty ? [1] : [1, position.stride]) {
      const { allowed, points } = crossingsOf(this.#graph, position, step);
      this.#step = step;
      this.#allowed = allowed;
      this.#collector.turn(step, points);
      for (let square = 0; square < allowed.length; square++) {
        if ((allowed[square] & playable) === 0 || !position.isAnchor(square)) continue;
        if (position.tiles[square - step] === NO_TILE) this.#fromRack(square);
        else this.#fromBoard(square);
      }
    }
  }

  /** The words that start with the tiles lying just before the anchor. */
  #fromBoard(anchor: number): void {
    const { tiles } = this.#position;
    let node = rootOf(this.#graph);
    this.#start = this.#position.runStart(anchor, this.#step);
    for (let at = this.#start; at < anchor; at += this.#step) {
      node = follow(this.#graph, node, tiles[at]);
    }
    this.#collector.open(0, 0);
    this.#place(anchor, node, FULL);
  }

  /** The words that start with the rack's own tiles, up to and on the anchor. */
  #fromRack(anchor: number): void {
    const { entries, chosen } = openings;
    const step = this.#step;
    const next = anchor + step;
    const nextTile = this.#position.tiles[next];
    const goesOn = nextTile === NO_TILE ? this.#allowed[next] | IS_WORD : 1 << nextTile;

    for (let length = 1, start = anchor; length <= RACK_SIZE; length++, start -= step) {
      if (length > 1 && (this.#allowed[start] === 0 || this.#position.isAnchor(start))) return;
      this.#start = start;
      for (
        let i = 0, count = openings.sift(length, this.#allowed[anchor], goesOn);
        i < count;
        i++
      ) {
        const at = chosen[i];
        this.#collector.open(length - 1, entries[at + EARLIER]);
        this.#collector.letters[anchor] = lowestBit(entries[at + LAST]);
        this.#passOver(next, entries[at + NODE], entries[at + ONWARD] < 0, entries[at + HAND]);
      }
    }
  }

  /** Reads on through any tiles that lie from `square`, then ends the word or adds to it. */
  #passOver(square: number, node: number, isWord: boolean, hand: Hand): void {
    const graph = this.#graph;
    const { tiles } = this.#position;
    for (; tiles[square] !== NO_TILE; square += this.#step) {
      if (node === DEAD) return;
      isWord = ((graph[node + ENDS] >> tiles[square]) & 1) === 1;
      node = follow(graph, node, tiles[square]);
    }
    if (isWord) this.#collector.add(this.#start, square, hand);
    const onward = graph[node + NEXT] | graph[node + ENDS];
    if (onward & this.#allowed[square] & this.#hands.playable(hand))
      this.#place(square, node, hand);
  }

  /** Tries each tile that can go on the empty `square`. */
  #place(square: number, node: number, hand: Hand): void {
    const graph = this.#graph;
    const hands = this.#hands;
    const ends = graph[node + ENDS];
    let rest = (graph[node + NEXT] | ends) & this.#allowed[square] & hands.playable(hand);
    const next = square + this.#step;
    const nextTile = this.#position.tiles[next];
    for (; rest !== 0; rest &= rest - 1) {
      const tile = lowestBit(rest);
      const child = follow(graph, node, tile);
      const after = hands.take(hand, tile);
      const onward = graph[child + NEXT] | graph[child + ENDS];
      this.#collector.letters[square] = tile;
      // Most tiles lead nowhere, and finding that out here saves a call.
      if (nextTile !== NO_TILE) {
        if ((onward >> nextTile) & 1) this.#passOver(next, child, false, after);
        continue;
      }
      if ((ends >> tile) & 1) this.#collector.add(this.#start, next, after);
      if (onward & this.#allowed[next] & hands.playable(after)) this.#place(next, child, after);
    }
  }
}
