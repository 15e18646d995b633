/** A survey read as a position of one game, with whatever is in doubt. */
import { type Warned, withWarnings } from '../common/index.ts';
import { emptyBoard, makeCgp, PREMIUMS_OPTION, RACK_SIZE } from '../crossword/index.ts';
import type { Lexicon } from '../lexicon/index.ts';
import { languageOf, type TileSet, theTiles } from '../tiles/index.ts';
import { rackChoices, squareChoices } from './choices.ts';
import { type Doubt, doubtsOf } from './doubts.ts';
import { type Bag, Draft } from './draft.ts';
import { USUAL_SIZE } from './find-board.ts';
import type { Game } from './game.ts';
import { hasLetter } from './look.ts';
import { range, sum } from './numbers.ts';
import type { Box } from './picture.ts';
import type { Survey } from './survey.ts';
import { type Print, printOf } from './values.ts';

export interface BoardReading extends Warned {
  /** The position, with the rack as it stands in the picture. The scores are not read. */
  cgp: string;
  /** The squares to check, as `H8`. */
  doubtful: string[];
  /** Those squares, and then the rack's tiles to check. */
  doubts: Doubt[];
  /** Where the board is in the picture. */
  frame: Box;
  /** From the left, each with its place in the picture. */
  rack: { tile: string; box: Box }[];
}

/** A survey as one game would have it. */
export interface Attempt {
  game: Game;
  print: Print;
  draft: Draft;
}

export function attempt({ squares, rack, size }: Survey, game: Game, lexicon?: Lexicon): Attempt {
  const { tileSet } = game;
  const print = printOf([...squares, ...rack].filter(hasLetter), tileSet);
  const choices = [
    ...squares.map((look) => squareChoices(look, tileSet, print)),
    ...rack.map((look) => rackChoices(look, tileSet, print)),
  ];
  return { game, print, draft: new Draft(choices, size, bagOf(tileSet, print), lexicon) };
}

export function interpret(survey: Survey, tried: Attempt): BoardReading {
  const { squares, rack, frame } = survey;
  const { marks } = tried.draft;
  const doubts = doubtsOf(survey, tried.game.tileSet, tried.draft);
  const reading = {
    cgp: cgpOf(survey, tried.game, marks),
    doubtful: doubts.flatMap(({ at }) => (typeof at === 'string' ? at : [])),
    doubts,
    frame,
    rack: rack.map(({ box }, slot) => ({ tile: marks[squares.length + slot], box })),
  };
  return withWarnings(reading, warningsOf(survey, tried));
}

/** The letters that the app gives another value than the set does. */
const revalued = ({ letters, values }: TileSet, print: Print) =>
  letters.filter((_, tile) => print.values[tile] !== values[tile]);

/** How many of each tile there are. An app with values of its own has counts of its own too, which are not known. */
function bagOf(tileSet: TileSet, print: Print): Bag {
  const counts = revalued(tileSet, print).length > 0 ? [] : tileSet.counts;
  const letters = counts.map((count, tile): [string, number] => [tileSet.notate(tile), count]);
  return new Map([...letters, ['?', tileSet.blanks]]);
}

function cgpOf(
  { size, premiums, games }: Survey,
  { preset, language }: Game,
  marks: string[],
): string {
  const inRows = (items: string[]) =>
    range(size).map((row) => items.slice(row * size, (row + 1) * size));
  const options: [string, string][] = [];
  // English is only presumed while another language is possible, so the user's own choice of list then stands.
  if (language !== 'en' || games.every((game) => game.language === 'en'))
    options.push(['ld', languageOf(language).toLowerCase()]);
  if (!premiums.preset)
    options.push([
      PREMIUMS_OPTION,
      inRows(premiums.marks)
        .map((row) => row.join(''))
        .join('/'),
    ]);
  const board = { ...emptyBoard({ preset }), squares: inRows(marks) };
  return makeCgp({ board, racks: [marks.slice(size ** 2).join('')], options });
}

function* warningsOf({ size }: Survey, { game: { tileSet }, print, draft: { marks } }: Attempt) {
  const held = marks.slice(size ** 2).filter(Boolean).length;
  const unseen = sum(tileSet.counts) + tileSet.blanks - marks.filter(Boolean).length;
  if (held === 0) yield 'No rack was found in the picture.';
  else if (held < RACK_SIZE && unseen > RACK_SIZE && size === USUAL_SIZE)
    yield `Only ${held} of the rack's ${RACK_SIZE} tiles could be found in the picture.`;
  if (print.missed === 1 && marks.slice(0, size ** 2).some(Boolean))
    yield 'The tiles in the picture show no values, so a blank may have been taken for a letter.';
  const letters = revalued(tileSet, print);
  if (letters.length > 0)
    yield `The picture has other values for ${letters.join(', ')} than ${theTiles(tileSet.name)}, so scores will differ from the game's.`;
}
