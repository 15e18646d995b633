/** Everything that is taken from a picture's pixels. No word list is needed yet. */
import type { Preset } from '../crossword/index.ts';
import { type FoundBoard, findBoard } from './find-board.ts';
import { findRack } from './find-rack.ts';
import { type Game, plausibleGames } from './game.ts';
import { hasLetter, type Look, lookAt } from './look.ts';
import { mean } from './numbers.ts';
import { checkedPicture, type Picture } from './picture.ts';
import { type Premiums, readPremiums } from './premiums.ts';
import { refusal } from './reasons.ts';

/** A grid is taken for no board if more than this share of it looks like no square. */
const MOST_UNCLEAR = 0.25;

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
  if (mean(squares.map(({ face }) => face.other)) > MOST_UNCLEAR)
    throw refusal('picture', 'unclear_board');
  const played = squares.filter(hasLetter);
  const rack = findRack(picture, board, played);
  const premiums = readPremiums(squares);
  const presets = premiums.preset ? [premiums.preset] : presetsOfOwnBoard(size);
  const games = plausibleGames([...played, ...rack.filter(hasLetter)], presets);
  return { size, frame, squares, rack, premiums, games };
}

/** Wordfeud deals random boards, and Words With Friends has a small one. */
const presetsOfOwnBoard = (size: number): Preset[] =>
  size === 15 ? ['wordfeud', 'words-with-friends', 'standard'] : ['words-with-friends', 'standard'];
