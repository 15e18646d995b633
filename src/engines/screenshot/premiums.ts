/** Which premium each square has. No colour means anything by itself: squares of one colour are of one kind. */
import { groupBy } from '../common/index.ts';
import { emptyBoard, PRESETS, type Preset } from '../crossword/index.ts';
import { distance, typicalColour } from './colour.ts';
import { type Look, likeliest } from './look.ts';
import { maxBy, mean } from './numbers.ts';
import { QUESTIONS } from './questions.ts';

const PLAIN = '.';
/** Two squares whose colours are nearer than this are of one kind. */
const SAME_COLOUR = 38;
/** A known board may have this many squares that look wrong, as under a pointer or a message. */
const MOST_MISFITS = 6;
/** A label is believed if it is this likely. */
const SURE = 0.9;

export interface Premiums {
  /** The game whose board it is, unless it is a board of its own. */
  preset?: Preset;
  /** A layout's mark for each square, row after row. */
  marks: string[];
  /** The empty squares that do not look as their mark says. */
  odd: number[];
}

interface BareSquare extends Look {
  square: number;
}

export function readPremiums(looks: Look[]): Premiums {
  // The centre has a star, or a colour of its own.
  const centre = looks.length >> 1;
  const bare = looks
    .map((look, square) => ({ ...look, square }))
    .filter(({ face, square }) => face.bare > 0.5 && square !== centre);
  const known = PRESETS.map((preset) => {
    const marks = [...emptyBoard({ preset }).layout.premiums.join('')];
    return {
      preset,
      marks,
      odd: marks.length === looks.length ? misfits(bare, marks) : looks.map((_, square) => square),
    };
  });
  const best = maxBy(known, ({ odd }) => -odd.length);
  return best.odd.length <= MOST_MISFITS ? best : ownBoard(bare, looks.length);
}

/** The squares that have another colour than the rest of their kind, or another kind's label. */
function misfits(bare: BareSquare[], marks: string[]): number[] {
  const kinds = [...groupBy(bare, ({ square }) => marks[square])];
  return kinds.flatMap(([mark, squares]) => {
    const colour = typicalColour(squares.map(({ background }) => background));
    const isMislabelled = ({ label }: Look) =>
      1 - label[PLAIN] - (mark === PLAIN ? 0 : label[mark]) > SURE;
    return squares
      .filter((look) => distance(look.background, colour) > SAME_COLOUR || isMislabelled(look))
      .map(({ square }) => square);
  });
}

/** A board such as Wordfeud's random one. The labels on all the squares of a colour are read together. */
function ownBoard(bare: BareSquare[], area: number): Premiums {
  const marks = Array<string>(area).fill(PLAIN);
  const odd: number[] = [];
  for (const [rank, kind] of byColour(bare).entries()) {
    const label = Object.fromEntries(
      QUESTIONS.label.map((mark) => [mark, mean(kind.map((look) => look.label[mark]))]),
    );
    const shared = likeliest(label);
    // Only the commonest colour is expected to have no label.
    const isUnknown = label[shared] < 0.6 || (shared === PLAIN && rank > 0);
    for (const look of kind) {
      const own = likeliest(look.label);
      const differs = own !== shared && own !== PLAIN && look.label[own] > SURE;
      marks[look.square] = differs ? own : shared;
      if (differs || isUnknown) odd.push(look.square);
    }
  }
  return { marks, odd };
}

/** The squares in groups of one colour, the largest first. */
function byColour(squares: BareSquare[]): BareSquare[][] {
  if (squares.length === 0) return [];
  const likeOf = ({ background }: Look) =>
    squares.filter((other) => distance(background, other.background) <= SAME_COLOUR);
  const largest = maxBy(squares.map(likeOf), (group) => group.length);
  return [largest, ...byColour(squares.filter((square) => !largest.includes(square)))];
}
