import {
  assertInteger,
  type Budgeted,
  LIMITS,
  Pool,
  pick,
  type Random,
  UNLIMITED,
} from '../common/index.ts';
import { assertLexicon, type Lexicon } from '../lexicon/index.ts';
import { EMPTY, NO_MOVE, POINT } from './constants.ts';
import { greedyMove } from './greedy.ts';
import { assertRoom, type Grid, withDrop } from './grid.ts';
import { FULL_HAND, handCounts, textOf } from './letters.ts';
import { columnIn, letterIn } from './position.ts';
import { describeDrop, type ScoredDrop } from './score.ts';
import { type Line, Search } from './search.ts';
import { WEIGHTS } from './weights.ts';

export interface ExpertOptions extends Budgeted {
  /** A multiple of the usual work, from 1 to 100. */
  effort?: number;
}

export interface DropAnalysis {
  /** Whether the search followed every line to the end of the game, so that margins are certain. */
  exact: boolean;
  /** Best first. */
  moves: (ScoredDrop & {
    /** The points that the mover should gain over the opponent from here on, `score` included. */
    margin: number;
    reply: ScoredDrop | null;
  })[];
}

/** Cells scanned for one move at effort 1. */
export const WORK = 5_000;

const searches = new Pool(() => new Search(WEIGHTS));

/**
 * The best drop that a search finds, the same every time. Without `opponentHand`, the opponent is
 * taken to hold whatever the grid and `hand` do not account for.
 */
export function expertMove(
  lexicon: Lexicon,
  grid: Grid,
  hand: string,
  opponentHand?: string,
  options: ExpertOptions = {},
): ScoredDrop {
  const [{ move }] = runSearch(lexicon, grid, hand, opponentHand, options, 1).lines;
  return describeDrop(lexicon, grid, letterIn(move), columnIn(move));
}

/** How many of the best drops a varied move is chosen from. */
const RIVALS = 3;
/** A drop that is no further than this behind the best counts as equally good. */
const NEAR = POINT / 4;

/** One of the expert's best drops, at random, so that no opponent can work out its replies. Valuing several takes more effort. */
export function variedExpertMove(
  lexicon: Lexicon,
  { grid, hand, opponentHand }: { grid: Grid; hand: string; opponentHand?: string },
  random: Random,
): ScoredDrop {
  const { lines, exact } = runSearch(lexicon, grid, hand, opponentHand, { effort: 2 }, RIVALS);
  const { move } = pick(
    lines.filter(({ value }) => lines[0].value - value <= (exact ? 0 : NEAR)),
    random,
  );
  return describeDrop(lexicon, grid, letterIn(move), columnIn(move));
}

/** The best drops, ten unless `limit` is given, each with the reply that the expert expects. */
export function analyseDrop(
  lexicon: Lexicon,
  grid: Grid,
  hand: string,
  opponentHand?: string,
  options: ExpertOptions & { limit?: number } = {},
): DropAnalysis {
  const { limit = 10 } = options;
  assertInteger('limit', limit, 1, LIMITS.pageSize);
  const { lines, exact, theirs } = runSearch(lexicon, grid, hand, opponentHand, options, limit);
  const theirLetters = Array.from(theirs, (count, letter) => (count ? textOf(letter) : '')).join(
    '',
  );

  const replyTo = ({ move, reply }: Line) => {
    const nextGrid = withDrop(grid, letterIn(move), columnIn(move));
    if (nextGrid.free === 0 || theirLetters === '') return null;
    if (reply === NO_MOVE) return greedyMove(lexicon, nextGrid, theirLetters);
    return describeDrop(lexicon, nextGrid, letterIn(reply), columnIn(reply));
  };
  const moves = lines.map((line) => ({
    ...describeDrop(lexicon, grid, letterIn(line.move), columnIn(line.move)),
    margin: line.value / POINT,
    reply: replyTo(line),
  }));
  return { exact, moves };
}

function runSearch(
  lexicon: Lexicon,
  grid: Grid,
  hand: string,
  opponentHand: string | undefined,
  { effort = 1, budget = UNLIMITED }: ExpertOptions,
  wanted: number,
) {
  assertLexicon(lexicon);
  assertInteger('effort', effort, 1, LIMITS.effort);
  const mine = handCounts(hand);
  const theirs =
    opponentHand === undefined
      ? unaccountedFor(grid, mine)
      : handCounts(opponentHand, 'opponentHand');
  assertRoom(grid);
  const search = searches.borrow();
  search.position.budget = budget;
  search.position.setUp(lexicon.lineGraph, grid, mine, theirs);
  const outcome = search.run(effort * WORK, wanted);
  searches.giveBack(search);
  return { ...outcome, theirs };
}

/** Of the two full hands, the tiles that are neither on the grid nor in this one. */
export function unaccountedFor(grid: Grid, hand: Uint8Array): Uint8Array {
  const seen = hand.slice();
  for (const letter of grid.cells) if (letter !== EMPTY) seen[letter]++;
  return handCounts(FULL_HAND).map((full, letter) =>
    Math.max(0, Math.min(full, 2 * full - seen[letter])),
  );
}
