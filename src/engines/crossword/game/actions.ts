/** Between a move as callers write it and the action that a position takes. */

import { assertMoveShape } from '../../common/index.ts';
import { type Move, tilesPlayed } from '../board/move.ts';
import { type ProposedPlay, parseMove } from '../board/notation.ts';
import { type BoardMove, checkMove, describeMove, type Words } from '../board/play.ts';
import { refusal } from '../reasons.ts';
import { makeTiles, parseTiles, sorted, type Tiles, without } from '../rules/rack.ts';
import { mostExchanged } from '../rules/rules.ts';
import { type Action, PASS, type Position } from './position.ts';

export type CrosswordMove = ProposedPlay | { exchange: string } | { pass: true };

/** A move with what it scores and keeps. */
export type DescribedMove =
  | BoardMove
  | { exchange: string; score: 0; leave: string }
  | { pass: true; score: 0; leave: string };

export const nameOfMove = (move: CrosswordMove): string =>
  'at' in move
    ? `${move.at} ${move.word}`
    : 'exchange' in move
      ? `exchange ${move.exchange}`
      : 'pass';

export const playAction = (move: Move, score: number): Action => ({
  kind: 'play',
  move,
  tiles: tilesPlayed(move),
  score,
});

export const exchangeAction = (tiles: Tiles): Action => ({ kind: 'exchange', tiles, score: 0 });

/** One tile is the same play whichever way it is written to run. */
export function isSameAction({ squares }: Position, a: Action, b: Action): boolean {
  if (a.kind !== b.kind || a.score !== b.score) return false;
  const laidBy = ({ move, tiles }: Action) => (move === undefined ? tiles : squares.laidBy(move));
  return JSON.stringify(laidBy(a)) === JSON.stringify(laidBy(b));
}

export function describeAction(
  words: Words,
  { squares, rack, tileSet }: Position,
  { move, tiles }: Action,
): DescribedMove {
  if (move !== undefined) return describeMove(words, squares, move, rack);
  const leave = makeTiles(without(rack, tiles), tileSet);
  return tiles.length === 0
    ? { pass: true, score: 0, leave }
    : { exchange: makeTiles(tiles, tileSet), score: 0, leave };
}

/** The action of a move that has been described already, and so is not checked again. */
export function actionOfMove({ squares, tileSet }: Position, move: DescribedMove): Action {
  if ('at' in move) return playAction(parseMove(squares, move), move.score);
  return 'pass' in move ? PASS : exchangeAction(parseTiles('exchange', move.exchange, tileSet));
}

export function assertGoesOn(position: Position): void {
  if (position.isOver) throw refusal('move', 'game_over');
}

/** Reads a player's move, and refuses one that the rules do not allow. */
export function checkAction(words: Words, position: Position, move: CrosswordMove): Action {
  assertMoveShape(move, [
    { at: 'string', word: 'string' },
    { exchange: 'string' },
    { pass: 'boolean' },
  ]);
  assertGoesOn(position);
  if ('at' in move) return checkPlayAction(words, position, move);
  if ('exchange' in move) return checkExchange(position, move.exchange);
  if (!move.pass) throw refusal('pass', 'unexpected', { wanted: 'true' });
  return PASS;
}

function checkPlayAction(words: Words, { squares, rack }: Position, play: ProposedPlay): Action {
  const move = parseMove(squares, play);
  const { valid, invalidWords, score } = checkMove(words, squares, move, rack);
  if (!valid) throw refusal('word', 'unknown_words', { words: invalidWords });
  return playAction(move, score);
}

function checkExchange({ rack, tileSet, rules, bagSize }: Position, text: string): Action {
  const tiles = parseTiles('exchange', text, tileSet);
  if (tiles.length === 0) throw refusal('exchange', 'empty_exchange');
  if (without(tiles, rack).length > 0)
    throw refusal('exchange', 'exchange_not_held', { tiles: makeTiles(tiles, tileSet) });
  if (tiles.length > mostExchanged(rules, bagSize)) {
    const needed = Math.max(rules.exchangeNeeds, tiles.length);
    throw refusal('exchange', 'bag_too_low', { needed, inBag: bagSize });
  }
  return exchangeAction(sorted(tiles));
}
