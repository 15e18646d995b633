import { LIMITS, type PageOptions, printable, withWarnings } from '../../engines/common/index.ts';
import {
  checkPlay,
  checkPosition,
  findMoves,
  makeCgp,
  makeTiles,
  parseCgp,
} from '../../engines/crossword/index.ts';
import {
  describeCheck,
  describeMoves,
  describePosition,
  describeReading,
  MOVES_SHOWN,
  movesWanted,
} from '../board/describe.ts';
import {
  type BoardFlags,
  POSITION,
  RACK,
  readGameOptions,
  readPosition,
  solvePosition,
  withLayout,
  withPosition,
} from '../board/input.ts';
import { checksOf, readPicture } from '../board/picture.ts';
import { readBytes } from '../files.ts';
import { gameCommand } from '../game-command.ts';
import * as option from '../options.ts';
import { note, present, print } from '../output.ts';
import { fit, play, review } from './board-games.ts';
import { analyse, endgame, infer, move, preEndgame, simulate } from './board-strategy.ts';

const moves = withPosition(
  option.command('moves', 'rank every legal move by score (the default)', [
    "board board.txt 'AEINRS?'",
    'board position.cgp --lexicon fr --limit 30',
  ]),
)
  .argument('<position>', POSITION)
  .argument('[rack...]', RACK)
  .addOption(option.limit(MOVES_SHOWN))
  .addOption(option.cursor())
  .action(async (source: string, tiles: string[], flags: BoardFlags & PageOptions) => {
    const { position, answer } = await solvePosition(
      [source, tiles],
      flags,
      (lexicon, { board, racks: [rack] }) =>
        findMoves(lexicon, board, rack, { ...flags, limit: movesWanted(flags) }),
    );
    present(answer, flags, () => describeMoves(position.board, answer));
  });

const check = withPosition(
  option.command('check', 'check and score one play', ['board check board.txt 8D STAiN']),
)
  .argument('<position>', POSITION)
  .argument('<at>', 'the first square: 8D is across, D8 down')
  .argument('<word>', 'the whole word; lower case marks a blank')
  .argument('[rack...]', RACK)
  .action(async (source: string, at: string, word: string, tiles: string[], flags: BoardFlags) => {
    const { position, answer } = await solvePosition(
      [source, tiles],
      flags,
      (lexicon, { board, racks }) =>
        checkPlay(
          lexicon,
          board,
          { at, word },
          { tileSet: flags.tileSet, rack: racks[0] || undefined },
        ),
    );
    present(answer, flags, () => describeCheck(position.board, answer));
  });

const show = withPosition(
  option.command('show', 'draw a position, with its unseen tiles', [
    'board show game.gcg --turn 12',
  ]),
)
  .argument('<position>', POSITION)
  .argument('[rack...]', RACK)
  .action(async (source: string, tiles: string[], flags: BoardFlags) => {
    const { position, answer } = await solvePosition(
      [source, tiles],
      flags,
      (lexicon, written, options) => {
        const { position, warnings } = checkPosition(lexicon, written, options);
        const unseen = makeTiles(position.unseen, position.tileSet);
        return withWarnings({ cgp: makeCgp(written), unseen }, warnings);
      },
    );
    present(
      answer,
      flags,
      () => `${describePosition(position, answer.unseen)}\n${printable(answer.cgp)}`,
    );
  });

const cgp = withLayout(
  option.command('cgp', 'write a position as CGP', ["board cgp board.txt 'AEINRS?'"]),
)
  .argument('<position>', POSITION)
  .argument('[rack...]', RACK)
  .addOption(option.encoding())
  .action(async (source: string, tiles: string[], flags: BoardFlags) => {
    const options = await readGameOptions(flags);
    const position = await readPosition(source, tiles, flags, options);
    position.warnings?.forEach(note);
    // Read back, so that a rack which is not tiles is refused and not written.
    print(printable(makeCgp(parseCgp(makeCgp(position), options))));
  });

const read = option
  .command('read', 'read a position from a screenshot', ['board read screenshot.png'])
  .argument('<picture>', 'a PNG, JPEG or WebP file, or - for standard input')
  .addOption(option.lexicon())
  .addOption(option.json())
  .action(async (file: string, flags: BoardFlags) => {
    const reading = await readPicture(file, await readBytes(file, LIMITS.pictureFile), flags);
    const { cgp, doubtful } = reading;
    present(withWarnings({ cgp, doubtful }, checksOf(reading)), flags, () => describeReading(cgp));
  });

export const board = gameCommand(
  option.command('board', 'find and weigh moves on a whole board, review a game, or play one', [
    'board screenshot.png',
    "board board.txt 'AEINRS?'",
    "board analyse board.txt 'AEINRS?'",
    'board review game.gcg',
    'board play --opponent casual',
  ]),
  moves,
  [check, analyse, simulate, infer, preEndgame, endgame, move, review, read, show, cgp, play, fit],
);
