/** What a move of an endgame is likely to gain, with no search. */
import { RACK_SIZE } from '../constants';
import { LEAVE, PLAY, POINTS_LEFT, SCORE, USED } from './recording';
import { outFactor } from './rules';
import { NO_THREAT, theirBest } from './threats';

/** By subset: the best score of a play of just those tiles, and of any of them. */
const bestOf = memory.data(4 << RACK_SIZE, 16);
const bestWithin = memory.data(4 << RACK_SIZE, 16);

/** Takes the plays of a rack of so many tiles. */
export function noteBestScores(first: usize, end: usize, tiles: i32): void {
  memory.fill(bestOf, 0xff, 4 << tiles);
  for (let play = first; play < end; play += PLAY) {
    const at = bestOf + 4 * load<u8>(play, USED);
    store<i32>(at, max(load<i32>(at), load<i32>(play, SCORE)));
  }
  for (let subset = 0; subset < 1 << tiles; subset++) {
    let best = max(load<i32>(4 * subset, bestOf), 0);
    for (let rest = subset; rest; rest &= rest - 1)
      best = max(best, load<i32>(4 * (subset ^ (rest & -rest)), bestWithin));
    store<i32>(4 * subset, best, bestWithin);
  }
}

/** They go out if a `threat` is left to them. Else they make their best play, and the mover goes out next if the leave can. */
export function guessOf(play: usize, threat: i32, theirPoints: i32): i32 {
  const score = load<i32>(play, SCORE);
  const stuck = outFactor * i32(load<u16>(play, POINTS_LEFT));
  if (threat !== NO_THREAT) return score - threat - stuck;
  const kept = i32(load<u8>(play, LEAVE));
  const out = load<i32>(4 * kept, bestOf);
  if (out >= 0) return score + out + theirPoints - theirBest;
  return score + load<i32>(4 * kept, bestWithin) - stuck + (theirPoints >> 1) - theirBest;
}
