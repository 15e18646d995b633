import { keyOf } from './keys';
import { endsOf, follow, nextOf, root } from './word-graph';
import { LONGEST, mayComplete } from './word-map';

/** The tiles that, put at `gap`, make a word of the bytes from `first` up to `end`. */
export function completions(first: usize, gap: usize, end: usize): i32 {
  const length = i32(end - first);
  if (length > LONGEST) return 0;
  let before = root;
  for (let at = first; at < gap; at++) before = follow(before, load<u8>(at));
  if (gap + 1 === end) return endsOf(before);

  // A walk for each tile would range over the whole graph, so the sieve first rules out most of them.
  let key: u64 = 0;
  for (let at = first; at < end; at++) if (at !== gap) key += keyOf(load<u8>(at));
  let allowed = 0;
  for (let rest = mayComplete(key, length, nextOf(before)); rest; rest &= rest - 1) {
    let node = follow(before, ctz(rest));
    for (let at = gap + 1; at < end - 1; at++) node = follow(node, load<u8>(at));
    allowed |= ((endsOf(node) >> i32(load<u8>(end - 1))) & 1) << ctz(rest);
  }
  return allowed;
}
