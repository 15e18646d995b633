/** The ways for a turn to end, and the runs of states that they lead to. constants.ts has an ending's fields. */
import {
  BONUS_THRESHOLD,
  ENDING_FIELDS,
  GAIN,
  KEEP_COUNT,
  MOST_BOXES,
  MOST_ENDINGS,
  MOST_SEQUELS,
  SEQUEL,
  TOTALS,
  UPPER_GAIN,
} from '../constants';

export const endings = memory.data(4 * ENDING_FIELDS * MOST_ENDINGS, 16);
/** The endings' rolls, end to end. Each is the offset of its lanes. */
export const rolls = memory.data(4 * KEEP_COUNT * MOST_BOXES, 16);
/** By sequel and upper total, as bytes: the lane of that state. */
export const sequelLanes = memory.data(MOST_SEQUELS * TOTALS, 16);
/** By sequel and lane: the state's mean. */
export const sequelMeans = memory.data(4 * MOST_SEQUELS * TOTALS, 16);
/** The upper total of each state to solve, as bytes. The last pass may read past them, into padding. */
export const totals = memory.data(2 * TOTALS, 16);

/** The first endings write 0 in a box, which any roll may do. */
export let zeroCount = 0;
/** The last are those of a further five alike. */
export let firstFurther = 0;
export let endingCount = 0;
let upperBonus = 0;

export function begin(zeros: i32, further: i32, count: i32, bonus: i32): void {
  zeroCount = zeros;
  firstFurther = further;
  endingCount = count;
  upperBonus = bonus;
}

export function fieldOf(ending: i32, field: i32): i32 {
  return load<i32>(4 * (ENDING_FIELDS * ending + field), endings);
}

export function totalOf(state: i32): i32 {
  return load<u8>(state, totals);
}

/** The state that an ending leads to from an upper total, as `sequel * TOTALS + lane`. */
export function stateAfter(ending: i32, total: i32): i32 {
  const first = fieldOf(ending, SEQUEL) * TOTALS;
  const next = min(total + fieldOf(ending, UPPER_GAIN), BONUS_THRESHOLD);
  return first + load<u8>(first + next, sequelLanes);
}

/** The points that an ending gains from an upper total, with any upper bonus. */
export function gainOf(ending: i32, total: i32): i32 {
  // As unsigned, this is too great if the bonus has been won already.
  const lacking = u32(BONUS_THRESHOLD - 1 - total);
  return (
    fieldOf(ending, GAIN) + select<i32>(upperBonus, 0, lacking < u32(fieldOf(ending, UPPER_GAIN)))
  );
}

export function meanOf(state: i32): f32 {
  return load<f32>(4 * state, sequelMeans);
}
