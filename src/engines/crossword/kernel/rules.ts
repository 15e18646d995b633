/** What the kernel needs of the game's rules. rules/rules.ts has the record that they come from. */

/** How many times the other rack's value is added to the lead of a player who goes out. */
export let outFactor = 0;
/** So many idle turns in a row end the game. */
export let idleLimit = 0;
/** Whether a play that scores nothing is idle, as a pass is. */
export let isZeroIdle = false;
/** Whether scoreless turns end the game even before anyone has scored. */
export let endsAtNil = false;
/** The fewest tiles in the bag that allow an exchange. */
export let exchangeNeeds = 0;

export function setRules(
  factor: i32,
  limit: i32,
  countsZeros: bool,
  countsAtNil: bool,
  fewestToExchange: i32,
): void {
  outFactor = factor;
  idleLimit = limit;
  isZeroIdle = countsZeros;
  endsAtNil = countsAtNil;
  exchangeNeeds = fewestToExchange;
}
