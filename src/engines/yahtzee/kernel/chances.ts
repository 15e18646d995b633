/**
 * The chances of a run of states, with a target in each lane. A vector's four targets belong to one
 * state, and a pass takes the next four vectors whatever their states, so no lane is left idle.
 * curves.ts says how a curve is kept, and sampling.ts how it is read between its samples.
 */
import {
  ALL_BUT_CERTAIN,
  CERTAIN,
  KEEP_BYTES,
  LONGEST_CURVE,
  MOST_ENDINGS,
  MOST_SAMPLES,
  MOST_SAMPLINGS,
  MOST_SEQUELS,
  NEAREST,
  RANGE_BYTES,
  TOTALS,
} from '../constants';
import { endingCount, gainOf, meanOf, stateAfter, totalOf } from './endings';
import { futures, solveTurn, VECTOR } from './turn';

const MOST_TARGETS = TOTALS * MOST_SAMPLES;
const SEQUEL_STATES = MOST_SEQUELS * TOTALS;
/** Whole curves follow only a state with three boxes open or fewer, which has no more sequels than this. */
const MOST_WHOLE_SEQUELS = 4;

const ADDRESS = 0;
const ZERO_PLACE = 4;
const FIRST_PLACE = 8;
const LAST_PLACE = 12;
const CURVE_BYTES = 16;
const GAINED = CURVE_BYTES;
const PLAN_BYTES = 2 * CURVE_BYTES;

export const targets = memory.data(4 * MOST_TARGETS, 64);
export const solvedChances = memory.data(4 * MOST_TARGETS, 64);
export const chanceOfByte = memory.data(4 * 256, 16);
/** The samplings' `firsts` and `weights`, end to end. Each ends with a place whose weights are 0. */
export const firsts = memory.data(MOST_SAMPLINGS * LONGEST_CURVE, 16);
export const weights = memory.data(4 * NEAREST * MOST_SAMPLINGS * LONGEST_CURVE, 64);
/** The bytes of the sequel that is about to be loaded. */
export const sequelBytes = memory.data(MOST_TARGETS, 16);
/** The sequels' whole curves, end to end. */
export const wholes = memory.data(2 * MOST_WHOLE_SEQUELS * TOTALS * LONGEST_CURVE, 16);

/** The sequels' samples, as floats. */
const samples = memory.data(4 * MOST_SEQUELS * MOST_TARGETS, 64);
/**
 * By a sequel's state, a record of its curve: the address of its samples or its parts, and the
 * places in `weights` of 0 points, of its first sample and of its end. A whole curve's places are points.
 */
const curves = memory.data(CURVE_BYTES * SEQUEL_STATES, 16);
/** By ending: a copy of the record that it leads to, and then the points that it gains. */
const plans = memory.data(PLAN_BYTES * MOST_ENDINGS, 64);
/** In memory, since a constant vector would be built again at each use. */
const bounds = memory.data<f32>([1, f32(ALL_BUT_CERTAIN)]);

/** A turn's sequels all have as many boxes open, and so are all whole or all sampled. */
let areWhole = false;

/** Takes a sequel's samples from `sequelBytes`. They become floats once, and are read many times. */
export function loadSampled(
  sequel: i32,
  states: i32,
  samplesEach: i32,
  firstDistance: i32,
  firstPlace: i32,
  places: i32,
): void {
  areWhole = false;
  const floats = samples + 4 * MOST_TARGETS * sequel;
  for (let i = 0; i < states * samplesEach; i++) {
    store<f32>(floats + 4 * i, load<f32>(4 * load<u8>(i, sequelBytes), chanceOfByte));
  }
  for (let lane = 0, state = sequel * TOTALS; lane < states; lane++, state++) {
    const lowest = i32(f64(meanOf(state)) + 0.5) + firstDistance;
    store<u32>(CURVE_BYTES * state, floats + 4 * samplesEach * lane, curves + ADDRESS);
    store<i32>(CURVE_BYTES * state, firstPlace - lowest, curves + ZERO_PLACE);
    store<i32>(CURVE_BYTES * state, firstPlace, curves + FIRST_PLACE);
    store<i32>(CURVE_BYTES * state, firstPlace + places, curves + LAST_PLACE);
  }
}

/** Takes a sequel's ranges from `sequelBytes`. Its curves lie in `wholes`, moved along by `shift`. */
export function loadWhole(sequel: i32, states: i32, shift: i32): void {
  areWhole = true;
  for (let lane = 0, state = sequel * TOTALS; lane < states; lane++, state++) {
    const start = load<i32>(RANGE_BYTES * lane, sequelBytes);
    const end = load<i32>(RANGE_BYTES * lane, sequelBytes + 4);
    store<u32>(CURVE_BYTES * state, wholes + 2 * (start + shift), curves + ADDRESS);
    store<i32>(CURVE_BYTES * state, end - start, curves + LAST_PLACE);
  }
}

/** Writes in `solvedChances` the chance of each of `targets`, of which each state has so many vectors. */
export function solveChances(states: i32, vectorsEach: i32): void {
  let vector = 0;
  let filled = 0;
  for (let state = 0; state < states; state++) {
    plan(totalOf(state));
    for (let i = 0; i < vectorsEach; i++) {
      const wanted = v128.load(VECTOR * vector++, targets);
      if (areWhole) readWhole(wanted, futures + VECTOR * filled++);
      else readSampled(wanted, futures + VECTOR * filled++);
      if (filled < KEEP_BYTES / VECTOR && vector < states * vectorsEach) continue;
      solveTurn(solvedChances + VECTOR * (vector - filled));
      filled = 0;
    }
  }
}

/** Follows each ending from an upper total, once for all of that state's targets. */
function plan(total: i32): void {
  for (let ending = 0, count = endingCount; ending < count; ending++) {
    const curve = curves + CURVE_BYTES * stateAfter(ending, total);
    v128.store(PLAN_BYTES * ending, v128.load(curve), plans);
    store<i32>(PLAN_BYTES * ending, gainOf(ending, total), plans + GAINED);
  }
}

/** Writes from `out`, for each ending, the chances of four targets after it. */
function readWhole(wanted: v128, out: usize): void {
  for (let at = 0, end = PLAN_BYTES * endingCount; at < end; at += PLAN_BYTES) {
    const curve = load<u32>(at, plans + ADDRESS);
    const length = v128.load32_splat(at, plans + LAST_PLACE);
    const needed = i32x4.sub(wanted, v128.load32_splat(at, plans + GAINED));
    const places = i32x4.min_s(i32x4.max_s(needed, i32x4.splat(0)), length);
    const parts = i32x4(
      load<u16>(curve + 2 * i32x4.extract_lane(places, 0)),
      load<u16>(curve + 2 * i32x4.extract_lane(places, 1)),
      load<u16>(curve + 2 * i32x4.extract_lane(places, 2)),
      load<u16>(curve + 2 * i32x4.extract_lane(places, 3)),
    );
    const within = f32x4.convert_i32x4_s(v128.and(parts, i32x4.lt_s(places, length)));
    v128.store(out, f32x4.div(within, f32x4.splat(f32(CERTAIN))));
    out += KEEP_BYTES;
  }
}

/** The same from samples. Masks deal with a curve's two ends, so there is no branch to guess. */
function readSampled(wanted: v128, out: usize): void {
  const one = v128.load32_splat(bounds);
  const allButCertain = v128.load32_splat(bounds, 4);
  for (let at = 0, end = PLAN_BYTES * endingCount; at < end; at += PLAN_BYTES) {
    const curve = load<u32>(at, plans + ADDRESS);
    const first = v128.load32_splat(at, plans + FIRST_PLACE);
    const needed = i32x4.sub(wanted, v128.load32_splat(at, plans + GAINED));
    const exact = i32x4.add(needed, v128.load32_splat(at, plans + ZERO_PLACE));
    const places = i32x4.min_s(
      i32x4.max_s(exact, first),
      v128.load32_splat(at, plans + LAST_PLACE),
    );
    const cubics = sumsOf(
      termsAt(curve, i32x4.extract_lane(places, 0)),
      termsAt(curve, i32x4.extract_lane(places, 1)),
      termsAt(curve, i32x4.extract_lane(places, 2)),
      termsAt(curve, i32x4.extract_lane(places, 3)),
    );
    // A cubic may overshoot.
    const least = v128.and(allButCertain, i32x4.lt_s(exact, first));
    const chances = f32x4.pmin(f32x4.pmax(cubics, least), allButCertain);
    v128.store(out, f32x4.pmax(chances, v128.andnot(one, i32x4.gt_s(needed, i32x4.splat(0)))));
    out += KEEP_BYTES;
  }
}

/** A place's four nearest samples, each times its weight. */
function termsAt(curve: usize, place: i32): v128 {
  return f32x4.mul(
    v128.load(curve + 4 * load<u8>(place, firsts)),
    v128.load(VECTOR * place, weights),
  );
}

/** The sum of each vector's lanes. These are the shuffles that processors do in one step. */
function sumsOf(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(f64x2.shuffle(ab, cd, 0, 2), f64x2.shuffle(ab, cd, 1, 3));
}
