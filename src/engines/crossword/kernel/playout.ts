/**
 * A game for two in which each side makes the move of highest equity. It stays in the kernel from
 * its deal to its end. Seat 0 moves first. The bag is a byte a tile, and is drawn from its end.
 */
import { RACK_SIZE, STALEMATE } from '../constants';
import { playMove } from './board';
import { reserve } from './common';
import { glance, isProved } from './endgame';
import { bestExchange, exchangeEquity } from './exchanges';
import { findBest } from './generator';
import { hasTwoBlanks, pointsOf, rackOf, without, withTile } from './packed-rack';
import { leaveWorth, prepare } from './rack';
import { foundScore, foundSubset, keptMove } from './recording';
import { endsAtNil, idleLimit, isZeroIdle, outFactor } from './rules';
import { mapEnd } from './word-map';

const NO_MOVE: i64 = 0;

/** By seat: its rack, and what the tiles that it last kept are worth. */
const racks = memory.data(2 * 8, 8);
const leaves = memory.data(2 * 4, 8);
let tilesInBag = 0;
let seat = 0;
let lead: f64 = 0;
let isOver = false;
/** The streak of turns without a score, as in rules/rules.ts. */
let scoreless = 0;
let passes = 0;
let isNil = false;
/** Of the turns of the last `playOn` that had a rack's worth in the bag or less: how many more seat 0 took. */
export let leadInLastTurns = 0;
/** Whether the last `guessEnding` rests on no guess. */
export let isEndingProved = false;

/** Where a bag of so many tiles lies. */
export function bagAddress(tiles: i32): usize {
  reserve(mapEnd + tiles);
  return mapEnd;
}

/** Starts with seat 0's rack and lead. Seat 1 draws from the `unseen` tiles at `bagAddress`. */
export function deal(low: u32, high: u32, unseen: i32, firstLead: f64): void {
  tilesInBag = unseen;
  store<u64>(racks, rackOf(low, high));
  store<u64>(racks, refilled(0), 8);
  store<u64>(leaves, 0);
  seat = 0;
  lead = firstLead;
  isOver = false;
}

export function setStreak(scorelessTurns: i32, passesInARow: i32, hasNoOneScored: bool): void {
  scoreless = scorelessTurns;
  passes = passesInARow;
  isNil = hasNoOneScored;
}

export function playBest(): void {
  lay(takeBestTurn());
}

/**
 * Plays so many turns, or until the bag is empty, and returns how many it played. The last turn's
 * tiles are laid only if an endgame follows, as nothing else is searched after it.
 */
export function playOn(turns: i32): i32 {
  let played = 0;
  let move = NO_MOVE;
  leadInLastTurns = 0;
  for (; !isOver && played < turns && tilesInBag > 0; played++) {
    if (tilesInBag <= RACK_SIZE) leadInLastTurns += 1 - 2 * seat;
    lay(move);
    move = takeBestTurn();
  }
  if (!isOver && tilesInBag === 0) lay(move);
  return played;
}

/**
 * With the bag empty: seat 0's lead at the end, by a glance at the endgame. `beginEndgame` must come first.
 * A glance lists every play, and a rack with two blanks has too many, so those turns are played by equity.
 */
export function guessEnding(): f64 {
  isEndingProved = true;
  while (!isOver && (hasTwoBlanks(rackAt(0)) || hasTwoBlanks(rackAt(1)))) {
    playBest();
    isEndingProved = false;
  }
  if (isOver) return lead;
  const turnsLeft = max(1, idleLimit - (isZeroIdle ? scoreless : passes));
  const gain = glance(rackAt(seat), rackAt(1 - seat), turnsLeft);
  isEndingProved = isEndingProved && isProved;
  return lead + (seat === 0 ? gain : -gain);
}

/** Does all that a turn does but lay its tiles. `kept` is what the rest of the rack is worth. */
export function takeTurn(subset: i32, score: i32, isExchange: bool, kept: i32): void {
  const rack = rackAt(seat);
  if (subset !== 0) {
    store<i32>(4 * seat, kept, leaves);
    store<u64>(8 * seat, refilled(without(rack, subset)), racks);
  }
  if (isExchange) putBack(without(rack, ~subset), popcnt(subset));

  scoreless = score === 0 ? scoreless + 1 : 0;
  passes = subset === 0 ? passes + 1 : 0;
  isNil = isNil && score === 0;
  const wentOut = rackAt(seat) === 0;
  isOver = wentOut || hasIdledOut();
  let gain = score;
  if (isOver)
    gain += (wentOut ? outFactor : 1) * pointsOf(rackAt(1 - seat)) - pointsOf(rackAt(seat));
  lead += seat === 0 ? gain : -gain;
  seat = 1 - seat;
}

export function bagSize(): i32 {
  return tilesInBag;
}

export function seatToMove(): i32 {
  return seat;
}

export function hasEnded(): bool {
  return isOver;
}

/** Seat 0's lead in points, and in hundredths of a point its lead in leaves. */
export function leadInPoints(): f64 {
  return lead;
}

export function leadInLeaves(): i32 {
  return load<i32>(leaves) - load<i32>(leaves, 4);
}

/** A seat's tile, or -1 past its last. */
export function tileHeld(holder: i32, index: i32): i32 {
  return i32(load<u8>(8 * holder + index, racks)) - 1;
}

/** Returns the play whose tiles are still to be laid, if there is one. On a tie a play comes first. */
function takeBestTurn(): i64 {
  prepare(rackAt(seat), tilesInBag, pointsOf(rackAt(1 - seat)));
  const exchanged = bestExchange(tilesInBag);
  if (findBest(1, exchangeEquity(exchanged, tilesInBag), i32.MAX_VALUE) === 0) {
    takeTurn(exchanged, 0, true, leaveWorth(exchanged));
    return NO_MOVE;
  }
  takeTurn(foundSubset(0), foundScore(0), false, leaveWorth(foundSubset(0)));
  return keptMove(0);
}

function lay(move: i64): void {
  if (move !== NO_MOVE) playMove(move);
}

function rackAt(holder: i32): u64 {
  return load<u64>(8 * holder, racks);
}

function hasIdledOut(): bool {
  if (scoreless >= STALEMATE) return true;
  return isZeroIdle ? scoreless >= idleLimit && (endsAtNil || !isNil) : passes >= idleLimit;
}

function refilled(rack: u64): u64 {
  while (rack >> (8 * (RACK_SIZE - 1)) === 0 && tilesInBag > 0)
    rack = withTile(rack, load<u8>(mapEnd + --tilesInBag));
  return rack;
}

/** The bag is in a random order, so tiles that go back at even spaces are as good as shuffled in. */
function putBack(tiles: u64, count: i32): void {
  for (let i = 0; i < count; i++, tiles >>= 8) {
    const at = ((2 * i + 1) * tilesInBag) / (2 * count);
    memory.copy(mapEnd + at + 1, mapEnd + at, tilesInBag++ - at);
    store<u8>(mapEnd + at, u8(tiles) - 1);
  }
}
