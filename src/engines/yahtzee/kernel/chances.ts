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
  MOST_SAMPLES,
  MOST_SAMPLINGS,
  MOST_SEQUELS,
  NEAREST,
  RANGE_BYTES,
  SEQUEL,
  TOTALS,
} from '../constants';
import { endingCount, fieldOf, gainOf, meanOf, stateAfter, totalOf } from './endings';
import { futures, solveTurn, VECTOR } from './turn';

const MOST_TARGETS = TOTALS * MOST_SAMPLES;
const SEQUEL_STATES = MOST_SEQUELS * TOTALS;
/** Whole curves follow only a state with three boxes open or fewer, which has no more sequels than this. */
const MOST_WHOLE_SEQUELS = 4;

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
/** By a sequel's state: the address of its samples or its whole curve. */
const curveAt = memory.data(4 * SEQUEL_STATES, 16);
/** The same: the points at its first sample, or the length of its whole curve. */
const lowests = memory.data(4 * SEQUEL_STATES, 16);
const lengths = memory.data(4 * SEQUEL_STATES, 16);
/** By sequel: where its sampling starts, and its last place from there. */
const firstPlaces = memory.data(4 * MOST_SEQUELS, 16);
const lastPlaces = memory.data(4 * MOST_SEQUELS, 16);

/** A turn's sequels all have as many boxes open, and so are all whole or all sampled. */
let areWhole = false;

/** Takes a sequel's samples from `sequelBytes`. They become floats once, and are read many times. */
export function loadSampled(
  sequel: i32,
  states: i32,
  samplesEach: i32,
  firstDistance: i32,
  firstPlace: i32,
  lastPlace: i32,
): void {
  areWhole = false;
  const floats = samples + 4 * MOST_TARGETS * sequel;
  for (let i = 0; i < states * samplesEach; i++) {
    store<f32>(floats + 4 * i, load<f32>(4 * load<u8>(i, sequelBytes), chanceOfByte));
  }
  for (let lane = 0, state = sequel * TOTALS; lane < states; lane++, state++) {
    store<u32>(4 * state, floats + 4 * samplesEach * lane, curveAt);
    store<i32>(4 * state, i32(meanOf(state) + 0.5) + firstDistance, lowests);
  }
  store<i32>(4 * sequel, firstPlace, firstPlaces);
  store<i32>(4 * sequel, lastPlace, lastPlaces);
}

/** Takes a sequel's ranges from `sequelBytes`. Its curves lie in `wholes`, moved along by `shift`. */
export function loadWhole(sequel: i32, states: i32, shift: i32): void {
  areWhole = true;
  for (let lane = 0, state = sequel * TOTALS; lane < states; lane++, state++) {
    const start = load<i32>(RANGE_BYTES * lane, sequelBytes);
    const end = load<i32>(RANGE_BYTES * lane, sequelBytes + 4);
    store<u32>(4 * state, wholes + 2 * (start + shift), curveAt);
    store<i32>(4 * state, end - start, lengths);
  }
}

/** Writes in `solvedChances` the chance of each of `targets`, of which each state has so many vectors. */
export function solveChances(states: i32, vectorsEach: i32): void {
  const vectors = states * vectorsEach;
  for (let first = 0; first < vectors; first += KEEP_BYTES / VECTOR) {
    for (let i = 0; i < KEEP_BYTES / VECTOR && first + i < vectors; i++) {
      const wanted = v128.load(VECTOR * (first + i), targets);
      const total = totalOf((first + i) / vectorsEach);
      if (areWhole) readWhole(wanted, total, futures + VECTOR * i);
      else readSampled(wanted, total, futures + VECTOR * i);
    }
    solveTurn<f32>(solvedChances + VECTOR * first);
  }
}

/** Writes from `out`, for each ending, the chances of four targets after it. */
function readWhole(wanted: v128, total: i32, out: usize): void {
  for (let ending = 0, count = endingCount; ending < count; ending++) {
    const state = stateAfter(ending, total);
    const curve = load<u32>(4 * state, curveAt);
    const length = v128.load32_splat(4 * state, lengths);
    const needed = i32x4.sub(wanted, i32x4.splat(gainOf(ending, total)));
    const at = i32x4.min_s(i32x4.max_s(needed, i32x4.splat(0)), length);
    const parts = i32x4(
      load<u16>(curve + 2 * i32x4.extract_lane(at, 0)),
      load<u16>(curve + 2 * i32x4.extract_lane(at, 1)),
      load<u16>(curve + 2 * i32x4.extract_lane(at, 2)),
      load<u16>(curve + 2 * i32x4.extract_lane(at, 3)),
    );
    const within = f32x4.convert_i32x4_s(v128.and(parts, i32x4.lt_s(at, length)));
    v128.store(out + KEEP_BYTES * ending, f32x4.div(within, f32x4.splat(f32(CERTAIN))));
  }
}

/** The same from samples. Masks deal with a curve's two ends, so there is no branch to guess. */
function readSampled(wanted: v128, total: i32, out: usize): void {
  const zero = i32x4.splat(0);
  const one = f32x4.splat(1);
  const allButCertain = f32x4.splat(f32(ALL_BUT_CERTAIN));
  for (let ending = 0, count = endingCount; ending < count; ending++) {
    const sequel = fieldOf(ending, SEQUEL);
    const state = stateAfter(ending, total);
    const curve = load<u32>(4 * state, curveAt);
    const needed = i32x4.sub(wanted, i32x4.splat(gainOf(ending, total)));
    const past = i32x4.sub(needed, v128.load32_splat(4 * state, lowests));
    const places = i32x4.add(
      i32x4.min_s(i32x4.max_s(past, zero), v128.load32_splat(4 * sequel, lastPlaces)),
      v128.load32_splat(4 * sequel, firstPlaces),
    );
    const cubics = pairSums(
      pairSums(
        termsAt(curve, i32x4.extract_lane(places, 0)),
        termsAt(curve, i32x4.extract_lane(places, 1)),
      ),
      pairSums(
        termsAt(curve, i32x4.extract_lane(places, 2)),
        termsAt(curve, i32x4.extract_lane(places, 3)),
      ),
    );
    // A cubic may overshoot.
    const least = v128.and(allButCertain, i32x4.lt_s(past, zero));
    const chances = f32x4.pmin(f32x4.pmax(cubics, least), allButCertain);
    v128.store(
      out + KEEP_BYTES * ending,
      f32x4.pmax(chances, v128.andnot(one, i32x4.gt_s(needed, zero))),
    );
  }
}

/** A place's four nearest samples, each times its weight. */
function termsAt(curve: usize, place: i32): v128 {
  return f32x4.mul(
    v128.load(curve + 4 * load<u8>(place, firsts)),
    v128.load(VECTOR * place, weights),
  );
}

/** The sums of neighbouring lanes: two from `a`, and then two from `b`. */
function pairSums(a: v128, b: v128): v128 {
  return f32x4.add(f32x4.shuffle(a, b, 0, 2, 4, 6), f32x4.shuffle(a, b, 1, 3, 5, 7));
}
