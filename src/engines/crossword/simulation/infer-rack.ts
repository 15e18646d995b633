import {
  assertInteger,
  LIMITS,
  MAX_SEED,
  secureRandom,
  seededRandom,
  type Warned,
  withWarnings,
} from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { readQuestionWithClues, type StrategyOptions } from '../analysis/question.ts';
import type { GamePosition } from '../game/setup.ts';
import { refusal } from '../reasons.ts';
import { makeTiles, type Tiles } from '../rules/rack.ts';
import { sizesBefore, weighLeaves } from './inference.ts';

export interface InferOptions extends StrategyOptions {
  /** How many of the likeliest leaves to list: 10 unless given. */
  limit?: number;
  /** How many racks to try: 10,000 unless given. */
  samples?: number;
  /** The same seed gives the same answer. */
  seed?: number;
}

export interface InferredRack extends Warned {
  /** How many tiles they kept. */
  kept: number;
  /** For each kind of unseen tile, with `?` for the blank: the chance that they kept at least one. */
  tiles: Record<string, number>;
  /** The same, had they kept so many tiles at random. */
  atRandom: Record<string, number>;
  /** The likeliest first. */
  leaves: { leave: string; chance: number }[];
  seed: number;
}

export const DEFAULT_SAMPLES = 10_000;

/** What the opponent is likely to have kept, by how well each leave explains the position's `lastMove`. */
export function inferRack(
  lexicon: Lexicon,
  written: GamePosition,
  options: InferOptions = {},
): InferredRack {
  const { limit = 10, samples = DEFAULT_SAMPLES, seed = secureRandom(MAX_SEED) } = options;
  assertInteger('limit', limit, 1, LIMITS.simulatedMoves);
  assertInteger('samples', samples, 1, LIMITS.samples);
  assertInteger('seed', seed, 0, MAX_SEED);
  const { context, position, warnings } = readQuestionWithClues(lexicon, written, options);
  const { lastTurn, unseen, tileSet } = position;
  if (!lastTurn) {
    const wanted =
      "the opponent's last move, which CGP writes as `lm 8D ST.IN;`, `lm ex.3;` or `lm pass;`";
    throw refusal('lastMove', 'missing', { wanted });
  }

  const weighed = weighLeaves(context, position, lastTurn, { samples, random: seededRandom(seed) });
  const weightOf = (some: typeof weighed) => some.reduce((sum, { weight }) => sum + weight, 0);
  const total = weightOf(weighed);
  const { kept } = sizesBefore(position, lastTurn);
  const byTile = (chanceOf: (tile: number) => number) =>
    Object.fromEntries(
      [...new Set(unseen)].map((tile) => [makeTiles([tile], tileSet), chanceOf(tile)]),
    );

  const leaves = new Map<string, number>();
  for (const { leave, weight } of weighed) {
    const text = makeTiles(leave, tileSet);
    leaves.set(text, (leaves.get(text) ?? 0) + weight);
  }
  const answer = {
    kept,
    tiles: byTile((tile) => weightOf(weighed.filter(({ leave }) => leave.includes(tile))) / total),
    atRandom: byTile((tile) => chanceOfDrawing(tile, kept, unseen)),
    leaves: [...leaves]
      .sort(([, a], [, b]) => b - a)
      .slice(0, limit)
      .map(([leave, weight]) => ({ leave, chance: Math.min(1, weight / total) })),
    seed,
  };
  return withWarnings(answer, warnings);
}

/** The chance that so many tiles, drawn at random, have at least one of this kind. */
function chanceOfDrawing(wanted: number, count: number, tiles: Tiles): number {
  const others = tiles.filter((tile) => tile !== wanted).length;
  let none = 1;
  for (let i = 0; i < count; i++) none *= Math.max(0, others - i) / (tiles.length - i);
  return 1 - none;
}
