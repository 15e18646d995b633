/** The best turn that lays no tile, for the rack that was last set. */
import { PASS_COST, RACK_SIZE } from '../constants';
import { timingWorth } from './leaves';
import { leaveWorth, subsetsOf, worthOf } from './rack';
import { exchangeNeeds } from './rules';
import { firstOf } from './subset-sets';

function passEquity(bag: i32): i32 {
  if (bag <= 0) return worthOf(0);
  // The model has no leave of seven tiles, so the worst one of six stands in.
  let worst = i32.MAX_VALUE;
  for (let rest = subsetsOf(1); rest; rest &= rest - 1)
    worst = min(worst, leaveWorth(firstOf(1, rest)));
  return worst - PASS_COST;
}

/** An exchange of no tiles is a pass. */
export function exchangeEquity(subset: i32, bag: i32): i32 {
  return subset === 0 ? passEquity(bag) : leaveWorth(subset) + timingWorth(bag);
}

/** The subset to exchange, or 0 to pass. A tie goes to the fewest tiles, and then to the latest. */
export function bestExchange(bag: i32): i32 {
  let best = 0;
  let most = passEquity(bag) - timingWorth(bag);
  for (let size = 1; bag >= exchangeNeeds && size <= min(bag, RACK_SIZE); size++) {
    let least = most + 1;
    for (let rest = subsetsOf(size); rest; rest &= rest - 1) {
      const subset = inline.always(firstOf(size, rest));
      if (leaveWorth(subset) < least) continue;
      least = most = leaveWorth(subset);
      best = subset;
    }
  }
  return best;
}
