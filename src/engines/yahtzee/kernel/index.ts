/** One Yahtzee turn for many states or targets at once. turn-kernel.ts, one folder up, sets it up. */
export {
  chanceOfByte,
  firsts,
  loadSampled,
  loadWhole,
  sequelBytes,
  solveChances,
  solvedChances,
  targets,
  weights,
  wholes,
} from './chances';
export { begin, endings, rolls, sequelLanes, sequelMeans, totals } from './endings';
export { solvedMeans, solveMeans } from './means';
export { orders, smaller, smallerEnds, withDie } from './turn';
