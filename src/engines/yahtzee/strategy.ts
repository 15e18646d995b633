import {
  type Bytes,
  type Format,
  malformed,
  notLoaded,
  pack,
  unpack,
  verify,
} from '../common/index.ts';
import { Curves, storedResolution } from './curves.ts';
import { parseRules, type Rules } from './rules.ts';
import { solveCurves } from './solve-curves.ts';
import { type State, stateOf } from './state.ts';
import { firstInRun } from './table-layout.ts';
import { Turn } from './turn.ts';
import { type ValueTable, type Variant, variantOf } from './variant.ts';

/**
 * A container whose sections are the rules' name, and the means that table-layout.ts orders, as 32-bit
 * floats. A table for targets has two more: the `bytes` and the `whole` of curves.ts. Version 1 never has them.
 */
export const STRATEGY_FORMAT: Format = { name: 'strategy', magic: 'TWYZ', version: 2 };

export interface StrategyOptions {
  /** Adds what advice needs for a `target` or `opponents`. */
  targets?: boolean;
}

/** Best play under one rule set. */
export class Strategy {
  readonly rules: Rules;
  /** The mean final score from an empty card. */
  readonly expected: number;
  /** @internal */
  readonly variant: Variant;
  /** @internal */
  readonly table: ValueTable;
  /** @internal */
  readonly curves: Curves | undefined;

  /** @internal */
  constructor(rules: Rules, table: ValueTable, curves?: Curves) {
    this.curves = curves;
    this.rules = rules;
    this.variant = variantOf(rules);
    this.table = table;
    this.expected = this.valueAt(stateOf(this.variant.allBoxes, 0, false));
  }

  /** @internal The points still to come. */
  valueAt(state: State): number {
    return this.table[this.variant.layout.indexOf(state)];
  }
}

export function assertStrategy(strategy: Strategy): void {
  if (strategy?.table === undefined) throw notLoaded('strategy', strategy, 'loadStrategy');
}

/** Computes best play by backward induction over every state, in under a second; with `targets`, twenty times as long. */
export function solveYahtzee(rules?: Rules, { targets }: StrategyOptions = {}): Strategy {
  const ruleSet = parseRules(rules);
  const variant = variantOf(ruleSet);
  const means = solveUpTo(variant);
  return new Strategy(ruleSet, means, targets ? solveCurves(variant, means) : undefined);
}

/** Solves the states whose mask of open boxes is at most `last`. Filling a box lowers the mask. */
export function solveUpTo(variant: Variant, last = variant.allBoxes): ValueTable {
  const table = new Float32Array(variant.layout.size);
  const turn = new Turn(variant);
  for (let open = 1; open <= last; open++) solveBoxes(turn, open, table, table);
  return table;
}

/** Writes every state with these boxes open in `solved`, from the states after them in `later`. */
export function solveBoxes(turn: Turn, open: number, later: ValueTable, solved: ValueTable) {
  const { variant } = turn;
  for (const earnsBonus of variant.bonusCases(open)) {
    const first = firstInRun(stateOf(open, 0, earnsBonus));
    solved.set(turn.solve(later, first), variant.layout.indexOf(first));
  }
}

export function serializeStrategy(strategy: Strategy): Promise<Uint8Array> {
  assertStrategy(strategy);
  const { rules, table, curves } = strategy;
  const sections = [new TextEncoder().encode(rules), table];
  return pack(STRATEGY_FORMAT, curves ? [...sections, curves.bytes, curves.whole] : sections);
}

export async function openStrategy(bytes: Bytes): Promise<Strategy> {
  await verify(STRATEGY_FORMAT, bytes);
  return viewStrategy(bytes);
}

/** Reads a file in place with no checksum, for bytes that the build has just written. */
export function viewStrategy(bytes: Bytes): Strategy {
  const [name, table, samples, whole] = unpack(STRATEGY_FORMAT, bytes);
  const rules = parseRules(new TextDecoder().decode(name));
  const variant = variantOf(rules);
  if (table?.length !== 4 * variant.layout.size) throw malformed(STRATEGY_FORMAT);
  const means = new Float32Array(table.buffer, table.byteOffset, variant.layout.size);
  if (!whole) return new Strategy(rules, means);
  const curves = new Curves(variant, means, storedResolution(variant), {
    bytes: samples,
    whole: new Uint16Array(whole.buffer, whole.byteOffset, whole.length >> 1),
  });
  if (samples.length !== curves.size) throw malformed(STRATEGY_FORMAT);
  return new Strategy(rules, means, curves);
}
