import { Shortlist } from '../common/shortlist.ts';
import { NO_TILE } from '../tiles/tile-set.ts';
import { NO_CROSS_WORD } from './crossings.ts';
import type { Hand, Hands } from './hand.ts';
import { RACK_SIZE } from './layout.ts';
import { makePlace } from './place.ts';
import type { Position } from './position.ts';

export interface Candidate {
  at: string;
  word: string;
  score: number;
}

const SPANS = RACK_SIZE + 1;
const UNKNOWN = Number.POSITIVE_INFINITY;

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

const order = (a: Candidate, b: Candidate) =>
  b.score - a.score || compare(a.at, b.at) || compare(a.word, b.word);

/** Counts and scores the words that the generator finds, and keeps the best moves. */
export class Collector {
  /** By square: the letters of the word being built. The generator writes the new ones. */
  readonly letters: Int8Array;
  readonly shortlist: Shortlist<Candidate>;
  total = 0;

  readonly #position: Position;
  readonly #hands: Hands;
  readonly #after: Candidate | undefined;
  /** By tile: its value if the rack has it, and 0 if only a blank could supply it. */
  readonly #heldValues = new Int32Array(32);
  /** The squares of the word's new tiles. */
  readonly #placed = new Int32Array(RACK_SIZE);
  /** What each new tile adds to the score. */
  readonly #worth = new Float64Array(RACK_SIZE);
  /** By n: the sum of the rack's n highest values. */
  readonly #dearest = new Int32Array(SPANS);
  /** By first square and number of new tiles: a score that no word there can pass. */
  readonly #limits: Float64Array;
  #step = 1;
  #opening = 0;
  #openingLength = 0;
  #crossPoints: Int32Array = new Int32Array();

  /** Keeps the best `size` moves that rank below `after`. */
  constructor(position: Position, hands: Hands, size: number, after?: Candidate) {
    this.letters = position.tiles.slice();
    this.shortlist = new Shortlist(size, order);
    this.#position = position;
    this.#hands = hands;
    this.#after = after;
    this.#limits = new Float64Array(position.tiles.length * SPANS);
    const { values } = position.tileSet;
    for (const tile of hands.tiles) this.#heldValues[tile] = values[tile];
    const highestFirst = hands.tiles.map((tile) => values[tile]).sort((a, b) => b - a);
    for (let n = 1; n < SPANS; n++)
      this.#dearest[n] = this.#dearest[n - 1] + (highestFirst[n - 1] ?? 0);
  }

  turn(step: number, crossPoints: Int32Array): void {
    this.#step = step;
    this.#crossPoints = crossPoints;
    this.#limits.fill(UNKNOWN);
  }

  /** Gives the next words' first letters, packed as `Openings` has them. Few are ever unpacked. */
  open(length: number, letters: number): void {
    this.#openingLength = length;
    this.#opening = letters;
  }

  /** Takes the word that lies from `start` up to `end`. Small, so that it is inlined. */
  add(start: number, end: number, hand: Hand): void {
    const placed = this.#hands.taken(hand);
    if (placed === 1 && !this.#isListed(start, end)) return;
    this.total += this.#hands.placings(hand, placed);
    if (this.#limits[start * SPANS + placed] >= this.shortlist.floor) this.#score(start, end);
  }

  /** One tile alone is no word, and one that makes a word across is listed across. */
  #isListed(start: number, end: number): boolean {
    if (end - start === this.#step) return false;
    let square = start;
    while (this.#position.tiles[square] !== NO_TILE) square += this.#step;
    return this.#step === 1 || this.#crossPoints[square] === NO_CROSS_WORD;
  }

  /** Scores a word, and learns the most that any word on the same squares could score. */
  #score(start: number, end: number): void {
    const position = this.#position;
    for (let i = this.#openingLength - 1, rest = this.#opening; i >= 0; i--, rest >>= 5) {
      this.letters[start + i * this.#step] = rest & 31;
    }
    let placed = 0;
    let oldPoints = 0;
    let multiplier = 1;
    let fixed = 0;
    for (let square = start; square < end; square += this.#step) {
      if (position.tiles[square] !== NO_TILE) oldPoints += position.valueAt(square);
      else {
        this.#placed[placed++] = square;
        multiplier *= position.wordMultipliers[square];
        fixed += Math.max(0, this.#crossPoints[square]) * position.wordMultipliers[square];
      }
    }
    fixed += oldPoints * multiplier + (placed === RACK_SIZE ? position.bonus : 0);

    let ceiling = fixed;
    let heaviest = 0;
    let second = 0;
    for (let i = 0; i < placed; i++) {
      const square = this.#placed[i];
      const crosses = this.#crossPoints[square] !== NO_CROSS_WORD;
      const times = multiplier + (crosses ? position.wordMultipliers[square] : 0);
      const weight = times * position.letterMultipliers[square];
      this.#worth[i] = weight * this.#heldValues[this.letters[square]];
      ceiling += this.#worth[i];
      second = Math.max(second, Math.min(heaviest, weight));
      heaviest = Math.max(heaviest, weight);
    }
    const dearest = this.#dearest;
    this.#limits[start * SPANS + placed] =
      fixed + (heaviest - second) * dearest[1] + second * dearest[placed];
    if (ceiling >= this.shortlist.floor) this.#tryBlanks(start, end, placed, ceiling);
  }

  /** Offers every placing of the blanks. `ceiling` is the score if they cost nothing. */
  #tryBlanks(start: number, end: number, placed: number, ceiling: number): void {
    const { blanks, counts } = this.#hands.rack;
    const visit = (i: number, blanked: number, blanksLeft: number, score: number): void => {
      if (score < this.shortlist.floor) return;
      if (i === placed) {
        if (score <= (this.#after?.score ?? score)) this.#offer(start, end, blanked, score);
        return;
      }
      const square = this.#placed[i];
      const tile = this.letters[square];
      if (counts[tile] > 0) {
        counts[tile]--;
        visit(i + 1, blanked, blanksLeft, score);
        counts[tile]++;
      }
      if (blanksLeft > 0) visit(i + 1, blanked | (1 << i), blanksLeft - 1, score - this.#worth[i]);
    };
    visit(0, 0, blanks, ceiling);
  }

  /** `blanked` has a bit for each new tile, in order, that is a blank. */
  #offer(start: number, end: number, blanked: number, score: number): void {
    const position = this.#position;
    let word = '';
    for (let square = start, i = 0; square < end; square += this.#step) {
      const blank =
        position.tiles[square] === NO_TILE ? (blanked >> i++) & 1 : position.blanks[square];
      word += position.markOf(this.letters[square], blank === 1);
    }
    const candidate = { at: makePlace(position.placeOf(start, this.#step)), word, score };
    if (!this.#after || order(candidate, this.#after) > 0) this.shortlist.offer(candidate);
  }
}
