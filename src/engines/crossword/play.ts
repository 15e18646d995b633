import { lowestBit } from '../common/bits.ts';
import { InputError, quote } from '../common/errors.ts';
import { type Lexicon, scoringSet } from '../lexicon/lexicon.ts';
import { contains } from '../lexicon/word-graph.ts';
import { marksOf, readTile } from '../tiles/notation.ts';
import type { Rack } from '../tiles/rack.ts';
import type { TileSetOption } from '../tiles/score.ts';
import { NO_TILE, type Tile } from '../tiles/tile-set.ts';
import { type Board, isBlank, type PlacedTile } from './board.ts';
import { RACK_SIZE } from './layout.ts';
import { makePlace, parsePlace } from './place.ts';
import { LOWER_CASE_MEANS, Position, parseBoardRack } from './position.ts';

export interface BoardMove {
  /** The word's first square: `8D` across, `D8` down. */
  at: string;
  /** The whole word. Lower case marks a blank. */
  word: string;
  score: number;
  /** Every word formed, the main one first. Their scores and any bonus make up `score`. */
  words: { word: string; score: number }[];
  /** The new tiles. */
  tiles: PlacedTile[];
  /** What stays on the rack; null if no rack was given. */
  leave: string | null;
}

export interface PlayCheck extends BoardMove {
  valid: boolean;
  /** The words formed that are not in the lexicon. */
  invalidWords: string[];
}

export interface ProposedPlay {
  at: string;
  /** A tile that is already on the board may be written as itself, in parentheses, or as `.`. */
  word: string;
}

/** New tiles by square. */
type Laid = Map<number, { tile: Tile; blank: boolean }>;

/**
 * Scores one play, and names any word of it that is not allowed. A play that cannot be laid at
 * all, or not from `rack` if that is given, is an error.
 */
export function checkPlay(
  lexicon: Lexicon,
  board: Board,
  play: ProposedPlay,
  options: TileSetOption & { rack?: string } = {},
): PlayCheck {
  const position = new Position(board, scoringSet(lexicon, options));
  const rack =
    options.rack === undefined ? undefined : parseBoardRack(options.rack, position.tileSet);
  const { move, formed } = describePlay(position, play, rack);
  const invalidWords = formed
    .filter(({ tiles }) => !contains(lexicon.graph, tiles))
    .map(({ word }) => word.toUpperCase());
  return { ...move, valid: invalidWords.length === 0, invalidWords };
}

/** A play in full, scored word by word with no thought for speed. */
export function describePlay(position: Position, play: ProposedPlay, rack?: Rack) {
  const { row, column, down } = parsePlace(play.at, position.size);
  const step = down ? position.stride : 1;
  const laid = lay(position, position.squareAt(row, column), step, play.word);
  const squares = [...laid.keys()];
  const formed = [
    wordThrough(position, laid, squares[0], step),
    ...squares.map((square) => wordThrough(position, laid, square, position.crossStep(step))),
  ].filter(({ tiles }) => tiles.length > 1);
  if (formed.length === 0) throw new InputError('word', 'a word needs at least two tiles');

  const bonus = laid.size === RACK_SIZE ? position.bonus : 0;
  const move: BoardMove = {
    at: formed[0].at,
    word: formed[0].word,
    score: formed.reduce((sum, { score }) => sum + score, bonus),
    words: formed.map(({ word, score }) => ({ word, score })),
    tiles: Array.from(laid, ([square, { tile, blank }]) => {
      const { row, column } = position.placeOf(square, step);
      return { row: row + 1, column: column + 1, tile: position.markOf(tile, blank) };
    }),
    leave: rack ? leaveOf(position, rack, laid) : null,
  };
  return { move, formed };
}

function lay(position: Position, start: number, step: number, word: string): Laid {
  const { tileSet, tiles } = position;
  const laid: Laid = new Map();
  const refuse = (cause: string) => new InputError('word', cause);
  marksOf('word', word.replace(/[()]/g, '')).forEach((mark, i) => {
    const square = start + i * step;
    if (!position.wordMultipliers[square]) throw refuse(`${quote(word)} runs off the board`);
    const tile = mark === '.' ? tiles[square] : readTile('word', mark, tileSet);
    if (tile !== NO_TILE && tiles[square] === NO_TILE) {
      laid.set(square, { tile, blank: isBlank(mark) });
    } else if (tile === NO_TILE || tile !== tiles[square]) {
      const there = tile === NO_TILE ? 'no tile' : tileSet.notate(tiles[square]);
      const name = makePlace(position.placeOf(square, 1));
      throw refuse(`it has ${quote(mark)} on ${name}, where the board has ${there}`);
    }
  });

  const blanks = [...laid.values()].filter(({ blank }) => blank).length;
  if (blanks > tileSet.blanks) throw refuse(`it takes ${blanks} blanks; ${LOWER_CASE_MEANS}`);
  if (laid.size === 0) throw refuse('it places no new tile');
  if (laid.size > RACK_SIZE) throw refuse(`it places ${laid.size} tiles, and a rack has 7`);
  if (![...laid.keys()].some((square) => position.isAnchor(square))) {
    throw refuse(position.isEmpty ? 'the first play must cover the centre' : 'it touches no tile');
  }
  return laid;
}

function wordThrough(position: Position, laid: Laid, through: number, step: number) {
  const start = position.runStart(through, step);
  const tiles: Tile[] = [];
  let word = '';
  let sum = 0;
  let multiplier = 1;
  for (let square = start; laid.has(square) || position.tiles[square] !== NO_TILE; square += step) {
    const added = laid.get(square);
    const { tile, blank } = added ?? {
      tile: position.tiles[square],
      blank: !!position.blanks[square],
    };
    const value = blank ? 0 : position.tileSet.values[tile];
    tiles.push(tile);
    word += position.markOf(tile, blank);
    sum += added ? value * position.letterMultipliers[square] : value;
    if (added) multiplier *= position.wordMultipliers[square];
  }
  return { at: makePlace(position.placeOf(start, step)), word, score: sum * multiplier, tiles };
}

function leaveOf({ tileSet }: Position, rack: Rack, laid: Laid): string {
  const counts = rack.counts.slice();
  let { blanks } = rack;
  for (const { tile, blank } of laid.values()) {
    if ((blank ? blanks-- : counts[tile]--) > 0) continue;
    const lacking = blank ? `blanks; ${LOWER_CASE_MEANS}` : `${tileSet.notate(tile)} tiles`;
    throw new InputError('rack', `it has too few ${lacking}`);
  }
  let leave = '';
  for (let rest = rack.once; rest !== 0; rest &= rest - 1) {
    leave += tileSet.notate(lowestBit(rest)).repeat(counts[lowestBit(rest)]);
  }
  return leave + '?'.repeat(blanks);
}
