/** The places of a reading that a person should check. */
import { sum } from '../common/index.ts';
import { nameOfSquare } from '../crossword/index.ts';
import type { TileSet } from '../tiles/index.ts';
import type { Draft } from './draft.ts';
import { type Look, letterChance } from './look.ts';
import { range } from './numbers.ts';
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

export function doubtsOf(
  { squares, rack, size, premiums }: Survey,
  tileSet: TileSet,
  draft: Draft,
): Doubt[] {
  const { marks } = draft;
  const looks = [...squares, ...rack];
  const rivals = looks.map((_, place) => draft.rivalsAt(place));
  const isForeign = (look: Look) =>
    letterChance(look) - sum(tileSet.letters.map((letter) => look.face[letter])) > 0.9;
  const isBegun = marks.slice(0, squares.length).some(Boolean);

  function isUnsure(place: number): boolean {
    if (rivals[place].lead < CLEAR_LEAD) return true;
    // The first move covers the centre.
    if (place === squares.length >> 1 && !marks[place]) return isBegun;
    if (place < squares.length && !marks[place])
      return premiums.odd.includes(place) || isForeign(looks[place]);
    return looks[place].face.other > 0.5 || isForeign(looks[place]) || draft.isSurplus(place);
  }
  const unsure = range(looks.length).filter(isUnsure);
  const places = [...new Set([...unsure, ...draft.strays(unsure)])].sort((a, b) => a - b);
  return places.map((place) => {
    const hasUnknownPremium =
      !marks[place] &&
      premiums.odd.includes(place) &&
      (!premiums.preset || looks[place].face.bare > 0.5);
    return {
      at:
        place < squares.length
          ? nameOfSquare({ row: Math.floor(place / size), column: place % size })
          : place - squares.length + 1,
      box: looks[place].box,
      choices: [marks[place], ...rivals[place].others].slice(0, CHOICES_OFFERED),
      ...(hasUnknownPremium && { premium: premiums.marks[place] }),
    };
  });
}
