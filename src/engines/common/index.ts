/** What every engine shares: errors, limits, budgets, randomness and text. Code outside this folder imports only from here. */

export { GOLDEN, lowestBit, popcount } from './bits.ts';
export { Budget, type Budgeted, COST, UNLIMITED } from './budget.ts';
export { assertInteger, assertWithin, notLoaded, oneOf } from './checks.ts';
export { MAX_PAGE_SIZE } from './constants.ts';
export {
  asInt32,
  type Bytes,
  type Format,
  hasMagic,
  malformed,
  pack,
  unpack,
  verify,
} from './container.ts';
export { asCsvText, CSV_START, csvLine } from './csv.ts';
export { type Decoding, decode, decodeWhole, piecesOf, type TextSource } from './decode.ts';
export { at, type Fault, InputError, type InputErrorCode, refusalsOf } from './errors.ts';
export { groupBy } from './group-by.ts';
export { isolated } from './isolated.ts';
export { padded, reserve } from './kernel.ts';
export { DEFAULT_PAGE_SIZE, LIMITS } from './limits.ts';
export { type Line, lineBatches } from './lines.ts';
export { assertMoveShape } from './move-shape.ts';
export { Pool } from './pool.ts';
export { idsBelow, sortedByKey } from './radix-sort.ts';
export {
  MAX_SEED,
  pick,
  type Random,
  randomForMove,
  randomFrom,
  secureRandom,
  seededRandom,
  shuffled,
} from './random.ts';
export { ranked } from './ranks.ts';
export { COMMON_REASONS, LIMIT_REASONS } from './reasons.ts';
export { type PageOptions, pageSize, Shortlist } from './shortlist.ts';
export {
  forEachRow,
  SEPARATORS,
  type Separator,
  sheetRow,
  splitCells,
  withEmptyCells,
} from './spreadsheet.ts';
export { sum } from './sum.ts';
export { counted, grouped, printable, quote } from './text.ts';
export { Timeline } from './timeline.ts';
export { composed } from './unicode.ts';
export { type Warned, withWarnings } from './warnings.ts';
