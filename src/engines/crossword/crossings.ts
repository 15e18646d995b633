import { lowestBit } from '../common/bits.ts';
import { ENDS, follow, NEXT, rootOf, type WordGraph } from '../lexicon/word-graph.ts';
import { NO_TILE } from '../tiles/tile-set.ts';
import { ANY_TILE } from './hand.ts';
import type { Position } from './position.ts';

export const NO_CROSS_WORD = -1;

/** For plays in one direction: what the tiles on either side mean for each empty square. */
export interface Crossings {
  /** A mask of the tiles that may go there. 0 on the border and under a tile. */
  allowed: Int32Array;
  /** What the cross word's old tiles are worth, or `NO_CROSS_WORD`. */
  points: Int32Array;
}

export function crossingsOf(graph: WordGraph, position: Position, playStep: number): Crossings {
  const { tiles, wordMultipliers } = position;
  const step = position.crossStep(playStep);
  const allowed = new Int32Array(tiles.length);
  const points = new Int32Array(tiles.length).fill(NO_CROSS_WORD);

  for (let square = 0; square < tiles.length; square++) {
    if (wordMultipliers[square] === 0 || tiles[square] !== NO_TILE) continue;
    if (tiles[square - step] === NO_TILE && tiles[square + step] === NO_TILE) {
      allowed[square] = ANY_TILE;
      continue;
    }
    let gap = rootOf(graph);
    let last = square;
    points[square] = 0;
    for (let at = position.runStart(square, step); at < square; at += step) {
      gap = follow(graph, gap, tiles[at]);
      points[square] += position.valueAt(at);
    }
    while (tiles[last + step] !== NO_TILE) {
      last += step;
      points[square] += position.valueAt(last);
    }
    if (last === square) {
      allowed[square] = graph[gap + ENDS];
      continue;
    }
    for (let rest = graph[gap + NEXT]; rest !== 0; rest &= rest - 1) {
      let node = follow(graph, gap, lowestBit(rest));
      for (let at = square + step; at < last; at += step) node = follow(graph, node, tiles[at]);
      allowed[square] |= ((graph[node + ENDS] >> tiles[last]) & 1) << lowestBit(rest);
    }
  }
  return { allowed, points };
}
