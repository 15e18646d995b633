import { type Bytes, type Format, malformed, pack, unpack, verify } from '../common/container.ts';
import { ALL_BOXES, UPPER_BOXES } from './boxes.ts';
import { parseRules, type Rules } from './rules.ts';
import { fiftiesFor, LANE_TOTALS, stateCount, stateIndex } from './states.ts';
import { type Table, Turn } from './turn.ts';

/** A container of two sections: the rules' name, and the table of states.ts as 32-bit floats. */
export const STRATEGY_FORMAT: Format = { name: 'strategy', magic: 'TWYZ', version: 1 };

/** Best play under one rule set. */
export class Strategy {
  readonly rules: Rules;
  /** The mean final score from an empty card. */
  readonly expected: number;
  /** @internal */
  readonly table: Table;

  /** @internal */
  constructor(rules: Rules, table: Table) {
    this.rules = rules;
    this.table = table;
    this.expected = table[stateIndex(ALL_BOXES, 0, false)];
  }
}

/** Computes best play by backward induction over every state, in a few seconds. */
export function solveYahtzee(rules?: Rules): Strategy {
  const ruleSet = parseRules(rules);
  return new Strategy(ruleSet, solveUpTo(ruleSet, ALL_BOXES));
}

/** Solves the states whose mask of open boxes is at most `last`. Filling a box lowers the mask. */
export function solveUpTo(rules: Rules, last: number): Table {
  const table = new Float32Array(stateCount(rules));
  const turn = new Turn();
  for (let open = 1; open <= last; open++) solveBoxes(turn, rules, open, table, table);
  return table;
}

/** Writes every state with these boxes open in `solved`, from the states after them in `later`. */
export function solveBoxes(turn: Turn, rules: Rules, open: number, later: Table, solved: Table) {
  const uppers = LANE_TOTALS[open & UPPER_BOXES];
  for (const fifty of fiftiesFor(rules, open)) {
    turn.finish(later, rules, open, fifty, uppers);
    turn.rollBack(3);
    solved.set(turn.values.subarray(0, uppers.length), stateIndex(open, uppers[0], fifty));
  }
}

export function serializeStrategy({ rules, table }: Strategy): Promise<Uint8Array> {
  return pack(STRATEGY_FORMAT, [new TextEncoder().encode(rules), table]);
}

export async function openStrategy(bytes: Bytes): Promise<Strategy> {
  await verify(STRATEGY_FORMAT, bytes);
  return viewStrategy(bytes);
}

/** Reads a file in place with no checksum, for bytes that the build has just written. */
export function viewStrategy(bytes: Bytes): Strategy {
  const [name, table] = unpack(STRATEGY_FORMAT, bytes);
  const rules = parseRules(new TextDecoder().decode(name));
  const states = stateCount(rules);
  if (table?.length !== 4 * states) throw malformed(STRATEGY_FORMAT);
  return new Strategy(rules, new Float32Array(table.buffer, table.byteOffset, states));
}
