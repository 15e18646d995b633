/** What a search of an endgame has learnt, as plain JSON from which another can go on. */

import type { Lexicon } from '../../lexicon/index.ts';
import { notate } from '../board/notation.ts';
import { makeCgp } from '../formats/cgp.ts';
import type { Position } from '../game/position.ts';
import { writePosition } from '../game/setup.ts';
import type { SearchContext } from '../moves/searcher.ts';
import { refusal } from '../reasons.ts';
import { actionOf, type Branch, branchesAfter } from './tree.ts';

/** The figures of a `Branch`, in the order that they are stored. */
const FIGURES = ['least', 'most', 'guess', 'solvedWith', 'testedWith', 'testedAbove'] as const;

/** By move, as `8D STAIN` or `pass`. */
type StoredMoves = Record<string, { figures: number[]; replies?: StoredMoves }>;

export interface Checkpoint {
  version: 1;
  /** The position as CGP, and then what else its values rest on: the number of words, and the tiles' values. */
  endgame: string;
  moves: StoredMoves;
}

function nameOfEndgame({ size }: Lexicon, position: Position): string {
  const { lastMove, ...written } = writePosition(position);
  const cgp = makeCgp({ ...written, racks: [written.racks[0]], scores: [] });
  return `${cgp} ${size} ${position.tileSet.values.join()}`;
}

function nameOfMove({ squares }: Position, branch: Branch): string {
  const { move } = actionOf(branch);
  if (move === undefined) return 'pass';
  const { at, word } = notate(squares, move);
  return `${at} ${word}`;
}

export function makeCheckpoint(lexicon: Lexicon, start: Position, moves: Branch[]): Checkpoint {
  const store = (position: Position, branches: Branch[]): StoredMoves =>
    Object.fromEntries(
      branches.map((branch) => [
        nameOfMove(position, branch),
        {
          figures: FIGURES.map((figure) => Math.floor(branch[figure])),
          ...(branch.replies && {
            replies: store(position.play(actionOf(branch)), branch.replies),
          }),
        },
      ]),
    );
  return { version: 1, endgame: nameOfEndgame(lexicon, start), moves: store(start, moves) };
}

/** Gives the moves what a checkpoint knows of them. It stores no lines, so those of the leaders are found again. */
export function restore(
  context: SearchContext,
  start: Position,
  moves: Branch[],
  checkpoint: Checkpoint,
): void {
  if (checkpoint?.version !== 1)
    throw refusal('checkpoint', 'unexpected', {
      wanted: 'what a search of an endgame gave, in version 1',
    });
  const foreign = () => refusal('checkpoint', 'foreign_checkpoint');
  if (checkpoint.endgame !== nameOfEndgame(context.lexicon, start)) throw foreign();

  function read(position: Position, branches: Branch[], stored: StoredMoves) {
    for (const branch of branches) {
      const { figures, replies } = stored?.[nameOfMove(position, branch)] ?? {};
      if (!figures || !FIGURES.every((_, i) => Number.isSafeInteger(figures[i]))) throw foreign();
      if (branch.line) continue;
      for (const [i, figure] of FIGURES.entries()) branch[figure] = figures[i];
      if (branch.least > branch.guess || branch.guess > branch.most) throw foreign();
      if (!replies) continue;
      branch.replies = branchesAfter(context, start, branch.path);
      read(position.play(actionOf(branch)), branch.replies, replies);
    }
  }
  read(start, moves, checkpoint.moves);
}
