/** A find is a mask of the letters that would make words of one length along one ray. A sweep lists them, and scores them all at its end. */
import { COLUMNS } from '../constants';
import { RAYS } from './rays';
import { pointsFor } from './scan';

/** A find has the masks for words and for reversed ones, then the address of their scores, and their points. */
const FORWARDS = 0;
const BACKWARDS = 4;
const ADDRESS = 8;
const POINTS = 12;
const FIND_BYTES = 16;

export const finds = memory.data(RAYS * COLUMNS * FIND_BYTES, 16);

/** Which byte of a mask, and which bit of that, stands for each lane's letter. Constant vectors would be built again at each use. */
const laneBytes = memory.data<u32>(
  [0, 0, 0x01010101, 0x01010101, 0x02020202, 0x02020202, 0x03030303, 0x03030303],
  16,
);
const laneBits = memory.data<u32>([0x08040201, 0x80402010, 0x08040201, 0x80402010], 16);

/** Returns where the next find goes. That is the same place if this one has no letter, which saves a branch. */
export function addFind(
  find: usize,
  forwards: i32,
  backwards: i32,
  scores: usize,
  length: i32,
): usize {
  store<i32>(find, forwards, FORWARDS);
  store<i32>(find, backwards, BACKWARDS);
  store<u32>(find, scores, ADDRESS);
  store<i32>(find, pointsFor(length), POINTS);
  return find + FIND_BYTES * i32((forwards | backwards) !== 0);
}

export function creditFinds(end: usize): void {
  const bits = v128.load(laneBits);
  for (let find = finds; find < end; find += FIND_BYTES) {
    creditSixteen(find, 0, bits);
    creditSixteen(find, 16, bits);
  }
}

function creditSixteen(find: usize, firstLetter: i32, bits: v128): void {
  const bytes = v128.load(firstLetter, laneBytes);
  const points = v128.load8_splat(find, POINTS);
  const forwards = i8x16.swizzle(v128.load32_zero(find, FORWARDS), bytes);
  const backwards = i8x16.swizzle(v128.load32_zero(find, BACKWARDS), bytes);
  const gains = i8x16.add(
    v128.and(points, i8x16.eq(v128.and(forwards, bits), bits)),
    v128.and(points, i8x16.eq(v128.and(backwards, bits), bits)),
  );
  const scores = load<u32>(find, ADDRESS) + firstLetter;
  v128.store(scores, i8x16.add(v128.load(scores), gains));
}
