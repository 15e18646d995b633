/** Which premium each square has. No colour means anything by itself: squares of one colour are of one kind. */
import { groupBy, sum } from '../common/index.ts';
import { emptyBoard, PRESETS, type Preset } from '../crossword/index.ts';
import { distance, isSameColour, SAME_COLOUR, typicalColour } from './colour.ts';
import { hasLetter, type Look, likeliest } from './look.ts';
import { maxBy, mean } from './numbers.ts';
import { QUESTIONS } from './questions.ts';

export const PLAIN = '.';
/** On a known board, this share of the empty squares may look wrong, as under a message. */
const MOST_MISFITS = 0.1;
/** A premium with no label is at least this far from the plain squares' colour. */
const TINT = 12;
/** A label is believed if it is this likely. Where the colours speak against it, it must be certain. */
const SURE = 0.9;
const CERTAIN = 0.999;

export interface Premiums {
  /** The game whose board it is, unless it is a board of its own. */
  preset?: Preset;
  /** A layout's mark for each square, row after row. */
  marks: string[];
  /** The squares with no tile that do not look as their mark says. Something may be covering them. */
  odd: number[];
}

interface EmptySquare extends Look {
  square: number;
}

export function readPremiums(looks: Look[]): Premiums {
  // The centre has a star or an emblem, and may have a colour of its own.
  const centre = looks.length >> 1;
  const empty = looks
    .map((look, square) => ({ ...look, square }))
    .filter((look) => !hasLetter(look) && look.square !== centre);
  const known = PRESETS.map((preset) => ({
    preset,
    marks: [...emptyBoard({ preset }).layout.premiums.join('')],
  }))
    .filter(({ marks }) => marks.length === looks.length)
    .map((board) => ({ ...board, ...fitOf(empty, board.marks) }))
    .filter(({ misfits }) => misfits <= MOST_MISFITS * empty.length);
  if (known.length === 0) return ownBoard(empty, looks);
  const { preset, marks, odd } = maxBy(known, ({ spread }) => -spread);
  return { preset, marks, odd };
}

const isUnfamiliar = ({ face }: Look) => face.other > 0.5;

const colourOf = (squares: Look[]) => typicalColour(squares.map(({ background }) => background));

/** How well these marks sort the squares by colour. The `spread` of colours within kinds tells apart boards in pale colours. */
function fitOf(empty: EmptySquare[], marks: string[]) {
  const kinds = groupBy(empty, ({ square }) => marks[square]);
  const colours = new Map([...kinds].map(([mark, squares]) => [mark, colourOf(squares)]));
  const distanceTo = (mark: string, { background }: Look) =>
    distance(background, colours.get(mark) ?? background);
  const fits = (look: EmptySquare) => {
    const mark = marks[look.square];
    const isLabelled = 1 - look.label[PLAIN] > SURE;
    const isMislabelled = isLabelled && look.label[mark] < 1 - CERTAIN && !isUnfamiliar(look);
    if (distanceTo(mark, look) >= SAME_COLOUR || isMislabelled) return false;
    return mark === PLAIN
      ? !isLabelled || isUnfamiliar(look)
      : isLabelled || distanceTo(PLAIN, look) > TINT;
  };
  // An unfamiliar sign on a square of a premium's own colour is only that premium's ornament.
  const isOdd = (look: EmptySquare) =>
    !fits(look) || (marks[look.square] === PLAIN && isUnfamiliar(look));
  const odd = empty.filter(isOdd);
  // The board may differ a little from the known one, so an odd square takes the kind that it looks like.
  const mended = [...marks];
  for (const look of odd.filter((each) => !isUnfamiliar(each))) {
    const nearest = maxBy([...colours.keys()], (mark) => -distanceTo(mark, look));
    if (1 - look.label[PLAIN] > SURE) mended[look.square] = likeliest(look.label);
    else if (distanceTo(nearest, look) < TINT) mended[look.square] = nearest;
  }
  return {
    marks: mended,
    odd: odd.map(({ square }) => square),
    misfits: empty.filter((look) => !fits(look)).length,
    spread: sum(empty.map((look) => distanceTo(marks[look.square], look))),
  };
}

/** A board such as Wordfeud's random one. The labels on all the squares of a colour are read together. */
function ownBoard(empty: EmptySquare[], looks: Look[]): Premiums {
  const kinds = byColour(empty.filter((look) => !isUnfamiliar(look))).map((squares) => {
    const chanceOf = (mark: string) => mean(squares.map(({ label }) => label[mark]));
    const mark = maxBy(QUESTIONS.label, chanceOf);
    return { squares, mark, chance: chanceOf(mark) };
  });
  const marks = looks.map(() => PLAIN);
  const centre = looks.length >> 1;
  const isCentreOf = ({ squares }: { squares: Look[] }) =>
    isSameColour(colourOf(squares), looks[centre].background);
  if (!hasLetter(looks[centre])) marks[centre] = kinds.find(isCentreOf)?.mark ?? PLAIN;
  const odd = empty.filter(isUnfamiliar).map(({ square }) => square);
  for (const [rank, { squares, mark, chance }] of kinds.entries()) {
    // Only the commonest colour is expected to have no label, and no two to have the same.
    const isRepeated = kinds.some((other, otherRank) => other.mark === mark && otherRank !== rank);
    const isUnknown = mark === PLAIN ? rank > 0 : chance < (isRepeated ? CERTAIN : SURE);
    for (const { label, square } of squares) {
      const own = likeliest(label);
      const differs = own !== mark && own !== PLAIN && label[own] > SURE;
      marks[square] = differs ? own : mark;
      if (differs || isUnknown) odd.push(square);
    }
  }
  return { marks, odd };
}

/** The squares in groups of one colour, the largest first. */
function byColour(squares: EmptySquare[]): EmptySquare[][] {
  if (squares.length === 0) return [];
  const likeOf = ({ background }: Look) =>
    squares.filter((other) => isSameColour(background, other.background));
  const largest = maxBy(squares.map(likeOf), (group) => group.length);
  return [largest, ...byColour(squares.filter((square) => !largest.includes(square)))];
}
