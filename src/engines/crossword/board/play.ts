/** One play in full: its words, their scores and its leave. */

import { type Warned, withWarnings } from '../../common/index.ts';
import { contains, type Lexicon, type WordGraph } from '../../lexicon/index.ts';
import { NO_TILE, type Tile, type TileSet, type TileSetOption } from '../../tiles/index.ts';
import { RACK_SIZE } from '../constants.ts';
import { refusal } from '../reasons.ts';
import { type PresetOption, tilesUnder, underPreset } from '../rules/presets.ts';
import { makeTiles, parseBoardRack, type Tiles, without } from '../rules/rack.ts';
import type { Board, PlacedTile } from './board.ts';
import { isDown, type Move, tilesPlayed } from './move.ts';
import { type Notation, type ProposedPlay, parseMove } from './notation.ts';
import { makePlace } from './place.ts';
import { type Laid, Squares } from './squares.ts';
import { surplusOf } from './surplus.ts';

export interface BoardMove extends Notation {
  score: number;
  /** Every word formed, the main one first. Their scores and any bonus make up `score`. */
  words: { word: string; score: number; common: boolean }[];
  /** Whether they are all everyday words. */
  common: boolean;
  /** The new tiles. */
  tiles: PlacedTile[];
  /** What stays on the rack; null if no rack was given. */
  leave: string | null;
}

/** What a lexicon says of a word: whether it is allowed, and whether it is an everyday word. */
export interface Words {
  graph: WordGraph;
  commonGraph: WordGraph;
}

export interface PlayCheck extends BoardMove, Warned {
  valid: boolean;
  /** The words formed that are not in the lexicon. */
  invalidWords: string[];
}

/**
 * Scores one play, and names any word of it that is not allowed. A play that cannot be laid at
 * all, or not from `rack` if that is given, is an error.
 */
export function checkPlay(
  lexicon: Lexicon,
  board: Board,
  play: ProposedPlay,
  options: TileSetOption & PresetOption & { rack?: string } = {},
): PlayCheck {
  const played = underPreset(board, options);
  const { tileSet, warnings } = tilesUnder(lexicon, played, options);
  const squares = Squares.of(played, tileSet);
  const rack = options.rack === undefined ? undefined : parseBoardRack(options.rack, tileSet);
  const move = parseMove(squares, play);
  const surplus = surplusOf(squares, rack ?? tilesPlayed(move));
  return withWarnings(checkMove(lexicon, squares, move, rack), [...warnings, ...surplus.values()]);
}

export function checkMove(lexicon: Words, squares: Squares, move: Move, rack?: Tiles): PlayCheck {
  const invalidWords = wordsFormed(squares, move, squares.laidBy(move))
    .filter(({ tiles }) => !contains(lexicon.graph, tiles))
    .map(({ word }) => word.toUpperCase());
  const valid = invalidWords.length === 0;
  return { ...describeMove(lexicon, squares, move, rack), valid, invalidWords };
}

/** Scores a move word by word. Only moves that are shown come here. */
export function describeMove(
  lexicon: Words,
  squares: Squares,
  move: Move,
  rack?: Tiles,
): BoardMove {
  const { tileSet } = squares;
  const laid = squares.laidBy(move);
  const formed = wordsFormed(squares, move, laid);
  const words = formed.map(({ word, score, tiles }) => ({
    word,
    score,
    common: contains(lexicon.commonGraph, tiles),
  }));
  return {
    at: formed[0].at,
    word: formed[0].word,
    score: totalOf(formed, squares, laid),
    words,
    common: words.every(({ common }) => common),
    tiles: laid.map(({ square, tile, blank }) => {
      const { row, column } = squares.placeOf(square, 1);
      return { row: row + 1, column: column + 1, tile: squares.markOf(tile, blank) };
    }),
    leave: rack ? makeTiles(leaveAfter(move, rack, tileSet), tileSet) : null,
  };
}

export function scoreOf(squares: Squares, move: Move): number {
  const laid = squares.laidBy(move);
  return totalOf(wordsFormed(squares, move, laid), squares, laid);
}

const totalOf = (words: { score: number }[], { layout }: Squares, laid: Laid) =>
  words.reduce((sum, { score }) => sum + score, laid.length === RACK_SIZE ? layout.bonus : 0);

/** What a move leaves on a rack. It refuses one that the rack cannot make. */
export function leaveAfter(move: Move, rack: Tiles, tileSet: TileSet): Tiles {
  const played = tilesPlayed(move);
  const leave = without(rack, played);
  if (leave.length + played.length === rack.length) return leave;
  const tile = makeTiles(without(played, rack).slice(0, 1), tileSet);
  throw refusal('rack', 'tile_not_held', { tile });
}

/** The main word, unless it is one tile alone, and then each cross word. */
function wordsFormed(squares: Squares, move: Move, laid: Laid) {
  const { tiles } = squares;
  const step = squares.stepOf(isDown(move));
  const cross = squares.crossStep(step);
  const main = wordThrough(squares, laid, step);
  const formed = main.tiles.length > 1 ? [main] : [];
  for (const added of laid) {
    const { square } = added;
    if (tiles[square - cross] === NO_TILE && tiles[square + cross] === NO_TILE) continue;
    formed.push(wordThrough(squares, [added], cross));
  }
  return formed;
}

/** The word that these new tiles make with the old ones in their line. */
function wordThrough(squares: Squares, laid: Laid, step: number) {
  const start = squares.runStart(laid[0].square, step);
  const end = squares.nextEmpty(laid[laid.length - 1].square, step);
  const tiles: Tile[] = [];
  let word = '';
  let sum = 0;
  let multiplier = 1;
  for (let square = start, next = 0; square < end; square += step) {
    const added = squares.tiles[square] === NO_TILE ? laid[next++] : undefined;
    const tile = added ? added.tile : squares.tiles[square];
    const blank = added ? added.blank : squares.blanks[square] === 1;
    const value = blank ? 0 : squares.tileSet.values[tile];
    tiles.push(tile);
    word += squares.markOf(tile, blank);
    sum += added ? value * squares.letterMultipliers[square] : value;
    if (added) multiplier *= squares.wordMultipliers[square];
  }
  return { at: makePlace(squares.placeOf(start, step)), word, score: sum * multiplier, tiles };
}
