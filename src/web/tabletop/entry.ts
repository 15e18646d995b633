/** Laying tiles at a cursor, as pure steps: to copy in a whole board, or to make a move from a rack. */
import { InputError } from '../../engines/common/index.ts';
import { type Board, nameOfSquare, type Place, withTiles } from '../../engines/crossword/index.ts';
import {
  BLANK_MARKS,
  marksOf,
  NO_TILE,
  readTile,
  type TileSet,
} from '../../engines/tiles/index.ts';
import { inPageWords } from '../shell/wording.ts';
import { type Turn, tilesLeft } from './draft.ts';
import { isSameSquare, lettersOf, markAt, type Square } from './marks.ts';

/** A tile laid since the cursor was last placed. Backspace takes these back, the latest first. */
interface Stroke {
  at: Square;
  /** What the square held before. */
  was: string;
  /** The letter, unless a rack's tile was tapped. The next may join it to make a tile such as CH. */
  typed?: string;
  blank: boolean;
}

export interface Entry {
  board: Board;
  cursor: Place;
  strokes: Stroke[];
  /** Whether the next letter is laid as a blank. */
  blank: boolean;
  /** Why the last action was not carried out. */
  refusal?: string;
}

export interface EntryRules {
  tileSet: TileSet;
  /** In a game, tiles come from the rack and those of earlier turns stay. Without it, any may change. */
  turn?: Turn;
}

export type Action =
  | { type: 'text'; text: string }
  /** A letter from the palette, which is laid as if it were typed. */
  | { type: 'letter'; letter: string; blank?: boolean }
  /** One of the rack's tiles, which is laid as it is. */
  | { type: 'tile'; letter: string }
  | { type: 'select'; square: Square }
  | { type: 'arrow'; down: boolean; by: number }
  | { type: 'turn' | 'backspace' | 'delete' };

export function newEntry(board: Board): Entry {
  const centre = board.squares.length >> 1;
  return { board, cursor: { row: centre, column: centre, down: false }, strokes: [], blank: false };
}

export function enter(before: Entry, action: Action, rules: EntryRules): Entry {
  const entry: Entry = { ...before, refusal: undefined };
  const { board, cursor } = entry;
  switch (action.type) {
    case 'text':
      return typeText(entry, action.text, rules);
    case 'letter':
      return typeLetter({ ...entry, blank: action.blank ?? entry.blank }, action.letter, rules);
    case 'tile':
      return lay({ ...entry, blank: false }, action.letter, rules, false);
    case 'select':
      return placedAt(entry, action.square);
    case 'arrow': {
      const next = stepFrom({ ...cursor, down: action.down }, action.by);
      return placedAt(entry, markAt(board, next) === undefined ? cursor : next);
    }
    case 'turn':
      return { ...entry, cursor: { ...cursor, down: !cursor.down } };
    case 'backspace':
      return backspace(entry, rules);
    case 'delete':
      return emptied(entry, cursor, rules);
  }
}

export const withMark = (board: Board, { row, column }: Square, tile: string) =>
  withTiles(board, [{ row: row + 1, column: column + 1, tile }]);

const stepFrom = (place: Place, by: number): Place =>
  place.down ? { ...place, row: place.row + by } : { ...place, column: place.column + by };

const placedAt = (entry: Entry, { row, column }: Square): Entry => ({
  ...entry,
  cursor: { row, column, down: entry.cursor.down },
  strokes: [],
});

/** The first square from `place` that has no tile of an earlier turn. It may be off the board. */
function pastEarlierTiles(place: Place, by: number, { turn }: EntryRules): Place {
  let at = place;
  while (turn && markAt(turn.board, at)) at = stepFrom(at, by);
  return at;
}

function typeText(start: Entry, text: string, rules: EntryRules): Entry {
  const { tileSet } = rules;
  let entry = start;
  try {
    for (const char of marksOf('board', text.replace(/[[\]]/g, ''))) {
      if (BLANK_MARKS.includes(char)) entry = { ...entry, blank: !entry.blank };
      else entry = typeLetter(entry, tileSet.letters[readTile('board', char, tileSet)], rules);
      if (entry.refusal) break;
    }
    return entry;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...entry, refusal: inPageWords(error) };
  }
}

function typeLetter(entry: Entry, letter: string, rules: EntryRules): Entry {
  const { tileSet } = rules;
  const last = entry.strokes.at(-1);
  if (!last?.typed || tileSet.tileOf(last.typed + letter) === NO_TILE) {
    return lay(entry, letter, rules, true);
  }
  const undone = { ...backspace(entry, rules), blank: last.blank };
  const joined = lay(undone, last.typed + letter, rules, true);
  return joined.refusal ? { ...entry, refusal: joined.refusal } : joined;
}

function lay(entry: Entry, letter: string, rules: EntryRules, isTyped: boolean): Entry {
  const { board, cursor, strokes, blank } = entry;
  const last = strokes.at(-1);
  // At the edge the cursor stays on the tile just laid, which the next must not replace.
  const from = last && isSameSquare(last.at, cursor) ? stepFrom(cursor, 1) : cursor;
  const at = pastEarlierTiles(from, 1, rules);
  const was = markAt(board, at);
  if (was === undefined) return { ...entry, refusal: `${letter} would run off the board.` };

  const { tileSet, turn } = rules;
  const mark = tileSet.notate(tileSet.tileOf(letter));
  const choose = () => (turn ? fromRack(entry, at, mark, turn) : overBoard(entry, at, mark));
  // A letter does not say whether its tile is a blank, so a tile that has that letter stays.
  const choice = isTyped && !blank && lettersOf(was) === letter ? was : choose();
  if (typeof choice !== 'string') return { ...entry, ...choice };
  const next = pastEarlierTiles(stepFrom(at, 1), 1, rules);
  return {
    board: withMark(board, at, choice),
    cursor: markAt(board, next) === undefined ? at : next,
    strokes: [...strokes, { at, was, blank, typed: isTyped ? letter : undefined }],
    blank: false,
  };
}

/** The mark to write, or else nothing to write and perhaps the reason. */
type Choice = string | { refusal?: string };

/** A word that starts on a tile may replace tiles. Any other may only run through them. */
function overBoard({ board, strokes, blank }: Entry, at: Place, mark: string): Choice {
  const was = markAt(board, at);
  const wanted = blank ? mark.toLowerCase() : mark;
  if (!was || strokes.length === 0 || strokes[0].was) return wanted;
  const there = lettersOf(was);
  if (there.startsWith(lettersOf(mark))) return was;
  const advice = `Type ${there} to go through it, or select it to change it.`;
  return { refusal: `${nameOfSquare(at)} already has ${there}. ${advice}` };
}

function fromRack({ board, blank }: Entry, at: Place, mark: string, turn: Turn): Choice {
  const left = tilesLeft(turn, withMark(board, at, ''));
  const asBlank = left.includes('?') && mark.toLowerCase();
  if (blank) return asBlank || { refusal: 'You have no blank left.' };
  if (left.includes(mark)) return mark;
  // People type whole words, so a letter that the cursor has just skipped is passed over.
  for (let back = stepFrom(at, -1); markAt(turn.board, back); back = stepFrom(back, -1)) {
    if (lettersOf(markAt(turn.board, back) ?? '').includes(lettersOf(mark))) return {};
  }
  const digraph = left.find((tile) => tile.startsWith(`[${mark}`));
  return digraph || asBlank || { refusal: `You have no ${lettersOf(mark)} left.` };
}

function backspace(entry: Entry, rules: EntryRules): Entry {
  const { board, cursor, strokes } = entry;
  const last = strokes.at(-1);
  if (last) {
    const before = strokes.slice(0, -1);
    return {
      ...placedAt(entry, last.at),
      board: withMark(board, last.at, last.was),
      strokes: before,
    };
  }
  const isOnOwnTile = markAt(board, cursor) && !(rules.turn && markAt(rules.turn.board, cursor));
  const at = isOnOwnTile ? cursor : pastEarlierTiles(stepFrom(cursor, -1), -1, rules);
  return markAt(board, at) === undefined ? entry : emptied(entry, at, rules);
}

function emptied(entry: Entry, at: Square, { turn }: EntryRules): Entry {
  const earlier = turn && markAt(turn.board, at);
  return { ...placedAt(entry, at), board: withMark(entry.board, at, earlier ?? '') };
}
