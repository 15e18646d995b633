/** Settles what each square holds with what the game knows: the bag's counts, and that tiles join up as words. */

import { isBlank } from '../crossword/index.ts';
import type { Lexicon } from '../lexicon/index.ts';
import type { TileSet } from '../tiles/index.ts';
import type { Choice } from './choices.ts';
import { range, sum } from './numbers.ts';

/** What counts against a reading, each as a logarithm of odds. None is ruled out: a phony may stand, and an app may have its own bag. */
const AGAINST = { nonWord: 3, loneTile: 5, extraLetter: 3, extraBlank: 8 };
/** A choice that looks this much less likely than the best is not tried. */
const HOPELESS = 14;
const PASSES = 3;

/** A board's marks, row after row, and then the rack's. */
export class Draft {
  readonly marks: string[];
  readonly #choices: Choice[][];
  readonly #size: number;
  readonly #tileSet: TileSet;
  readonly #lexicon: Lexicon | undefined;

  /** Each place's choices come best first. */
  constructor(choices: Choice[][], size: number, tileSet: TileSet, lexicon?: Lexicon) {
    this.marks = choices.map(([{ mark }]) => mark);
    this.#choices = choices;
    this.#size = size;
    this.#tileSet = tileSet;
    this.#lexicon = lexicon;
    // The least sure places go first, so that it is they that give way.
    const leadOf = (place: number) => choices[place][0].score - choices[place][1].score;
    const places = range(choices.length).sort((a, b) => leadOf(a) - leadOf(b));
    for (let pass = 0; pass < PASSES; pass++)
      for (const place of places) this.marks[place] = this.#weigh(place)[0].mark;
  }

  /** What else a place may hold, best first, and how far what it does hold is ahead of them. */
  rivalsAt(place: number): { lead: number; others: string[] } {
    const isHeld = ({ mark }: Choice) => mark === this.marks[place];
    const weighed = this.#weigh(place);
    const rivals = [...weighed, ...this.#choices[place]].filter((choice) => !isHeld(choice));
    const lead = weighed.length > 1 ? weighed.filter(isHeld)[0].score - rivals[0].score : HOPELESS;
    return { lead, others: [...new Set(rivals.map(({ mark }) => mark))] };
  }

  /** The choices of a place, best first, given what all the other places hold. */
  #weigh(place: number): Choice[] {
    const choices = this.#choices[place];
    const hopeful = choices.filter(({ score }) => score > choices[0].score - HOPELESS);
    if (hopeful.length === 1) return hopeful;
    const held = this.marks[place];
    this.marks[place] = '';
    const weighed = hopeful.map(({ mark, score }) => ({
      mark,
      score: score - this.#costOf(place, mark),
    }));
    this.marks[place] = held;
    return weighed.sort((a, b) => b.score - a.score);
  }

  /** The runs of two tiles or more on the board, in upper case. */
  runs(): string[] {
    return range(this.#size).flatMap((line) =>
      this.#linesThrough(line * (this.#size + 1)).flatMap((each) => this.#runsIn(each)),
    );
  }

  /** The squares whose tiles do not join up with the one at the centre. */
  strays(): number[] {
    const area = this.#size ** 2;
    const joined = new Set(this.marks[area >> 1] ? [area >> 1] : []);
    for (const square of joined) for (const next of this.#tilesBeside(square)) joined.add(next);
    return range(area).filter((square) => this.marks[square] && !joined.has(square));
  }

  /** Whether the board and the rack have more of this place's tile than the bag has. */
  isSurplus(place: number): boolean {
    return this.#spare(this.marks[place]) < 0;
  }

  /** For a place that is empty for now. */
  #costOf(place: number, mark: string): number {
    const extra =
      this.#spare(mark) > 0 ? 0 : kindOf(mark) === '?' ? AGAINST.extraBlank : AGAINST.extraLetter;
    if (place >= this.#size ** 2) return extra;
    const isLone = mark !== '' && this.#tilesBeside(place).length === 0;
    this.marks[place] = mark;
    const runs = this.#linesThrough(place).flatMap((line) => this.#runsIn(line));
    this.marks[place] = '';
    const nonWords = runs.filter((run) => this.#lexicon?.has(run) === false).length;
    return extra + Number(isLone) * AGAINST.loneTile + nonWords * AGAINST.nonWord;
  }

  /** How many more of this tile the bag has than are in sight. */
  #spare(mark: string): number {
    if (mark === '') return Number.POSITIVE_INFINITY;
    const kind = kindOf(mark);
    const { counts, blanks } = this.#tileSet;
    const inBag = kind === '?' ? blanks : counts[this.#tileSet.tileOf(kind.replace(/[[\]]/g, ''))];
    return inBag - sum(this.marks.map((other) => Number(kindOf(other) === kind)));
  }

  #linesThrough(square: number): number[][] {
    const size = this.#size;
    const column = square % size;
    return [range(size, square - column), range(size).map((row) => row * size + column)];
  }

  #runsIn(line: number[]): string[] {
    const runs: string[][] = [[]];
    for (const square of line) {
      if (this.marks[square]) runs[runs.length - 1].push(this.marks[square]);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 1).map((run) => run.join('').toUpperCase());
  }

  #tilesBeside(square: number): number[] {
    return this.#linesThrough(square)
      .flatMap((line) => [line[line.indexOf(square) - 1], line[line.indexOf(square) + 1]])
      .filter((next) => this.marks[next]);
  }
}

/** The tile in the bag that a mark stands for. */
const kindOf = (mark: string) => (isBlank(mark) ? '?' : mark);
