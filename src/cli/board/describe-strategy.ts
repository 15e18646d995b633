import { counted } from '../../engines/common/index.ts';
import {
  type CgpPosition,
  type DescribedMove,
  type InferredRack,
  type MoveRanking,
  nameOfMove,
  type RankedMove,
  type SimulatedMoves,
} from '../../engines/crossword/index.ts';
import { colour, table } from '../output.ts';
import { describePosition, drawBoard } from './describe.ts';

const HEAD = ['Move', 'Score', 'Leave', 'Equity'];

const cellsOf = (move: RankedMove) => [
  nameOfMove(move),
  move.score,
  move.leave ?? '',
  move.equity.toFixed(1),
];

export const percent = (chance: number | null): string =>
  chance === null ? '-' : (100 * chance).toFixed(1);

export const tilesLaid = (move: DescribedMove) => ('tiles' in move ? move.tiles : []);

export const rankingTable = (moves: RankedMove[]): string => table(HEAD, moves.map(cellsOf));

export const describeRanking = (position: CgpPosition, { moves, unseen }: MoveRanking): string =>
  `${describePosition(position, unseen, tilesLaid(moves[0]))}\n\n${rankingTable(moves)}`;

export const describeChoice = ({ board }: CgpPosition, move: RankedMove): string =>
  `${drawBoard(board, tilesLaid(move))}\n\n${rankingTable([move])}`;

export function describeSimulation(
  { board }: CgpPosition,
  { moves, candidates, seed }: SimulatedMoves,
): string {
  const rows = moves.map((move) => [
    ...cellsOf(move),
    percent(move.winChance),
    percent(move.winChanceError),
    move.spread.toFixed(1),
    move.spreadError.toFixed(1),
    move.rollouts,
  ]);
  return [
    `${drawBoard(board, tilesLaid(moves[0]))}\n`,
    table([...HEAD, 'Win %', '±', 'Spread', '±', 'Rollouts'], rows),
    colour.dim(
      `${counted(candidates, 'move')} tried. ± is one standard error. To repeat this, add --seed ${seed}`,
    ),
  ].join('\n');
}

export function describeInference({ kept, tiles, atRandom, leaves, seed }: InferredRack): string {
  if (kept === 0) return 'They kept no tile, so their move says nothing of their rack.';
  const rows = Object.entries(tiles)
    .sort(([, a], [, b]) => b - a)
    .map(([tile, chance]) => [tile, percent(chance), percent(atRandom[tile])]);
  return [
    `They kept ${counted(kept, 'tile')}.\n`,
    `${table(['Tile', 'Kept %', 'At random'], rows)}\n`,
    table(
      ['Leave', 'Chance %'],
      leaves.map(({ leave, chance }) => [leave, percent(chance)]),
    ),
    colour.dim(`To repeat this, add --seed ${seed}`),
  ].join('\n');
}
