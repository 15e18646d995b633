/** The answer: an attempt as a position, with whatever is in doubt. */
import { type Warned, withWarnings } from '../common/index.ts';
import {
  emptyBoard,
  makeCgp,
  PREMIUMS_OPTION,
  type Preset,
  RACK_SIZE,
  tileCountOf,
} from '../crossword/index.ts';
import { languageLabel, type TileSetName, theTiles } from '../tiles/index.ts';
import type { Attempt } from './attempt.ts';
import { type Doubt, doubtsOf } from './doubts.ts';
import { USUAL_SIZE } from './find-board.ts';
import { range } from './numbers.ts';
import type { Box } from './picture.ts';
import type { Survey } from './survey.ts';

/** The words are taken to speak against the language when they cost it this much. */
const FOREIGN_WORDS = 5;
/** A language with no word list to vouch for it must lead the next by this much. */
const CLEAR_LANGUAGE = 4;

export interface BoardReading extends Warned {
  /** The position, with the rack as it stands in the picture. The scores are not read. */
  cgp: string;
  preset: Preset;
  /** The name of the language's tile set, such as `en` or `nl`. */
  language: TileSetName;
  /** The squares to check, as `H8`. */
  doubtful: string[];
  /** Those squares, and then the rack's tiles to check. */
  doubts: Doubt[];
  /** A sentence, if the rack is missing, short or may be the wrong one. */
  rackWarning?: string;
  /** Where the board is in the picture, and each of the rack's tiles from the left. */
  frame: Box;
  rackBoxes: Box[];
}

export function interpret(survey: Survey, tried: Attempt): BoardReading {
  const { preset, language, tileSet } = tried.game;
  const doubts = doubtsOf(survey, tileSet, tried.draft);
  const rackWarning = rackWarningOf(survey, tried);
  const reading = {
    cgp: cgpOf(survey, tried),
    preset,
    language,
    doubtful: doubts.flatMap(({ at }) => (typeof at === 'string' ? at : [])),
    doubts,
    ...(rackWarning && { rackWarning }),
    frame: survey.frame,
    rackBoxes: survey.rack.map(({ box }) => box),
  };
  return withWarnings(reading, warningsOf(survey, tried));
}

function cgpOf(
  { size, premiums }: Survey,
  { game: { preset, language }, draft: { marks } }: Attempt,
): string {
  const inRows = (items: string[]) =>
    range(size).map((row) => items.slice(row * size, (row + 1) * size));
  const usual = emptyBoard({ preset });
  const rows = inRows(premiums.marks)
    .map((row) => row.join(''))
    .join('/');
  const options: [string, string][] = [['ld', languageLabel(language).toLowerCase()]];
  if (rows !== usual.layout.premiums.join('/')) options.push([PREMIUMS_OPTION, rows]);
  const board = { ...usual, squares: inRows(marks) };
  return makeCgp({ board, racks: [marks.slice(size ** 2).join('')], options });
}

function rackWarningOf(
  { size, rack, hasRivalRack }: Survey,
  { game: { tileSet }, draft }: Attempt,
) {
  if (rack.length === 0) return 'No rack was found in the picture.';
  if (hasRivalRack)
    return 'More tiles lie beside the board than one rack holds, so check the rack.';
  const unseen = tileCountOf(tileSet) - draft.marks.filter(Boolean).length;
  // The small board's bag is not known.
  const mayBeEnding = size === USUAL_SIZE && unseen <= RACK_SIZE;
  if (rack.length === RACK_SIZE || mayBeEnding) return undefined;
  return `Only ${rack.length} of the rack's ${RACK_SIZE} tiles could be found in the picture.`;
}

function* warningsOf(
  { size, premiums, games }: Survey,
  { game, print, revalued, draft, score, hasWords }: Attempt,
) {
  const { preset, language, tileSet } = game;
  if (print.missed === 1 && draft.marks.slice(0, size ** 2).some(Boolean))
    yield 'The tiles in the picture show no values, so a blank may have been taken for a letter.';
  if (revalued.length > 0)
    yield `The picture has other values for ${revalued.join(', ')} than ${theTiles(tileSet.name)}, so a score with those tiles is not the game's.`;
  if (score < game.score - FOREIGN_WORDS)
    yield `Many of the picture's words are not in the ${languageLabel(language)} word list, so it may be in another language.`;
  const rival = games.find((other) => other !== game);
  if (!hasWords && language !== 'en' && rival && game.score - rival.score < CLEAR_LANGUAGE)
    yield `The picture was read as ${languageLabel(language)}, but its tiles would also suit ${languageLabel(rival.language)}.`;
  // Wordfeud and Words With Friends have boards besides their usual ones, with the usual bonus.
  if (premiums.preset !== preset && (premiums.preset || preset === 'standard'))
    yield `The picture is of no game that is built in, so the bonus for seven tiles is taken to be ${emptyBoard({ preset }).layout.bonus}.`;
}
