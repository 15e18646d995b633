/**
 * Sorts the listed spans into groups that have the same old tiles and as many new ones. A group is
 * known by its first span, which a hash table finds, and its members are linked in a list.
 */
import { RACK_SIZE } from '../constants';
import { newTilesIn, SPAN_NUMBERS, spanAt, spanCount, throughOf } from './spans';

/** A span has at least one new tile, and so none has this number. */
export const NO_SPAN = 0;
/** A set of a group's members is the bits of one integer. Any more start another group. */
export const MOST_MEMBERS = 64;
/** More than there can be spans. A board with few uses only the first of them. */
const MOST_SLOTS = 1 << 14;

const slots = memory.data(2 * MOST_SLOTS, 16);
/** By how many new tiles they have. */
const firstGroups = memory.data(2 * (RACK_SIZE + 1), 16);
/** By span. */
const nextGroups = memory.data(2 * SPAN_NUMBERS, 16);
const nextMembers = memory.data(2 * SPAN_NUMBERS, 16);
const memberCounts = memory.data(SPAN_NUMBERS, 16);

export function firstGroupOf(newTiles: i32): i32 {
  return load<u16>(2 * newTiles, firstGroups);
}

export function nextGroup(first: i32): i32 {
  return load<u16>(2 * first, nextGroups);
}

export function nextMember(span: i32): i32 {
  return load<u16>(2 * span, nextMembers);
}

export function groupSpans(): void {
  const mask = min(4 << (32 - clz(spanCount)), MOST_SLOTS) - 1;
  memory.fill(slots, 0, 2 * (mask + 1));
  v128.store(firstGroups, i16x8.splat(0));
  for (let index = 0; index < spanCount; index++) {
    const span = spanAt(index);
    const key = inline.always(groupKeyOf(span));
    let slot = i32(key) & mask;
    let first = i32(load<u16>(2 * slot, slots));
    while (first !== NO_SPAN && inline.always(groupKeyOf(first)) !== key) {
      slot = (slot + 1) & mask;
      first = load<u16>(2 * slot, slots);
    }
    if (first === NO_SPAN || i32(load<u8>(first, memberCounts)) === MOST_MEMBERS) {
      store<u16>(2 * slot, span, slots);
      store<u8>(span, 1, memberCounts);
      store<u16>(2 * span, NO_SPAN, nextMembers);
      store<u16>(2 * span, firstGroupOf(newTilesIn(span)), nextGroups);
      store<u16>(2 * newTilesIn(span), span, firstGroups);
    } else {
      store<u8>(first, load<u8>(first, memberCounts) + 1, memberCounts);
      store<u16>(2 * span, nextMember(first), nextMembers);
      store<u16>(2 * first, span, nextMembers);
    }
  }
}

/** The odd factor keeps groups with the same old tiles from crowding neighbouring slots. */
function groupKeyOf(span: i32): u64 {
  return inline.always(throughOf(span)) + 73 * newTilesIn(span);
}
