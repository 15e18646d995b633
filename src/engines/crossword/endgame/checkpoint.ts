/** What a search of an endgame has learnt, as plain JSON from which another can go on. */

import { digestOf, type Lexicon } from '../../lexicon/index.ts';
import { notate } from '../board/notation.ts';
import { makeCgp } from '../formats/cgp.ts';
import type { Position } from '../game/position.ts';
import { writePosition } from '../game/setup.ts';
import type { SearchContext } from '../moves/searcher.ts';
import { refusal } from '../reasons.ts';
import { makeTiles } from '../rules/rack.ts';
import { actionOf, type Branch, branchesAfter } from './tree.ts';

/** The figures of a `Branch`, in the order that they are stored. */
const FIGURES = ['least', 'most', 'guess', 'solvedWith', 'testedWith', 'testedAbove'] as const;

export interface Checkpoint {
  version: 1;
  /** The position as CGP, and then what else its values rest on: the premium squares, the tiles' values and a digest of the words. */
  endgame: string;
  /** By the moves that lead to it, as `8D STAIN` or `8D STAIN, pass`: the figures of each branch of the tree. */
  branches: Record<string, number[]>;
}

function nameOfEndgame({ graph }: Lexicon, position: Position): string {
  const { board, racks, scorelessTurns, options } = writePosition(position);
  const cgp = makeCgp({
    board,
    racks: [racks[0], makeTiles(position.unseen, position.tileSet)],
    scorelessTurns,
    options,
  });
  return [
    cgp,
    board.layout.premiums.join('/'),
    position.tileSet.values.join(),
    digestOf(graph),
  ].join(' ');
}

/** Each branch with its name. Replies that are added on the way are walked too. */
function* walk(position: Position, branches: Branch[], prefix = ''): Generator<[string, Branch]> {
  for (const branch of branches) {
    const action = actionOf(branch);
    const play = action.move === undefined ? undefined : notate(position.squares, action.move);
    const name = prefix + (play ? `${play.at} ${play.word}` : 'pass');
    yield [name, branch];
    if (branch.replies) yield* walk(position.play(action), branch.replies, `${name}, `);
  }
}

export function makeCheckpoint(lexicon: Lexicon, start: Position, moves: Branch[]): Checkpoint {
  const figuresOf = (branch: Branch) => FIGURES.map((figure) => Math.floor(branch[figure]));
  const branches = [...walk(start, moves)].map(([name, branch]) => [name, figuresOf(branch)]);
  return {
    version: 1,
    endgame: nameOfEndgame(lexicon, start),
    branches: Object.fromEntries(branches),
  };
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
  for (const [name, branch] of walk(start, moves)) {
    const figures = checkpoint.branches?.[name];
    if (!FIGURES.every((_, i) => Number.isSafeInteger(figures?.[i]))) throw foreign();
    // A move that ends the game is solved already.
    if (branch.line) continue;
    for (const [i, figure] of FIGURES.entries()) branch[figure] = figures[i];
    if (branch.least > branch.guess || branch.guess > branch.most) throw foreign();
    if (checkpoint.branches[`${name}, pass`])
      branch.replies = branchesAfter(context, start, branch.path);
  }
}
