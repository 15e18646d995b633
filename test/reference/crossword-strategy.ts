/** Equity and endgames written the obvious way, on the plain solver's moves. Racks are arrays of letters. */
import { withMove } from '../../src/engines/crossword/board/board.ts';
import { Features, isVowel } from '../../src/engines/crossword/equity/model.ts';
import { BLANK } from '../../src/engines/crossword/rules/rack.ts';
import { plainMoves } from './crossword.ts';

export const lettersOf = (rack) =>
  (rack.match(/\[.+?\]|./gu) ?? []).map((mark) => mark.replace(/[[\]]/g, ''));

const pointsOf = (rack, { letters, values }) =>
  rack.reduce((sum, letter) => sum + (values[letters.indexOf(letter)] ?? 0), 0);

/** In hundredths of a point: the sum of the weights of the leave's features. */
export function plainLeave(leave, model, tileSet) {
  const tiles = leave.map((letter) => (letter === '?' ? BLANK : tileSet.letters.indexOf(letter)));
  return new Features(tileSet)
    .of(tiles.sort((a, b) => a - b))
    .reduce((sum, feature) => sum + model.leaves[feature], 0);
}

/** Of a play, in hundredths of a point. */
export function plainEquity({ score, leave, tiles }, { board, model, tileSet, bag, unseen }) {
  const kept = lettersOf(leave);
  const isOpening = board.squares.flat().every((mark) => mark === '');
  const isPremium = (row, column) => /[^.]/.test(board.layout.premiums[row]?.[column] ?? '');
  const exposed = tiles
    .filter(({ tile }) => isOpening && isVowel(lettersOf(tile)[0].toUpperCase()))
    .reduce(
      (count, { row, column }) =>
        count + isPremium(row - 2, column - 1) + isPremium(row, column - 1),
      0,
    );
  const earned = 100 * score - 35 * exposed;
  if (bag > 0)
    return (
      earned +
      plainLeave(kept, model, tileSet) +
      (model.timing[Math.max(0, bag - tiles.length)] ?? 0)
    );
  return (
    earned +
    (kept.length === 0 ? 200 * pointsOf(unseen, tileSet) : -200 * pointsOf(kept, tileSet) - 1000)
  );
}

/** By game: its positions' plays and gains. A game has one layout. */
const solved = new WeakMap();

/**
 * How far the mover's lead grows with best play, by trying every move to the rules' own end. `idle`
 * counts the idle turns that have just gone by, and `isNil` says that no one has scored.
 */
export function plainEndgame(game, start) {
  const { words, tileSet, rules } = game;
  const countsScores = rules.idleTurns === 'scoreless';
  const known = solved.get(game) ?? solved.set(game, new Map()).get(game);
  const once = (key, work) => known.get(key) ?? known.set(key, work()).get(key);
  const drawn = (board) => ({ board, key: `${board.squares}` });
  const playsOf = ({ board, key }, rack) =>
    once(`${key} ${rack}`, () =>
      plainMoves({ words, board, rack, tileSet }, true).map((play) => ({
        score: play.score,
        leave: lettersOf(play.leave),
        next: drawn(withMove(board, play)),
      })),
    );

  function gainIn(board, mine, theirs, idle, isNil) {
    if (theirs.length === 0) return -(rules.outGain + rules.outLoss) * pointsOf(mine, tileSet);
    if (idle >= (countsScores && isNil && !rules.endsAtNil ? 100 : rules.idleLimit))
      return pointsOf(theirs, tileSet) - pointsOf(mine, tileSet);
    const gainBy = ({ score, leave, next }) =>
      score -
      gainIn(next, theirs, leave, countsScores && score === 0 ? idle + 1 : 0, isNil && score === 0);
    return once(`${board.key} ${mine} ${theirs} ${idle} ${isNil}`, () =>
      Math.max(-gainIn(board, theirs, mine, idle + 1, isNil), ...playsOf(board, mine).map(gainBy)),
    );
  }
  return gainIn(drawn(start.board), start.mine, start.theirs, start.idle, start.isNil) + 0;
}

const resultOf = (lead) => (Math.sign(lead) + 1) / 2;

/** Each way to take so many of some tiles, with the tiles that are left. */
const splitsOf = (tiles, count, from = 0) =>
  count === 0
    ? [[[], tiles]]
    : tiles.flatMap((tile, i) =>
        i < from
          ? []
          : splitsOf(tiles.toSpliced(i, 1), count - 1, i).map(([taken, rest]) => [
              [tile, ...taken],
              rest,
            ]),
      );

/** Each play of a position, and the pass, with what it scores and keeps, and the idle turns after it. */
export function plainTurns({ words, tileSet, rules }, { board, mine, idle }) {
  const plays = plainMoves({ words, board, rack: mine, tileSet }, true).map((play) => ({
    name: `${play.at} ${play.word}`,
    score: play.score,
    leave: lettersOf(play.leave),
    board: withMove(board, play),
    idle: rules.idleTurns === 'scoreless' && play.score === 0 ? idle + 1 : 0,
  }));
  return [...plays, { name: 'pass', score: 0, leave: mine, board, idle: idle + 1 }];
}

/**
 * For each play that empties the bag, and with one tile in it for the pass: its result with each choice
 * of the tiles in the bag. No one may have a score of nothing. A pass that answers a pass ends the game
 * here. Where the rules would let it go on, `ifTheyPlay` has, by bag, the result of their best play instead.
 */
export function plainPreEndgame(game, { unseen, inBag, lead, followsPass, ...position }) {
  const { mine } = position;
  const countOut = (theirs) =>
    resultOf(lead + pointsOf(theirs, game.tileSet) - pointsOf(mine, game.tileSet));

  const ifTheyPlay = {};

  function afterPlay({ score, leave, board, idle }, [bag, theirs]) {
    const next = { board, idle, mine: theirs, theirs: [...leave, ...bag].sort(), isNil: false };
    return resultOf(lead + score - plainEndgame(game, next));
  }

  /** They make the move that wins most often, and of several such, the one that does best with the real bag. */
  const inTheirOrder = (a, b) => b.winChance - a.winChance || b.results[0] - a.results[0];

  function afterPass({ board, idle }, [bag, theirs]) {
    if (followsPass || idle >= game.rules.idleLimit) return countOut(theirs);
    const next = { board, idle, mine: theirs, unseen: [...bag, ...mine], inBag, lead: -lead };
    const replies = plainPreEndgame(game, { ...next, followsPass: true });
    const [pass] = replies.slice(-1);
    const [play] = replies.slice(0, -1).sort(inTheirOrder);
    if (play && inTheirOrder(play, pass) < 0) return 1 - play.results[0];
    const isTied = play !== undefined && inTheirOrder(play, pass) === 0;
    if (idle + 1 < game.rules.idleLimit)
      ifTheyPlay[bag] = { result: play ? 1 - play.results[0] : 1, isTied };
    return 1 - pass.results[0];
  }

  return plainTurns(game, position)
    .filter(({ name, leave }) =>
      name === 'pass' ? inBag === 1 : mine.length - leave.length >= inBag,
    )
    .map((turn) => {
      const known = new Map();
      const after = turn.name === 'pass' ? afterPass : afterPlay;
      const splits = splitsOf(unseen, inBag);
      const results = splits.map((split) => {
        const key = split[0].toSorted().join('');
        return known.get(key) ?? known.set(key, after(turn, split)).get(key);
      });
      const winChance = results.reduce((sum, result) => sum + result) / results.length;
      const byBag = Object.fromEntries(known);
      return {
        name: turn.name,
        winChance,
        results,
        byBag,
        ...(turn.name === 'pass' && { ifTheyPlay }),
      };
    });
}
