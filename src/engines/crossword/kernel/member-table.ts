/**
 * The members of a group that can show each tile at each place, as bits. With it a word is tried in
 * them all at once, which repays the making of it only where many words meet many members.
 */
import { TILE_SLOTS } from '../../tiles/constants';
import { showableAt } from './planes';
import { allTiles } from './word-graph';
import { LONGEST } from './word-map';

const ROW = 8 * TILE_SLOTS;
const showing = memory.data(ROW * LONGEST, 16);
/** By place: the members that can show any tile there. They are left out of `showing`. */
const showingAny = memory.data(8 * LONGEST, 16);

/** The members' first cells are listed at `starts`. */
export function tableMembers(length: i32, starts: usize, count: i32): void {
  memory.fill(showing, 0, ROW * length);
  for (let place = 0; place < length; place++) {
    let open: u64 = 0;
    for (let member = 0; member < count; member++) {
      const bit = u64(1) << member;
      const tiles = inline.always(showableAt(load<u16>(starts + 2 * member) + place));
      if (tiles === allTiles) open |= bit;
      else
        for (let rest = tiles; rest; rest &= rest - 1) {
          const at = ROW * place + 8 * ctz(rest);
          store<u64>(at, load<u64>(at, showing) | bit, showing);
        }
    }
    store<u64>(8 * place, open, showingAny);
  }
}

/** A bit for each member where the word fits. */
export function fittingInTable(word: usize, length: i32): u64 {
  let fits: u64 = -1;
  for (let place = 0; place < length; place++) {
    const tile = i32(load<u8>(word + place));
    fits &= load<u64>(ROW * place + 8 * tile, showing) | load<u64>(8 * place, showingAny);
  }
  return fits;
}
