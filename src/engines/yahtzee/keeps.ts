/**
 * The 462 multisets of 0 to 5 dice, numbered from the smallest up: 210 that can be kept, then the
 * 252 rolls. Each is linked to those with one die more and one die fewer. The links are made at load,
 * in one pass that needs no look-up by dice.
 */
import { FIRST_ROLL, KEEP_COUNT } from './constants.ts';
import { DICE, type Dice, FACES } from './dice.ts';

/** At `keep * 6 + face - 1`: the keep with that die added. */
export const WITH_DIE = new Int32Array(FIRST_ROLL * FACES);

/** The keeps with one die fewer, end to end: each keep's run stops at its entry in `SMALLER_ENDS`. */
export const SMALLER_LIST = new Int32Array(WITH_DIE.length);
export const SMALLER_ENDS = new Int32Array(KEEP_COUNT);

/** By keep: its highest die, and the keep without that die. */
const HIGHEST = new Uint8Array(KEEP_COUNT);
const WITHOUT_HIGHEST = new Uint8Array(KEEP_COUNT);

linkKeeps();

function linkKeeps(): void {
  // By keep: how many different faces it has, which is the length of its run.
  const faces = new Uint8Array(KEEP_COUNT);
  for (let keep = 0, count = 1, listed = 0; keep < FIRST_ROLL; keep++) {
    const highest = HIGHEST[keep];
    for (let face = 1; face <= FACES; face++) {
      let larger = count;
      if (face < highest) {
        // The same dice have been met before, with the highest added last.
        larger = withDie(withDie(WITHOUT_HIGHEST[keep], face), highest);
      } else {
        count++;
        HIGHEST[larger] = face;
        WITHOUT_HIGHEST[larger] = keep;
        faces[larger] = faces[keep] + (face > highest ? 1 : 0);
        SMALLER_ENDS[larger] = listed;
        listed += faces[larger];
      }
      WITH_DIE[keep * FACES + face - 1] = larger;
      SMALLER_LIST[SMALLER_ENDS[larger]++] = keep;
    }
  }
}

function withDie(keep: number, face: number): number {
  return WITH_DIE[keep * FACES + face - 1];
}

/** The number of these dice, in any order. */
export const keepOf = (dice: Dice): number => dice.reduce(withDie, 0);

const diceByKeep: (Dice | undefined)[] = new Array(KEEP_COUNT);

/** A keep's dice, sorted. They are listed on first use, for a quick start. */
export function diceIn(keep: number): Dice {
  diceByKeep[keep] ??= keep === 0 ? [] : [...diceIn(WITHOUT_HIGHEST[keep]), HIGHEST[keep]];
  return diceByKeep[keep];
}

/** By face, from the ones: the roll of five alike. */
export const FIVE_ALIKE = [1, 2, 3, 4, 5, 6].map((face) => keepOf(Array(DICE).fill(face)));

/** By roll: the face that all its dice show, or 0. */
export const ALIKE = new Uint8Array(KEEP_COUNT);
for (const roll of FIVE_ALIKE) ALIKE[roll] = HIGHEST[roll];

const keepsByRoll: (readonly number[] | undefined)[] = new Array(KEEP_COUNT);

/** Every distinct keep of 0 to 4 of a roll's dice. These too are listed on first use. */
export function keepsFrom(roll: number): readonly number[] {
  keepsByRoll[roll] ??= listKeeps(roll);
  return keepsByRoll[roll];
}

function listKeeps(roll: number): number[] {
  const found = new Set(smallerThan(roll));
  for (const keep of found) for (const smaller of smallerThan(keep)) found.add(smaller);
  return [...found];
}

const smallerThan = (keep: number) =>
  SMALLER_LIST.subarray(SMALLER_ENDS[keep - 1] ?? 0, SMALLER_ENDS[keep]);

/** By roll: in how many orders its dice can fall. */
export function ordersOfRolls(): Int32Array {
  const orders = new Int32Array(KEEP_COUNT);
  orders[0] = 1;
  for (let i = 0; i < WITH_DIE.length; i++) orders[WITH_DIE[i]] += orders[Math.floor(i / FACES)];
  return orders;
}
