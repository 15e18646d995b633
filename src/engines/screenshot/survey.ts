/** Everything that is taken from a picture's pixels. No word list is needed yet. */
import { PRESETS } from '../crossword/index.ts';
import { type FoundBoard, findBoard, USUAL_SIZE } from './find-board.ts';
import { type FoundRack, findRack } from './find-rack.ts';
import { type Game, plausibleGames } from './game.ts';
import { hasLetter, type Look, lookAt } from './look.ts';
import { checkedPicture, type Picture } from './picture.ts';
import { PLAIN, type Premiums, readPremiums } from './premiums.ts';
import { refusal } from './reasons.ts';

/** A grid is not read if more than this share of its squares look odd. */
const MOST_ODD = 0.3;

export interface Survey extends Omit<FoundBoard, 'boxes'>, FoundRack {
  /** Row after row. */
  squares: Look[];
  premiums: Premiums;
  /** The likeliest first. */
  games: Game[];
}

/** `expected` is the language to favour where the tiles leave it open. */
export function survey(given: Picture, expected: string): Survey {
  const picture = checkedPicture(given);
  const board = findBoard(picture);
  const { size, frame, boxes } = board;
  const squares = lookAt(picture, boxes);
  const premiums = readPremiums(squares);
  assertIsBoard(premiums);
  const played = squares.filter(hasLetter);
  const { rack, hasRivalRack } = findRack(picture, board, played);
  // A part that is cut from a larger board has no rack, and is seldom symmetrical.
  if (size < USUAL_SIZE && (rack.length === 0 || !isSymmetrical(squares, premiums)))
    throw refusal('picture', 'board_size', { columns: size, rows: size });
  // Wordfeud deals random boards, and Words With Friends has a small one.
  const suggested = premiums.preset ?? (size < USUAL_SIZE ? 'words-with-friends' : 'wordfeud');
  const games = plausibleGames(
    [...played, ...rack.filter(hasLetter)],
    [suggested, ...PRESETS],
    expected,
  );
  return { size, frame, squares, rack, hasRivalRack, premiums, games };
}

/** Refuses a grid of something else, such as a spreadsheet or a crossword puzzle. */
function assertIsBoard({ marks, odd }: Premiums): void {
  if (odd.length > MOST_ODD * marks.length) throw refusal('picture', 'unclear_board');
  if (marks.every((mark) => mark === PLAIN)) throw refusal('picture', 'no_premiums');
}

/** Whether the squares that can be seen are the same when turned upside down. */
const isSymmetrical = (squares: Look[], { marks, odd }: Premiums) =>
  marks.every((mark, square) => {
    const opposite = marks.length - 1 - square;
    const isHidden = [square, opposite].some(
      (each) => hasLetter(squares[each]) || odd.includes(each),
    );
    return isHidden || mark === marks[opposite];
  });
