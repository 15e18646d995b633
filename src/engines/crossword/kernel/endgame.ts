/**
 * Alpha-beta search of an endgame, with a transposition table. A value is how far the mover's lead
 * grows to the end of the game. Past the depth asked for, values are guessed, and `isProved` says
 * whether a result rests on no guess.
 *
 * `turnsLeft` is how many more idle turns end the game. Where passing is the only idle move, a pass
 * that is answered by a pass ends the search there: whoever preferred passing to playing once would
 * prefer it again, until the rules end the game.
 */
import { asNumber, boardHash, mark, playMove, rewind } from './board';
import { BAG_BYTES, heapify, mix, pop, reserve } from './common';
import { guessOf, noteBestScores } from './guesses';
import { allPlays, forgetLines, forgetRack } from './line-plays';
import { pointsOf, rackOf, sizeOf, without } from './packed-rack';
import { LEAVE, MOVE, PLAY, POINTS_LEFT, SCORE, USED } from './recording';
import { idleLimit, isZeroIdle, outFactor } from './rules';
import { findThreats, NO_THREAT, threatAfter } from './threats';
import { mapEnd } from './word-map';
import { workDone } from './work';

/** Lets the caller note how far the search has come, and says whether it may go on. */
declare function checkIn(): bool;

const NODES_A_CHECK = 2048;
const PASS: i64 = 0;
const INFINITE = 1 << 29;
/** So much of the generator's work, or so many plays to weigh, count as a position. */
const WORK_A_NODE = 512;
const PLAYS_A_NODE = 256;

/** The fields of an entry: a key and best move, proved bounds, and the last guess with its depth. */
const KEY = 0;
const BEST = 8;
const LOW = 16;
const HIGH = 20;
const GUESS = 24;
const DEPTH = 28;
const IS_LOW = 29;
const IS_HIGH = 30;
const ENTRY = 32;

/** By a hash of the move: how often it has been the best. */
const HISTORY = 1 << 16;
const history = memory.data(2 * HISTORY, 16);

let table: usize = 0;
let mask: u64 = 0;
let age: u64 = 0;
let stack: usize = 0;
let visited: f64 = 0;
let workBefore: f64 = 0;
let mostNodes: f64 = 0;
let nextCheck: f64 = 0;
let isStopped = false;
/** The best play of the last `solve`. */
const root = memory.data(PLAY, 16);
/** Where the list of its moves ends. */
let rootEnd: usize = 0;

export let isProved = false;

/** Forgets every position. The tables have 2 to the `bits` entries. */
export function beginEndgame(bits: i32): void {
  table = (mapEnd + BAG_BYTES + 63) & -64;
  mask = (1 << bits) - 1;
  age = mix(age + 2);
  stack = forgetLines(table + (ENTRY << bits), bits - 2);
  reserve(stack + PLAY);
  memory.fill(history, 0, 2 * HISTORY);
  visited = 0;
  workBefore = workDone();
}

/** The work done since then, in positions. */
export function nodes(): f64 {
  return visited + (workDone() - workBefore) / WORK_A_NODE;
}

/** The best move of the last `solve`, or NaN for a pass. */
export function bestFound(): f64 {
  return numberOf(root);
}

export function bestScore(): i32 {
  return load<i32>(root, SCORE);
}

/** After a `solve` of depth 1: how many moves it had, the pass last, and then the one with each index. */
export function rootCount(): i32 {
  return i32(rootEnd - stack) / PLAY;
}

export function rootMove(index: i32): f64 {
  return numberOf(stack + PLAY * index);
}

export function rootScore(index: i32): i32 {
  return load<i32>(stack + PLAY * index, SCORE);
}

/** Whether the other side can still go out after the move, so that its guess is the most that it gains. */
export function isRootThreatened(index: i32): bool {
  return threatAfter(load<i64>(stack + PLAY * index, MOVE)) !== NO_THREAT;
}

export function rootGuess(index: i32, theirPoints: i32): i32 {
  const play = stack + PLAY * index;
  return guessOf(play, threatAfter(load<i64>(play, MOVE)), theirPoints);
}

function numberOf(play: usize): f64 {
  return load<i64>(play, MOVE) === PASS ? f64.NaN : asNumber(load<i64>(play, MOVE));
}

/** The value for the side to move, within a window; or NaN if `nodes` passed its limit first. Racks come in halves. */
export function solve(
  myLow: u32,
  myHigh: u32,
  theirLow: u32,
  theirHigh: u32,
  turnsLeft: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  limit: f64,
): f64 {
  start(limit);
  const mine = rackOf(myLow, myHigh);
  const value = search(mine, rackOf(theirLow, theirHigh), turnsLeft, depth, alpha, beta, stack);
  return isStopped ? f64.NaN : value;
}

/** The value for the side to move, looking one move ahead. It depends on nothing that the table holds. */
export function glance(mine: u64, theirs: u64, turnsLeft: i32): i32 {
  start(Infinity);
  return search(mine, theirs, turnsLeft, 1, -INFINITE, INFINITE, stack);
}

function start(limit: f64): void {
  mostNodes = limit;
  nextCheck = min(limit, nodes() + NODES_A_CHECK);
  isStopped = false;
  forgetRack();
}

/** `plays` is where this position may list its moves. At the root it is the foot of the stack. */
function search(
  mine: u64,
  theirs: u64,
  turnsLeft: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  plays: usize,
): i32 {
  const isRoot = plays === stack;
  const key = boardHash ^ mix(mine + (mix(theirs) ^ u64(turnsLeft === idleLimit ? 0 : turnsLeft)));
  const entry = table + ENTRY * i32(key & mask);
  const isKnown = load<u64>(entry, KEY) === (key ^ age);
  if (isKnown && !isRoot) {
    const low = load<i32>(entry, LOW);
    const high = load<i32>(entry, HIGH);
    isProved = low >= beta || high <= alpha || low === high;
    if (isProved) return high <= alpha ? high : low;
    const guess = load<i32>(entry, GUESS);
    const isSettled =
      (guess >= beta || load<bool>(entry, IS_HIGH)) &&
      (guess <= alpha || load<bool>(entry, IS_LOW));
    if (isSettled && i32(load<u8>(entry, DEPTH)) >= depth) return guess;
  }
  visited++;
  isStopped = nodes() > nextCheck && mustStop();
  if (isStopped) return 0;

  const myPoints = pointsOf(mine);
  const theirPoints = pointsOf(theirs);
  const pass = allPlays(mine, plays);
  const end = pass + PLAY;
  visited += f64(end - plays) / (PLAY * PLAYS_A_NODE);
  reserve(end);
  store<i64>(pass, PASS, MOVE);
  store<i32>(pass, 0, SCORE);
  store<u16>(pass, myPoints, POINTS_LEFT);
  store<u8>(pass, 0, USED);
  store<u8>(pass, u8((i32(1) << sizeOf(mine)) - 1), LEAVE);

  // The moves that end the game need no search.
  const isLastTurn = turnsLeft === 1;
  let best = isLastTurn ? theirPoints - myPoints : -INFINITE;
  let bestMove = PASS;
  for (let play = plays; play < pass; play += PLAY) {
    const value = load<i32>(play, SCORE) + outFactor * theirPoints;
    if (load<u8>(play, LEAVE) !== 0 || value <= best) continue;
    best = value;
    bestMove = load<i64>(play, MOVE);
  }
  if (best >= beta && !isRoot) {
    isProved = true;
    return best;
  }

  // The others are ranked by a guess, but for those that a threat shows to be too poor.
  const queue = allPlays(theirs, end);
  visited += f64(queue - end) / (PLAY * PLAYS_A_NODE);
  reserve(queue + (end - plays));
  findThreats(end, queue);
  noteBestScores(plays, pass, sizeOf(mine));
  if (isRoot) rootEnd = end;
  const remembered = isKnown ? load<i64>(entry, BEST) : -1;
  let count = 0;
  let isEveryProved = true;
  let isBestProved = true;
  for (let play = plays; play < end; play += PLAY) {
    const kept = i32(load<u8>(play, LEAVE));
    // An idle play lays only tiles that are worth nothing, so it ends the game just as a pass does.
    if (kept === 0 || (isLastTurn && isIdle(play))) continue;
    const move = load<i64>(play, MOVE);
    const threat = threatAfter(move);
    const guess = inline.always(guessOf(play, threat, theirPoints));
    const isTooPoor = threat !== NO_THREAT && guess <= max(alpha, best);
    if (isTooPoor || depth === 1) {
      isEveryProved = isEveryProved && isTooPoor;
      if (guess <= best) continue;
      best = guess;
      bestMove = move;
      isBestProved = false;
    } else {
      const rank =
        move === remembered ? INFINITE : guess + 3 * (32 - clz(i32(load<u16>(historyOf(move)))));
      store<i64>(queue + 8 * count++, (i64(rank) << 32) | (play - plays));
    }
  }

  heapify(queue, count);
  const above = (queue + 8 * count + PLAY) & -PLAY;
  const marked = mark();
  const hasIdlePlay = count > 0 && (isAnyIdle(plays, pass) || isAnyIdle(end, queue));
  const turnsAfterIdling = hasIdlePlay ? turnsLeft - 1 : 1;
  for (let isFirst = true; count > 0 && best < beta; count--, isFirst = false) {
    const play = plays + usize(pop(queue, count));
    const move = load<i64>(play, MOVE);
    const score = load<i32>(play, SCORE);
    const leave = without(mine, load<u8>(play, USED));
    const least = max(alpha, best);
    const turns = isIdle(play) ? turnsAfterIdling : idleLimit;
    if (move !== PASS) playMove(move);
    // After the first move, a narrow window is enough to show that most others are no better.
    let value =
      score -
      search(
        theirs,
        leave,
        turns,
        depth - 1,
        score - (isFirst ? beta : least + 1),
        score - least,
        above,
      );
    if (!isFirst && value > least && value < beta && !isStopped) {
      value = score - search(theirs, leave, turns, depth - 1, score - beta, score - least, above);
    }
    rewind(marked);
    if (isStopped) return 0;
    isEveryProved = isEveryProved && isProved;
    if (value <= best) continue;
    best = value;
    bestMove = move;
    isBestProved = isProved;
  }

  isProved = best >= beta ? isBestProved : isEveryProved;
  if (best > alpha)
    store<u16>(historyOf(bestMove), min(i32(load<u16>(historyOf(bestMove))) + 1, 0xffff));
  for (let play = plays; isRoot && play < end; play += PLAY) {
    if (load<i64>(play, MOVE) === bestMove) v128.store(root, v128.load(play));
  }
  remember(
    entry,
    key ^ age,
    best > alpha ? bestMove : remembered,
    best,
    depth,
    best > alpha,
    best < beta,
  );
  return best;
}

function isIdle(play: usize): bool {
  return isZeroIdle ? load<i32>(play, SCORE) === 0 : load<i64>(play, MOVE) === PASS;
}

function isAnyIdle(first: usize, end: usize): bool {
  for (let play = first; play < end; play += PLAY) if (isIdle(play)) return true;
  return false;
}

function mustStop(): bool {
  nextCheck = min(mostNodes, nodes() + NODES_A_CHECK);
  return nodes() > mostNodes || !checkIn();
}

/** `isLow` says that the true value is no lower, and `isHigh` that it is no higher. */
function remember(
  entry: usize,
  key: u64,
  move: i64,
  value: i32,
  depth: i32,
  isLow: bool,
  isHigh: bool,
): void {
  if (load<u64>(entry, KEY) !== key) {
    store<u64>(entry, key, KEY);
    store<i32>(entry, -INFINITE, LOW);
    store<i32>(entry, INFINITE, HIGH);
  }
  if (isProved && isLow) store<i32>(entry, max(value, load<i32>(entry, LOW)), LOW);
  if (isProved && isHigh) store<i32>(entry, min(value, load<i32>(entry, HIGH)), HIGH);
  store<i64>(entry, move, BEST);
  store<i32>(entry, value, GUESS);
  store<u8>(entry, depth, DEPTH);
  store<bool>(entry, isLow, IS_LOW);
  store<bool>(entry, isHigh, IS_HIGH);
}

function historyOf(move: i64): usize {
  return history + 2 * usize(mix(move) & (HISTORY - 1));
}
