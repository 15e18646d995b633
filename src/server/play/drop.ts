import { MAX_SEED, secureRandom } from '../../engines/common/random.ts';
import { analyseDrop, type DropAnalysis } from '../../engines/drop/expert.ts';
import {
  type DropGame,
  isOver,
  makeMoveList,
  newDropGame,
  playDrop,
  randomOpening,
  sideToMove,
  turnOf,
} from '../../engines/drop/game.ts';
import { parseGrid } from '../../engines/drop/grid.ts';
import { computerMove, type Player } from '../../engines/drop/players.ts';
import type { Lexicon } from '../../engines/lexicon/lexicon.ts';
import { type Solvers, type Table, wrongMove } from './definition.ts';

export interface DropSetup {
  game: 'drop';
  opponent: Player;
  computerFirst: boolean;
}

export interface DropRecord extends DropSetup, Omit<DropGame, 'grid'> {
  grid: string[];
}

const LEXICON = 'en';

const isRanked = ({ opponent }: DropSetup) => opponent === 'expert';
const playerSide = ({ computerFirst }: DropSetup) => Number(computerFirst);

export async function startDrop(setup: DropSetup, solvers: Solvers): Promise<DropRecord> {
  const game = isRanked(setup) ? randomOpening(secureRandom) : newDropGame();
  return withReply(await solvers.lexicon(LEXICON), setup, game);
}

export function dropTable(
  record: DropRecord,
): Table<DropRecord, ReturnType<typeof stateOf>, DropAnalysis> {
  const game = { ...record, grid: parseGrid(record.grid) };
  const side = playerSide(record);
  const margin = game.scores[side] - game.scores[1 - side];
  return {
    finished: isOver(game),
    result: isOver(game) && isRanked(record) ? { board: 'drop', score: margin } : undefined,
    state: () => stateOf(record, game),
    async play({ letter, column, ...rest }, solvers) {
      if (letter === undefined || column === undefined || Object.keys(rest).length > 0) {
        throw wrongMove('Word Drop', '{ letter, column }');
      }
      const lexicon = await solvers.lexicon(LEXICON);
      return withReply(lexicon, record, playDrop(lexicon, game, { letter, column }));
    },
    async hint(solvers) {
      const { grid, hand, opponentHand } = turnOf(game);
      return analyseDrop(await solvers.lexicon(LEXICON), grid, hand, opponentHand);
    },
  };
}

/** The record of a game once the computer has moved, if it is to move. */
function withReply(lexicon: Lexicon, setup: DropSetup, game: DropGame): DropRecord {
  if (isOver(game) || sideToMove(game) === playerSide(setup)) {
    return { ...setup, ...game, grid: game.grid.rows() };
  }
  const turn = { ...turnOf(game), player: setup.opponent, seed: secureRandom(MAX_SEED) };
  return withReply(lexicon, setup, playDrop(lexicon, game, computerMove(lexicon, turn)));
}

function stateOf(record: DropRecord, game: DropGame) {
  const { grid, hands, scores, opponent, computerFirst, opening } = record;
  const side = playerSide(record);
  const moverOf = (ply: number): 'opening' | 'player' | 'computer' => {
    if (ply < opening) return 'opening';
    return ply % 2 === side ? 'player' : 'computer';
  };
  return {
    grid,
    hand: hands[side],
    opponentHand: hands[1 - side],
    score: scores[side],
    opponentScore: scores[1 - side],
    opponent,
    computerFirst,
    ranked: isRanked(record),
    opening,
    moves: record.moves.map((move, i) => ({ side: moverOf(i), ...move })),
    moveList: makeMoveList(game),
  };
}
