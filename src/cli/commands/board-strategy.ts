/** The board's commands that weigh the moves of one position. */

import type { Command } from 'commander';
import { MAX_SEED, secureRandom } from '../../engines/common/index.ts';
import {
  chooseMove,
  DEFAULT_NODES,
  DEFAULT_SAMPLES,
  type InferOptions,
  inferRack,
  LEVELS,
  type LevelOptions,
  rankMoves,
  type SimulateOptions,
} from '../../engines/crossword/index.ts';
import { checkpointIn } from '../board/checkpoint.ts';
import { MOVES_SHOWN, movesWanted } from '../board/describe.ts';
import { describeEndgame, describePreEndgame } from '../board/describe-endgame.ts';
import {
  describeChoice,
  describeInference,
  describeRanking,
  describeSimulation,
} from '../board/describe-strategy.ts';
import {
  type BoardFlags,
  POSITION,
  RACK,
  solvePosition,
  withModel,
  withPosition,
} from '../board/input.ts';
import { type IncludeFlag, include, includedIn, lastMove, otherRack } from '../board/move-flags.ts';
import { type CoresFlag, runOnEveryCore, threads } from '../cores.ts';
import { seed } from '../game-command.ts';
import * as option from '../options.ts';
import { present } from '../output.ts';

type LongFlags = BoardFlags & CoresFlag & IncludeFlag & { limit?: number };
type SimulateFlags = LongFlags &
  Pick<SimulateOptions, 'rollouts' | 'candidates' | 'plies' | 'seed'>;
type SearchFlags = LongFlags & { nodes: number; resume?: string };

const withPositionAndRack = (base: Command) =>
  withModel(withPosition(base)).argument('<position>', POSITION).argument('[rack...]', RACK);

const withNodes = (base: Command) =>
  withPositionAndRack(base)
    .addOption(include())
    .option('--nodes <count>', 'the most positions to search', option.wholeNumber, DEFAULT_NODES)
    .addOption(threads());

export const analyse = withPositionAndRack(
  option.command('analyse', 'rank moves by equity, exchanges among them', [
    'board analyse board.txt UUVVWIQ',
    'board analyse game.gcg --turn 12',
  ]),
)
  .alias('analyze')
  .addOption(option.limit(MOVES_SHOWN))
  .action(async (source: string, tiles: string[], flags: BoardFlags & { limit?: number }) => {
    const { position, answer } = await solvePosition(
      [source, tiles],
      flags,
      (lexicon, position, options) =>
        rankMoves(lexicon, position, { ...options, limit: movesWanted(flags) }),
    );
    present(answer, flags, () => describeRanking(position, answer));
  });

export const simulate = withPositionAndRack(
  option.command('simulate', "play the leading moves out, for each one's chance of winning", [
    'board simulate position.cgp --rollouts 100000 --seed 1',
    "board simulate game.gcg --turn 12 --include '8D STAIN' --plies 4",
  ]),
)
  .addOption(option.limit(MOVES_SHOWN))
  .addOption(include())
  .addOption(lastMove())
  .addOption(otherRack())
  .option('--rollouts <count>', 'in all, shared among the moves', option.wholeNumber, 10_000)
  .option(
    '--candidates <count>',
    'how many moves to start with (default: more, the more rollouts)',
    option.wholeNumber,
  )
  .option(
    '--plies <count>',
    'turns to play after the move (default: 2, and more late in the game)',
    option.wholeNumber,
  )
  .addOption(seed('makes the answer repeatable'))
  .addOption(threads())
  .action(async (source: string, tiles: string[], flags: SimulateFlags) => {
    const { limit, rollouts, candidates, plies, seed = secureRandom(MAX_SEED) } = flags;
    const { position, answer } = await solvePosition(
      [source, tiles],
      flags,
      (lexicon, position, game) => {
        const options = {
          ...game,
          ...includedIn(flags, position),
          limit,
          rollouts,
          candidates,
          plies,
          seed,
        };
        return runOnEveryCore('simulation', lexicon, { position, options }, flags);
      },
    );
    present(answer, flags, () => describeSimulation(position, answer));
  });

export const infer = withPositionAndRack(
  option.command('infer', 'work out what the opponent kept, from their last move', [
    'board infer game.gcg --turn 12',
    "board infer position.cgp --last-move '8D ST.IN'",
  ]),
)
  .addOption(option.limit(MOVES_SHOWN))
  .addOption(lastMove())
  .addOption(otherRack())
  .option('--samples <count>', 'how many racks to try', option.wholeNumber, DEFAULT_SAMPLES)
  .addOption(seed('makes the answer repeatable'))
  .action(
    async (
      source: string,
      tiles: string[],
      flags: BoardFlags & Pick<InferOptions, 'limit' | 'samples' | 'seed'>,
    ) => {
      const { limit, samples, seed } = flags;
      const { answer } = await solvePosition([source, tiles], flags, (lexicon, position, game) =>
        inferRack(lexicon, position, { ...game, limit, samples, seed }),
      );
      present(answer, flags, describeInference);
    },
  );

export const preEndgame = withNodes(
  option.command(
    'pre-endgame',
    'weigh every move against each draw, with 1 to 4 tiles in the bag',
    ['board pre-endgame position.cgp', 'board pre-endgame game.gcg --turn 22 --include pass'],
  ),
)
  .alias('preendgame')
  .addOption(option.limit(MOVES_SHOWN))
  .addOption(otherRack())
  .action(async (source: string, tiles: string[], flags: SearchFlags) => {
    const { limit, nodes } = flags;
    const { position, answer } = await solvePosition(
      [source, tiles],
      flags,
      (lexicon, position, game) => {
        const options = { ...game, ...includedIn(flags, position), limit, nodes };
        return runOnEveryCore('preEndgame', lexicon, { position, options }, flags);
      },
    );
    present(answer, flags, () => describePreEndgame(position, answer));
  });

export const endgame = withNodes(
  option.command('endgame', 'find best play for both sides once the bag is empty', [
    'board endgame position.cgp',
    "board endgame game.gcg --turn 24 --limit 5 --include 'L7 SHOOT'",
    'board endgame position.cgp --nodes 50000000 --resume search.json',
  ]),
)
  .addOption(option.limit(1))
  .option('--resume <file>', 'keep the search in this file, and go on from it if it is there')
  .action(async (source: string, tiles: string[], flags: SearchFlags) => {
    const { limit, nodes } = flags;
    const file = flags.resume === undefined ? undefined : await checkpointIn(flags.resume);
    const { position, answer } = await solvePosition(
      [source, tiles],
      flags,
      async (lexicon, position, game) => {
        const options = {
          ...game,
          ...includedIn(flags, position),
          limit,
          nodes,
          resume: file?.resume,
        };
        const input = { position, options };
        const { checkpoint, ...endgame } = await runOnEveryCore(
          'endgame',
          lexicon,
          input,
          flags,
          file?.saveNowAndThen,
        );
        file?.save(checkpoint);
        return endgame;
      },
    );
    present(answer, flags, () => describeEndgame(position, answer));
  });

export const move = withPositionAndRack(
  option.command('move', "pick a computer player's move", [
    'board move position.cgp --level master',
  ]),
)
  .option('--level <name>', `${LEVELS.join(', ')} (default: expert)`)
  .addOption(seed('makes the pick repeatable'))
  .action(async (source: string, tiles: string[], flags: BoardFlags & LevelOptions) => {
    const { position, answer } = await solvePosition(
      [source, tiles],
      flags,
      (lexicon, position, options) =>
        chooseMove(lexicon, position, { ...options, level: flags.level, seed: flags.seed }),
    );
    present(answer, flags, () => describeChoice(position, answer));
  });
