import { counted } from '../../engines/common/index.ts';
import {
  type CgpPosition,
  drawsByOutcome,
  type Endgame,
  type EndgameMove,
  nameOfMove,
  type PreEndgame,
  type PreEndgameMove,
  provedPercents,
} from '../../engines/crossword/index.ts';
import { colour, table } from '../output.ts';
import { drawBoard } from './describe.ts';
import { percent, tilesLaid } from './describe-strategy.ts';

/** A longer list of draws is cut short. */
const DRAWS_NAMED = 12;

function proofNote(exact: boolean, nodes: number): string {
  const searched = counted(nodes, 'position');
  return colour.dim(
    exact
      ? `Proved best, in ${searched}.`
      : `The best found in ${searched}, but not proved; --nodes allows more.`,
  );
}

export function describeEndgame(
  { board, scores }: CgpPosition,
  { gain, exact, line, moves, nodes }: Endgame,
): string {
  const rows = line.map((move, ply) => [
    ply % 2 ? 'Other' : 'Mover',
    nameOfMove(move),
    move.score,
    move.leave ?? '',
  ]);
  const lead = scores[0] - (scores[1] ?? 0) + gain;
  const result = lead === 0 ? 'ties' : `${lead > 0 ? 'wins' : 'loses'} by ${Math.abs(lead)}`;
  return [
    `${drawBoard(board, tilesLaid(line[0]))}\n`,
    ...(moves.length > 1 ? [`${gainsTable(moves)}\n`] : []),
    `${table(['', 'Move', 'Score', 'Leave'], rows)}\n`,
    `The mover ${gain < 0 ? 'gives up' : 'gains'} ${Math.abs(gain)}, and ${result}.`,
    proofNote(exact, nodes),
  ].join('\n');
}

const gainsTable = (moves: EndgameMove[]) =>
  table(
    ['Move', 'Score', 'Leave', 'Gain', 'Proved', 'Then'],
    moves.map((move) => [
      nameOfMove(move),
      move.score,
      move.leave ?? '',
      move.gain,
      move.exact ? 'yes' : 'no',
      move.line.slice(1).map(nameOfMove).join(', '),
    ]),
  );

export function describePreEndgame(
  { board }: CgpPosition,
  { moves, exact, nodes }: PreEndgame,
): string {
  const rows = moves.map((move) => [
    nameOfMove(move),
    move.score,
    move.leave ?? '',
    percent(move.winChance),
    provedOf(move),
    move.spread.toFixed(1),
  ]);
  return [
    `${drawBoard(board, tilesLaid(moves[0]))}\n`,
    `${table(['Move', 'Score', 'Leave', 'Win %', 'Proved', 'Spread'], rows)}\n`,
    ...describeDraws(moves[0]),
    proofNote(exact, nodes),
  ].join('\n');
}

function provedOf(move: PreEndgameMove): string {
  if (move.exact) return 'exactly';
  const [least, most] = provedPercents(move);
  if (least === 0) return most === 100 ? 'nothing' : `at most ${most}`;
  return most === 100 ? `at least ${least}` : `${least} to ${most}`;
}

const describeDraws = (move: PreEndgameMove): string[] =>
  drawsByOutcome(move).map(([outcome, draws]) => {
    const named = draws.slice(0, DRAWS_NAMED).map(({ tiles }) => tiles);
    const more = draws.length > DRAWS_NAMED ? ` and ${draws.length - DRAWS_NAMED} more` : '';
    return `${nameOfMove(move)} ${outcome} if the bag has ${named.join(' ')}${more}`;
  });
