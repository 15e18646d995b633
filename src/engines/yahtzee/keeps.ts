/**
 * The 462 multisets of 0 to 5 dice, numbered from the smallest up: 210 that can be kept, then the
 * 252 rolls. Each is linked to those with one die more and one die fewer.
 */
import { FIRST_ROLL } from './constants.ts';
import { DICE, type Dice, FACES, faceOfFiveAlike } from './dice.ts';

const FACE_LIST = [1, 2, 3, 4, 5, 6];

/** Each multiset's dice, sorted. */
export const KEEPS: Dice[] = [[]];
for (const dice of KEEPS) {
  if (dice.length === DICE) break;
  for (let face = dice.at(-1) ?? 1; face <= FACES; face++) KEEPS.push([...dice, face]);
}

/** Three bits a face count how many dice show it. */
const digit = (face: number) => 1 << (3 * (face - 1));
const keyOf = (dice: Dice) => dice.reduce((key, face) => key + digit(face), 0);
const KEYS = KEEPS.map(keyOf);
const BY_KEY = new Map(KEYS.map((key, keep) => [key, keep]));

/** The number of these dice, in any order. */
export const keepOf = (dice: Dice) => BY_KEY.get(keyOf(dice)) as number;

/** At `keep * 6 + face - 1`: the keep with that die added. */
export const WITH_DIE = Int32Array.from(
  KEYS.slice(0, FIRST_ROLL).flatMap((key) =>
    FACE_LIST.map((face) => BY_KEY.get(key + digit(face))),
  ),
);

/** By keep: those with one die fewer. */
const SMALLER: number[][] = KEEPS.map(() => []);
WITH_DIE.forEach((larger, i) => {
  SMALLER[larger].push(Math.floor(i / FACES));
});

/** `SMALLER` end to end, for hot loops: each keep's run stops at its entry in `SMALLER_ENDS`. */
export const SMALLER_LIST = Int32Array.from(SMALLER.flat());
export const SMALLER_ENDS = new Int32Array(KEEPS.length);
for (let keep = 1; keep < KEEPS.length; keep++) {
  SMALLER_ENDS[keep] = SMALLER_ENDS[keep - 1] + SMALLER[keep].length;
}

export const FIVE_ALIKE = FACE_LIST.map((face) => keepOf(Array(DICE).fill(face)));

const keepsByRoll: (readonly number[] | undefined)[] = KEEPS.map(() => undefined);

/** By keep: the face that all its dice show, or 0. */
export const ALIKE = Uint8Array.from(KEEPS, faceOfFiveAlike);

/** Every distinct keep of 0 to 4 of a roll's dice. They are listed on first use, for a quick start. */
export function keepsFrom(roll: number): readonly number[] {
  keepsByRoll[roll] ??= listKeeps(roll);
  return keepsByRoll[roll];
}

function listKeeps(roll: number): number[] {
  const found = new Set(SMALLER[roll]);
  for (const keep of found) for (const smaller of SMALLER[keep]) found.add(smaller);
  return [...found];
}

/** By roll: in how many orders its dice can fall. */
export function ordersOfRolls(): Int32Array {
  const orders = new Int32Array(KEEPS.length);
  orders[0] = 1;
  for (let i = 0; i < WITH_DIE.length; i++) orders[WITH_DIE[i]] += orders[Math.floor(i / FACES)];
  return orders;
}
