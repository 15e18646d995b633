/** A survey read as a position of one game, with whatever is in doubt. */
import { type Warned, withWarnings } from '../common/index.ts';
import { columnName, emptyBoard, makeCgp, PREMIUMS_OPTION, RACK_SIZE } from '../crossword/index.ts';
import type { Lexicon } from '../lexicon/index.ts';
import { TILE_SET_LABELS, theTiles } from '../tiles/index.ts';
import { rackChoices, squareChoices } from './choices.ts';
import { Draft } from './draft.ts';
import { type Game, revaluedLetters, showValues } from './game.ts';
import { hasLetter, type Look, letterChance } from './look.ts';
import { range, sum } from './numbers.ts';
import type { Box } from './picture.ts';
import type { Survey } from './survey.ts';

/** A place is in doubt unless its best choice leads the next by this logarithm of odds. */
const CLEAR_LEAD = 4;
const CHOICES_OFFERED = 4;

/** A square or a tile of the rack that a person should check. */
export interface Doubt {
  /** A square such as `H8`, or the place of a rack's tile from the left, counted from 1. */
  at: string | number;
  /** Where it is in the picture. */
  box: Box;
  /** What was read, and then what else it may be: `A`, `a` for a blank, `?` for a rack's blank, or `''` for no tile. */
  choices: string[];
  /** It is there if the square's premium is in doubt too: the layout's mark that was read. */
  premium?: string;
}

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

export function draftOf(
  { squares, rack, size }: Survey,
  { tileSet }: Game,
  lexicon?: Lexicon,
): Draft {
  const hasValues = showValues([...squares, ...rack].filter(hasLetter));
  const choices = [
    ...squares.map((look) => squareChoices(look, tileSet, hasValues)),
    ...rack.map((look) => rackChoices(look, tileSet, hasValues)),
  ];
  return new Draft(choices, size, tileSet, lexicon);
}

export function interpret(survey: Survey, game: Game, draft: Draft): BoardReading {
  const { squares, rack, frame } = survey;
  const tiles = [...squares, ...rack].filter(hasLetter);
  const revalued = revaluedLetters(tiles, game.tileSet);
  // Tiles with values of their own come from a bag of their own, whose counts are not known.
  const doubts = doubtsOf(survey, game, draft, revalued.length === 0);
  const reading = {
    cgp: cgpOf(survey, game, draft.marks),
    doubtful: doubts.flatMap(({ at }) => (typeof at === 'string' ? at : [])),
    doubts,
    frame,
    rack: rack.map(({ box }, slot) => ({ tile: draft.marks[squares.length + slot], box })),
  };
  return withWarnings(reading, warningsOf(survey, game, draft, tiles, revalued));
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
    options.push(['ld', TILE_SET_LABELS[language].toLowerCase()]);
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

function doubtsOf(survey: Survey, { tileSet }: Game, draft: Draft, knowsBag: boolean): Doubt[] {
  const { squares, rack, size, premiums } = survey;
  const strays = draft.strays();
  const isForeign = (look: Look) =>
    letterChance(look) - sum(tileSet.letters.map((letter) => look.face[letter])) > 0.9;
  return [...squares, ...rack].flatMap((look, place) => {
    const read = draft.marks[place];
    const { lead, others } = draft.rivalsAt(place);
    const hasOddPremium = read === '' && premiums.odd.includes(place);
    const isDoubtful =
      lead < CLEAR_LEAD ||
      look.face.other > 0.5 ||
      isForeign(look) ||
      hasOddPremium ||
      strays.includes(place) ||
      (knowsBag && draft.isSurplus(place));
    if (!isDoubtful) return [];
    return {
      at:
        place < squares.length
          ? `${columnName(place % size)}${Math.floor(place / size) + 1}`
          : place - squares.length + 1,
      box: look.box,
      choices: [read, ...others].slice(0, CHOICES_OFFERED),
      ...(hasOddPremium && !premiums.preset && { premium: premiums.marks[place] }),
    };
  });
}

function* warningsOf(
  { size }: Survey,
  { tileSet }: Game,
  { marks }: Draft,
  tiles: Look[],
  revalued: string[],
) {
  const held = marks.slice(size ** 2).filter(Boolean).length;
  const unseen = sum(tileSet.counts) + tileSet.blanks - marks.filter(Boolean).length;
  if (held === 0) yield 'No rack was found in the picture.';
  else if (held < RACK_SIZE && unseen > RACK_SIZE && size === 15)
    yield `Only ${held} of the rack's ${RACK_SIZE} tiles could be found in the picture.`;
  if (tiles.length > 0 && !showValues(tiles))
    yield 'The tiles in the picture show no values, so a blank may have been taken for a letter.';
  if (revalued.length > 0)
    yield `The picture has other values for ${revalued.join(', ')} than ${theTiles(tileSet.name)}, so scores will differ from the game's.`;
}
