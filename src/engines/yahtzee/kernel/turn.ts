/**
 * One turn, solved backwards from its end, for a pass of lanes.
 *
 *   finish    rolls: the best ending for them
 *   average   keeps: the mean over rolling the other dice, one die at a time
 *   choose    rolls: the best of their keeps, one die fewer at a time
 *   start     the mean over the first roll
 *
 * A keep's lanes are four vectors, `a` to `d`, so each link that is followed serves all four. Keeps
 * are numbered as in keeps.ts, and a link is the offset of a keep's lanes.
 */
import {
  FACES,
  FIRST_ROLL,
  KEEP_BYTES,
  KEEP_COUNT,
  MOST_ENDINGS,
  REPLACES,
  ROLLS_END,
  ROLLS_START,
} from '../constants';
import { endingCount, fieldOf, firstFurther, rolls, zeroCount } from './endings';

export const VECTOR = 16;
/** The offsets of a keep's vectors after the first. */
const B = VECTOR;
const C = 2 * VECTOR;
const D = 3 * VECTOR;
/** The ways for five dice to fall in order. */
const THROWS = FACES * FACES * FACES * FACES * FACES;

/** The links of keeps.ts. */
export const withDie = memory.data(4 * FIRST_ROLL * FACES, 16);
export const smaller = memory.data(4 * FIRST_ROLL * FACES, 16);
export const smallerEnds = memory.data(4 * KEEP_COUNT, 16);
/** By roll: in how many orders its dice can fall. */
export const orders = memory.data(4 * KEEP_COUNT, 16);
/** By ending: what each lane is worth with it. */
export const futures = memory.data(MOST_ENDINGS * KEEP_BYTES, 64);

const values = memory.data(KEEP_COUNT * KEEP_BYTES, 64);

/** Writes at `out` what each lane is worth at the start of the turn, from `futures`. */
export function solveTurn(out: usize): void {
  finish();
  average();
  choose();
  average();
  choose();
  start(out);
}

/**
 * A roll starts from the best box to write 0 in. If it scores there it is offered again with its
 * points, which is never worse, so only the boxes that score need a look.
 */
function finish(): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = 0; at < zeroCount * KEEP_BYTES; at += KEEP_BYTES) {
    a = f32x4.pmax(a, v128.load(at, futures));
    b = f32x4.pmax(b, v128.load(at, futures + B));
    c = f32x4.pmax(c, v128.load(at, futures + C));
    d = f32x4.pmax(d, v128.load(at, futures + D));
  }
  for (let roll = FIRST_ROLL; roll < KEEP_COUNT; roll++) put(KEEP_BYTES * roll, a, b, c, d);
  for (let ending = zeroCount; ending < endingCount; ending++) {
    // The poorest scores have the most rolls, and are often worse than a 0 in every lane.
    const at = KEEP_BYTES * ending;
    const isBetter = v128.or(
      v128.or(f32x4.gt(v128.load(at, futures), a), f32x4.gt(v128.load(at, futures + B), b)),
      v128.or(f32x4.gt(v128.load(at, futures + C), c), f32x4.gt(v128.load(at, futures + D), d)),
    );
    if (v128.any_true(isBetter) || ending >= firstFurther) offer(ending);
  }
}

function offer(ending: i32): void {
  const a = v128.load(KEEP_BYTES * ending, futures);
  const b = v128.load(KEEP_BYTES * ending, futures + B);
  const c = v128.load(KEEP_BYTES * ending, futures + C);
  const d = v128.load(KEEP_BYTES * ending, futures + D);
  const first = 4 * fieldOf(ending, ROLLS_START);
  if (fieldOf(ending, REPLACES)) put(load<i32>(first, rolls), a, b, c, d);
  for (let at = first, end = 4 * fieldOf(ending, ROLLS_END); at < end; at += 4) {
    const roll = load<i32>(at, rolls);
    put(
      roll,
      f32x4.pmax(v128.load(roll, values), a),
      f32x4.pmax(v128.load(roll, values + B), b),
      f32x4.pmax(v128.load(roll, values + C), c),
      f32x4.pmax(v128.load(roll, values + D), d),
    );
  }
}

/** It divides, as a sixth in 32 bits is a little too great, and would raise every mean. */
function average(): void {
  const faces = f32x4.splat(f32(FACES));
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const one = load<i32>(4 * FACES * keep, withDie);
    const two = load<i32>(4 * FACES * keep, withDie + 4);
    const three = load<i32>(4 * FACES * keep, withDie + 8);
    const four = load<i32>(4 * FACES * keep, withDie + 12);
    const five = load<i32>(4 * FACES * keep, withDie + 16);
    const six = load<i32>(4 * FACES * keep, withDie + 20);
    put(
      KEEP_BYTES * keep,
      f32x4.div(f32x4.add(sumA(one, two, three), sumA(four, five, six)), faces),
      f32x4.div(f32x4.add(sumB(one, two, three), sumB(four, five, six)), faces),
      f32x4.div(f32x4.add(sumC(one, two, three), sumC(four, five, six)), faces),
      f32x4.div(f32x4.add(sumD(one, two, three), sumD(four, five, six)), faces),
    );
  }
}

function choose(): void {
  for (let keep = 1, at = 0; keep < KEEP_COUNT; keep++) {
    let a = v128.load(KEEP_BYTES * keep, values);
    let b = v128.load(KEEP_BYTES * keep, values + B);
    let c = v128.load(KEEP_BYTES * keep, values + C);
    let d = v128.load(KEEP_BYTES * keep, values + D);
    const end = 4 * load<i32>(4 * keep, smallerEnds);
    do {
      const less = load<i32>(at, smaller);
      a = f32x4.pmax(v128.load(less, values), a);
      b = f32x4.pmax(v128.load(less, values + B), b);
      c = f32x4.pmax(v128.load(less, values + C), c);
      d = f32x4.pmax(v128.load(less, values + D), d);
      at += 4;
    } while (at < end);
    put(KEEP_BYTES * keep, a, b, c, d);
  }
}

/**
 * The first roll keeps nothing, so one weighted sum does for a whole `average`. It adds up only what
 * each roll gains over keeping no dice, as small terms lose little to rounding.
 */
function start(out: usize): void {
  const leastA = v128.load(values);
  const leastB = v128.load(values + B);
  const leastC = v128.load(values + C);
  const leastD = v128.load(values + D);
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let roll = FIRST_ROLL; roll < KEEP_COUNT; roll++) {
    const weight = v128.load32_splat(4 * roll, orders);
    a = addGain(a, weight, v128.load(KEEP_BYTES * roll, values), leastA);
    b = addGain(b, weight, v128.load(KEEP_BYTES * roll, values + B), leastB);
    c = addGain(c, weight, v128.load(KEEP_BYTES * roll, values + C), leastC);
    d = addGain(d, weight, v128.load(KEEP_BYTES * roll, values + D), leastD);
  }
  const throws = f32x4.splat(f32(THROWS));
  v128.store(out, f32x4.add(leastA, f32x4.div(a, throws)));
  v128.store(out, f32x4.add(leastB, f32x4.div(b, throws)), B);
  v128.store(out, f32x4.add(leastC, f32x4.div(c, throws)), C);
  v128.store(out, f32x4.add(leastD, f32x4.div(d, throws)), D);
}

function addGain(total: v128, weight: v128, value: v128, least: v128): v128 {
  return f32x4.add(total, f32x4.mul(weight, f32x4.sub(value, least)));
}

function put(keep: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(keep, a, values);
  v128.store(keep, b, values + B);
  v128.store(keep, c, values + C);
  v128.store(keep, d, values + D);
}

// One function for each vector, as only a constant offset comes free with a load.

function sumA(x: usize, y: usize, z: usize): v128 {
  return sum(v128.load(x, values), v128.load(y, values), v128.load(z, values));
}

function sumB(x: usize, y: usize, z: usize): v128 {
  return sum(v128.load(x, values + B), v128.load(y, values + B), v128.load(z, values + B));
}

function sumC(x: usize, y: usize, z: usize): v128 {
  return sum(v128.load(x, values + C), v128.load(y, values + C), v128.load(z, values + C));
}

function sumD(x: usize, y: usize, z: usize): v128 {
  return sum(v128.load(x, values + D), v128.load(y, values + D), v128.load(z, values + D));
}

function sum(x: v128, y: v128, z: v128): v128 {
  return f32x4.add(f32x4.add(x, y), z);
}
