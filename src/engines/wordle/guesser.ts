import instantiate from '#kernels/wordle';
import { Pool, padded, reserve } from '../common/index.ts';
import type { TileSet } from '../tiles/index.ts';
import { spell, textsOf } from './alphabet.ts';
import {
  ESTIMATE,
  FLOOR,
  IS_ANSWER,
  MOST_LETTERS,
  PARTS,
  RATING,
  SQUARED_SIZES,
  WORD_BYTES,
} from './constants.ts';

/** A list in the kernel's memory: of words, or of ratings. */
export interface List {
  at: number;
  count: number;
}

/** The answers that give a guess the same colours. */
export interface Group extends List {
  colours: number;
}

export interface Rating {
  /** The address of its word. */
  at: number;
  /** Costs, as constants.ts defines them. */
  estimate: number;
  floor: number;
  isAnswer: boolean;
  /** The sum, over the answers, of how many would be left. */
  squaredSizes: number;
}

interface RateOptions {
  /** It stops at a guess that is sure to cost no more than this. */
  enough?: number;
  /** Whether the possible answers are in the list already, and so are not to be taken again. */
  skipsAnswers?: boolean;
}

/** What each step costs, in the units of `COST`. */
const WORK = {
  call: 250,
  key: 1_000,
  keptWord: 5,
  siftCall: 2_000,
  siftedWord: 4,
  studiedLetter: 3,
  ratedGuess: 35,
  ratedPair: 3.5,
  scannedRating: 1.2,
  splitWord: 45,
};

const decoder = new TextDecoder();

/** Keeps, splits and rates lists of words with the kernel. Lists lie on a stack, and it counts its work. */
export class Guesser {
  work = 0;
  /** The end of the stack. Setting it back frees every list that was made since. */
  top = 0;

  readonly #kernel = instantiate();
  #view = new DataView(this.#kernel.memory.buffer);
  #length = 0;
  #alphabet: TileSet | undefined;
  #steps = 0;
  #table = 0;
  #studied = 0;

  /** Starts afresh, for words of this length. */
  begin(length: number, alphabet: TileSet): this {
    this.#kernel.setLength(length);
    this.#length = length;
    this.#alphabet = alphabet;
    this.top = this.#kernel.freeAddress();
    this.work = 0;
    return this;
  }

  load(words: Uint8Array): List {
    const at = this.#allot(words.length);
    new Uint8Array(this.#view.buffer, at).set(words);
    return { at, count: words.length / WORD_BYTES };
  }

  loadTexts(words: readonly string[]): List {
    return this.load(spell(words, this.#alphabet as TileSet));
  }

  textsOf(words: List): string[] {
    return textsOf(this.#bytesOf(words), this.#length, this.#alphabet as TileSet);
  }

  /** Two lists have the same key only if they have the same words. */
  keyOf(words: List): string {
    this.work += WORK.key;
    return decoder.decode(this.#bytesOf(words));
  }

  /** The words that would give a guess these colours. */
  keepAnswers(words: List, guess: number, colours: number): List {
    return this.#keep(words, guess, colours, this.#kernel.keepAnswers);
  }

  has(words: List, word: number): boolean {
    const allGreen = ((1 << this.#length) - 1) << this.#length;
    return this.keepAnswers(words, word, allGreen).count > 0;
  }

  /** The words that hard mode allows after it. */
  keepAllowed(words: List, guess: number, colours: number): List {
    return this.#keep(words, guess, colours, this.#kernel.keepAllowed);
  }

  /** Makes room to study up to so many answers. `excessOf` is what a group is likely to cost beyond its floor. */
  prepare(answers: number, excessOf: (size: number) => number): void {
    this.#table = this.#allot((MOST_LETTERS + 2) * (answers + 16));
    this.#steps = this.#allot(4 * answers);
    for (let size = 1, before = 0; size <= answers; size++) {
      const excess = Math.ceil(PARTS * excessOf(size));
      this.#view.setInt32(this.#steps + 4 * (size - 1), excess - before, true);
      before = excess;
    }
    this.work += answers * WORK.ratedGuess;
  }

  /** Takes the answers that `rate` is then about. */
  study(answers: List): void {
    this.#kernel.study(answers.at, answers.count, this.#table);
    this.#studied = answers.count;
    this.work += WORK.call + answers.count * this.#length * WORK.studiedLetter;
  }

  /** The `most` guesses whose letters best tell the answers apart. */
  sift(guesses: List, answers: List, most: number): List {
    const { count } = guesses;
    if (count <= most) return guesses;
    const at = this.#allot(WORD_BYTES * most);
    this.#kernel.sift(
      answers.at,
      answers.count,
      guesses.at,
      count,
      most,
      at,
      this.#spare(2 * count),
    );
    this.work += WORK.siftCall + (count + answers.count * this.#length) * WORK.siftedWord;
    return { at, count: most };
  }

  /** How many guesses can be rated with so much work. */
  ratableWith(work: number): number {
    return Math.floor(work / this.#workToRate);
  }

  /** An empty list with room for so many ratings. */
  ratings(room: number): List {
    return { at: this.#allot(RATING * room), count: 0 };
  }

  /** Adds the guesses' ratings to a list. One that tells nothing can never be taken. */
  rate(
    ratings: List,
    guesses: List,
    guessesLeft: number,
    { enough = 0, skipsAnswers = false }: RateOptions = {},
  ): void {
    const end = ratings.at + RATING * ratings.count;
    const { at, count } = guesses;
    const rated = this.#kernel.rate(
      at,
      count,
      guessesLeft,
      this.#steps,
      enough,
      Number(skipsAnswers),
      end,
    );
    ratings.count += rated;
    this.work += WORK.call + rated * this.#workToRate;
  }

  ratingAt(ratings: List, index: number): Rating {
    return this.#read(ratings.at + RATING * index);
  }

  /** The best estimate that has not been taken yet, of those that might cost less than `bound`. */
  take(ratings: List, bound: number): Rating | undefined {
    const at = this.#kernel.take(ratings.at, ratings.count, bound);
    this.work += WORK.call + ratings.count * WORK.scannedRating;
    return at === 0 ? undefined : this.#read(at);
  }

  /** The least that so many answers can cost, if the guess is one of them or if it is not. */
  floorOf(answers: number, guessesLeft: number, isAnswer = true): number {
    return this.#kernel.floorOf(answers, answers, Number(isAnswer), guessesLeft);
  }

  /** A guess's groups of three answers or more, the smallest first. Its floor has the others' true cost. */
  split(answers: List, guess: number): Group[] {
    const { count } = answers;
    let at = this.#allot(WORD_BYTES * count);
    const listed = this.#spare(10 * count + 8);
    const total = this.#kernel.split(answers.at, count, guess, at, listed, listed + 8 * count + 8);
    const groups: Group[] = [];
    for (let group = listed; group < listed + 8 * total; group += 8) {
      const size = this.#view.getInt32(group + 4, true);
      if (size > 2) groups.push({ at, count: size, colours: this.#view.getInt32(group, true) });
      at += WORD_BYTES * size;
    }
    this.work += WORK.call + count * WORK.splitWord;
    return groups.sort((a, b) => a.count - b.count);
  }

  get #workToRate(): number {
    return WORK.ratedGuess + this.#studied * WORK.ratedPair;
  }

  #keep(
    words: List,
    guess: number,
    colours: number,
    keep: (words: number, count: number, guess: number, colours: number, to: number) => number,
  ): List {
    const at = this.#spare(WORD_BYTES * words.count);
    const count = keep(words.at, words.count, guess, colours, at);
    this.#allot(WORD_BYTES * count);
    this.work += WORK.call + words.count * WORK.keptWord;
    return { at, count };
  }

  #bytesOf({ at, count }: List): Uint8Array {
    return new Uint8Array(this.#view.buffer, at, WORD_BYTES * count);
  }

  #read(at: number): Rating {
    const view = this.#view;
    return {
      at,
      estimate: view.getFloat64(at + ESTIMATE, true),
      floor: view.getFloat64(at + FLOOR, true),
      isAnswer: view.getUint8(at + IS_ANSWER) === 1,
      squaredSizes: view.getFloat64(at + SQUARED_SIZES, true),
    };
  }

  #allot(bytes: number): number {
    const at = this.#spare(bytes);
    this.top += padded(bytes);
    return at;
  }

  /** Room above the stack, which the next list takes. */
  #spare(bytes: number): number {
    const end = this.top + padded(bytes);
    if (end > this.#view.byteLength) {
      reserve(this.#kernel.memory, end);
      this.#view = new DataView(this.#kernel.memory.buffer);
    }
    return this.top;
  }
}

export const guessers = new Pool(() => new Guesser());
