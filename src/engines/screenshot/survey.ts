/** Everything that is taken from a picture's pixels. No word list is needed yet. */
import type { Preset } from '../crossword/index.ts';
import { type FoundBoard, findBoard, USUAL_SIZE } from './find-board.ts';
import { findRack } from './find-rack.ts';
import { type Game, plausibleGames } from './game.ts';
import { hasLetter, type Look, lookAt } from './look.ts';
import { checkedPicture, type Picture } from './picture.ts';
import { PLAIN, type Premiums, readPremiums } from './premiums.ts';
import { refusal } from './reasons.ts';

/** A grid is not read if more than this share of its squares look odd. */
const MOST_ODD = 0.3;

export interface Survey extends Omit<FoundBoard, 'boxes'> {
  /** Row after row. */
  squares: Look[];
  rack: Look[];
  premiums: Premiums;
  /** The likeliest first. */
  games: Game[];
}

export function survey(given: Picture): Survey {
  const picture = checkedPicture(given);
  const board = findBoard(picture);
  const { size, frame, boxes } = board;
  const squares = lookAt(picture, boxes);
  const premiums = readPremiums(squares);
  assertIsBoard(premiums);
  if (size < USUAL_SIZE && !isSymmetrical(squares, premiums))
    throw refusal('picture', 'board_size', { columns: size, rows: size });
  const played = squares.filter(hasLetter);
  const rack = findRack(picture, board, played);
  const presets = premiums.preset ? [premiums.preset] : presetsOfOwnBoard(size);
  const games = plausibleGames([...played, ...rack.filter(hasLetter)], presets);
  return { size, frame, squares, rack, premiums, games };
}

/** Refuses a grid of something else, such as a spreadsheet or a crossword puzzle. */
function assertIsBoard({ marks, odd }: Premiums): void {
  if (odd.length > MOST_ODD * marks.length) throw refusal('picture', 'unclear_board');
  if (marks.every((mark) => mark === PLAIN)) throw refusal('picture', 'no_premiums');
}

/** Whether the squares that can be seen are the same when turned upside down. A part cut from a larger board is seldom so. */
const isSymmetrical = (squares: Look[], { marks, odd }: Premiums) =>
  marks.every((mark, square) => {
    const opposite = marks.length - 1 - square;
    const isHidden = [square, opposite].some(
      (each) => hasLetter(squares[each]) || odd.includes(each),
    );
    return isHidden || mark === marks[opposite];
  });

/** Wordfeud deals random boards, and Words With Friends has a small one. */
const presetsOfOwnBoard = (size: number): Preset[] =>
  size === USUAL_SIZE
    ? ['wordfeud', 'words-with-friends', 'standard']
    : ['words-with-friends', 'standard'];
