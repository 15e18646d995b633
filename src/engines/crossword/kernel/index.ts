/** Counts a rack's plays, finds the best of them, plays games on from a deal, and solves endgames. moves/searcher.ts sets it up. */
export {
  clearBoard,
  mark,
  openingCosts,
  play,
  put,
  refreshAll,
  rewind,
  setPremiums,
  values,
} from './board';
export { countPlays } from './count';
export {
  beginEndgame,
  bestFound,
  bestScore,
  isProved,
  isRootThreatened,
  nodes,
  rootCount,
  rootGuess,
  rootMove,
  rootScore,
  solve,
} from './endgame';
export { bestExchange, exchangeEquity } from './exchanges';
export { findBest, offerPlays } from './generator';
export { balance, copies, pairs, setVowels, timing } from './leaves';
export {
  bagAddress,
  bagSize,
  deal,
  guessEnding,
  hasEnded,
  isEndingProved,
  leadInLastTurns,
  leadInLeaves,
  leadInPoints,
  playBest,
  playOn,
  seatToMove,
  setStreak,
  takeTurn,
  tileHeld,
} from './playout';
export { leaveWorth, setRack, subsetAt, subsetCount, worthOf } from './rack';
export { foundEquity, foundMove, foundScore, foundSubset } from './recording';
export { setRules } from './rules';
export { setGraph } from './word-graph';
export { adoptMap, mapEnd, mapStart, mapWords } from './word-map';
export { workDone } from './work';

/** From here on, the memory holds the graph, then the word map, a playout's bag, and an endgame's tables. */
export function freeAddress(): usize {
  return (__heap_base + 63) & -64;
}
