/** Settles what each square holds with what the game knows: the bag's counts, and that tiles join up as words. */
import { isBlank } from '../crossword/index.ts';
import type { Lexicon } from '../lexicon/index.ts';
import type { Choice } from './choices.ts';
import { range } from './numbers.ts';

/** What counts against a reading, each as a logarithm of odds. None is ruled out: a phony may stand, and an app may have its own bag. */
const AGAINST = { nonWord: 3, loneTile: 5, extraLetter: 3, extraBlank: 8 };
/** A choice that looks this much less likely than the best is not tried. */
const HOPELESS = 14;
const PASSES = 2;

/** By a tile's mark, with `?` for the blank: how many a game has, where that is known. */
export type Bag = ReadonlyMap<string, number>;

/** The tile in the bag that a mark stands for. */
const kindOf = (mark: string) => (isBlank(mark) ? '?' : mark);

/** A reading that is being worked out. Its places are the board's squares, row after row, and then the rack's slots. */
export class Draft {
  readonly marks: string[];
  readonly #choices: Choice[][];
  readonly #size: number;
  /** The bag, less the marks. */
  readonly #spare: Map<string, number>;
  readonly #lexicon: Lexicon | undefined;

  /** Each place's choices come best first. */
  constructor(choices: Choice[][], size: number, bag: Bag, lexicon?: Lexicon) {
    this.marks = choices.map(() => '');
    this.#choices = choices;
    this.#size = size;
    this.#spare = new Map(bag);
    this.#lexicon = lexicon;
    for (const [place, [{ mark }]] of choices.entries()) this.#put(place, mark);
    // The least sure places go first, so that it is they that give way.
    const leadOf = (place: number) => choices[place][0].score - choices[place][1].score;
    const places = range(choices.length).sort((a, b) => leadOf(a) - leadOf(b));
    for (let pass = 0; pass < PASSES; pass++)
      for (const place of places) this.#put(place, this.#weigh(place)[0].mark);
  }

  /** What else a place may hold, best first, and how far what it does hold is ahead of them. */
  rivalsAt(place: number): { lead: number; others: string[] } {
    const isHeld = ({ mark }: Choice) => mark === this.marks[place];
    const weighed = this.#weigh(place);
    const rivals = [...weighed, ...this.#choices[place]].filter((choice) => !isHeld(choice));
    const lead = weighed.length > 1 ? weighed.filter(isHeld)[0].score - rivals[0].score : HOPELESS;
    return { lead, others: [...new Set(rivals.map(({ mark }) => mark))] };
  }

  /** The runs of two tiles or more on the board, in upper case. */
  runs(): string[] {
    const diagonal = range(this.#size).map((line) => line * (this.#size + 1));
    return diagonal.flatMap((square) => this.#runsInLinesOf(square));
  }

  /** The squares whose tiles do not join up with the centre, even by way of the `unsure` squares. */
  strays(unsure: readonly number[]): number[] {
    const area = this.#size ** 2;
    const joined = new Set([area >> 1]);
    for (const square of joined)
      for (const next of this.#beside(square))
        if (this.marks[next] || unsure.includes(next)) joined.add(next);
    return range(area).filter((square) => this.marks[square] && !joined.has(square));
  }

  /** Whether the board and the rack have more of this place's tile than the bag has. */
  isSurplus(place: number): boolean {
    return (this.#spare.get(kindOf(this.marks[place])) ?? 0) < 0;
  }

  /** The choices of a place, best first, given what all the other places hold. */
  #weigh(place: number): Choice[] {
    const choices = this.#choices[place];
    const hopeful = choices.filter(({ score }) => score > choices[0].score - HOPELESS);
    if (hopeful.length === 1) return hopeful;
    const held = this.marks[place];
    const weighed = hopeful.map(({ mark, score }) => {
      this.#put(place, mark);
      return { mark, score: score - this.#countAgainst(place) };
    });
    this.#put(place, held);
    return weighed.sort((a, b) => b.score - a.score);
  }

  #countAgainst(place: number): number {
    const mark = this.marks[place];
    const extra = kindOf(mark) === '?' ? AGAINST.extraBlank : AGAINST.extraLetter;
    const surplus = this.isSurplus(place) ? extra : 0;
    if (place >= this.#size ** 2) return surplus;
    const isLone = mark !== '' && !this.#beside(place).some((next) => this.marks[next]);
    const nonWords = this.#runsInLinesOf(place).filter((run) => this.#lexicon?.has(run) === false);
    return surplus + Number(isLone) * AGAINST.loneTile + nonWords.length * AGAINST.nonWord;
  }

  #put(place: number, mark: string): void {
    this.#addToSpare(this.marks[place], 1);
    this.#addToSpare(mark, -1);
    this.marks[place] = mark;
  }

  #addToSpare(mark: string, count: number): void {
    const spare = this.#spare.get(kindOf(mark));
    if (spare !== undefined) this.#spare.set(kindOf(mark), spare + count);
  }

  /** The runs in a square's row and in its column. */
  #runsInLinesOf(square: number): string[] {
    const size = this.#size;
    const column = square % size;
    return [...this.#runsFrom(square - column, 1), ...this.#runsFrom(column, size)];
  }

  #runsFrom(first: number, step: number): string[] {
    const runs: string[][] = [[]];
    for (let along = 0; along < this.#size; along++) {
      const mark = this.marks[first + along * step];
      if (mark) runs[runs.length - 1].push(mark);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 1).map((run) => run.join('').toUpperCase());
  }

  #beside(square: number): number[] {
    const size = this.#size;
    const column = square % size;
    const beside = [
      square - size,
      square + size,
      column > 0 ? square - 1 : -1,
      column < size - 1 ? square + 1 : -1,
    ];
    return beside.filter((next) => next >= 0 && next < size ** 2);
  }
}
