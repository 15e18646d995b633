/** The least cost of finding each of some answers, by branch and bound over the guesses that look best. */
import type { Guesser, List, Rating } from './guesser.ts';

/** How much of the tree a search looks at. */
export interface Width {
  /** For each set of answers: how many guesses it rates, and how many of those it follows. */
  rated: number;
  followed: number;
}

/** A cost, or if it is not `isExact`, a bound that the cost is known to reach. */
interface Known {
  cost: number;
  isExact: boolean;
}

export class Search {
  /** Whether it has left out any guess that might have cost less. */
  isPartial = false;

  readonly #guesser: Guesser;
  readonly #width: Width;
  readonly #isHard: boolean;
  readonly #mostWork: number;
  /** By the guesses left and the answers. In hard mode the guesses allowed differ too, so it stays empty. */
  readonly #known = new Map<string, Known>();

  constructor(guesser: Guesser, width: Width, isHard: boolean, mostWork: number) {
    this.#guesser = guesser;
    this.#width = width;
    this.#isHard = isHard;
    this.#mostWork = mostWork;
  }

  /** Once it is, every cost is infinite. */
  get isSpent(): boolean {
    return this.#guesser.work > this.#mostWork;
  }

  /** The cost of making this guess and playing on. A result of `bound` or more says only that it is no less. */
  costOf(guess: Rating, answers: List, allowed: List, guessesLeft: number, bound: number): number {
    if (guess.estimate === guess.floor || guess.floor >= bound) return guess.floor;
    const guesser = this.#guesser;
    const { top } = guesser;
    let cost = guess.floor;
    for (const group of guesser.split(answers, guess.at)) {
      const allowedNext = () =>
        this.#isHard ? guesser.keepAllowed(allowed, guess.at, group.colours) : allowed;
      const others = cost - guesser.floorOf(group.count, guessesLeft - 1);
      cost = others + this.#leastCost(group, allowedNext, guessesLeft - 1, bound - others);
      if (cost >= bound) break;
    }
    guesser.top = top;
    return cost;
  }

  #leastCost(answers: List, allowed: () => List, guessesLeft: number, bound: number): number {
    if (this.isSpent) return Infinity;
    const guesser = this.#guesser;
    const { top } = guesser;
    const { rated } = this.#width;
    const ratings = guesser.ratings(Math.min(rated, answers.count));
    guesser.study(answers);

    // Most small sets have an answer that no other guess can beat.
    const othersFloor = guesser.floorOf(answers.count, guessesLeft, false);
    const floor = guesser.floorOf(answers.count, guessesLeft);
    guesser.rate(ratings, this.#sift(answers, answers), guessesLeft, { enough: floor });
    const best = guesser.take(ratings, bound);
    const isSettled = best && best.estimate === best.floor && best.floor <= othersFloor;
    let cost = bound;
    if (isSettled) cost = best.floor;
    else if (best || othersFloor < bound)
      cost = this.#recalled(answers, allowed, guessesLeft, bound);
    guesser.top = top;
    return cost;
  }

  #recalled(answers: List, allowed: () => List, guessesLeft: number, bound: number): number {
    if (this.#isHard) return this.#searched(answers, allowed(), guessesLeft, bound);
    const key = `${guessesLeft} ${this.#guesser.keyOf(answers)}`;
    const known = this.#known.get(key);
    if (known && (known.isExact || known.cost >= bound)) return known.cost;
    const cost = this.#searched(answers, allowed(), guessesLeft, bound);
    this.#known.set(key, { cost, isExact: cost < bound });
    return cost;
  }

  /** The answers must be the ones that were studied last. */
  #searched(answers: List, allowed: List, guessesLeft: number, bound: number): number {
    const guesser = this.#guesser;
    const othersFloor = guesser.floorOf(answers.count, guessesLeft, false);
    const [own, others] = [
      this.#sift(answers, answers),
      guesser.sift(allowed, answers, this.#width.rated),
    ];
    const ratings = guesser.ratings(own.count + others.count);
    guesser.rate(ratings, own, guessesLeft);
    guesser.rate(ratings, others, guessesLeft, { enough: othersFloor, skipsAnswers: true });

    let least = bound;
    for (let followed = 0; !this.isSpent; followed++) {
      const guess = guesser.take(ratings, least);
      if (!guess) break;
      if (followed === this.#width.followed) {
        this.isPartial = true;
        break;
      }
      least = Math.min(least, this.costOf(guess, answers, allowed, guessesLeft, least));
    }
    if (others.count < allowed.count && least > othersFloor) this.isPartial = true;
    return this.isSpent ? Infinity : least;
  }

  #sift(guesses: List, answers: List): List {
    if (guesses.count > this.#width.rated) this.isPartial = true;
    return this.#guesser.sift(guesses, answers, this.#width.rated);
  }
}
