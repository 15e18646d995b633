import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { at, InputError, printable, quote } from '../../engines/common/errors.ts';
import type { PageOptions } from '../../engines/common/shortlist.ts';
import { parseBoard } from '../../engines/crossword/board.ts';
import { type CgpPosition, isCgp, makeCgp, parseCgp } from '../../engines/crossword/cgp.ts';
import { findMoves } from '../../engines/crossword/find-moves.ts';
import { parseGcg } from '../../engines/crossword/gcg.ts';
import { type Language, languageOfCgp, lexiconNameFor } from '../../engines/crossword/language.ts';
import { type Layout, parseLayout } from '../../engines/crossword/layout.ts';
import { checkPlay } from '../../engines/crossword/play.ts';
import { reviewGcg } from '../../engines/crossword/review.ts';
import { LEXICONS, type LexiconName } from '../../library/catalog.ts';
import { describeCheck, describeMoves, describeReview } from '../board/describe.ts';
import { nameOf, readText } from '../files.ts';
import { gameCommand } from '../game-command.ts';
import { type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { note, present, print } from '../output.ts';

type Flags = LexiconFlags & option.JsonFlag & { layout?: string };

const POSITION = 'a board or CGP file, - for standard input, or a CGP position in quotes';
const RACK = "up to seven tiles; ? is a blank (default: the CGP's first rack)";
const MOVES_SHOWN = 10;

const withLayout = (base: Command) =>
  base.option('--layout <file>', 'the premium squares and bonus of another board');

const withRules = (base: Command) =>
  withLayout(option.withLexicon(base)).addOption(option.tileSet()).addOption(option.json());

async function parseFile<T>(file: string, flags: Flags, parse: (text: string) => T): Promise<T> {
  const text = await readText(file, flags.encoding);
  return at(nameOf(file), () => parse(text));
}

const readLayout = async (flags: Flags): Promise<Layout | undefined> =>
  flags.layout === undefined ? undefined : parseFile(flags.layout, flags, parseLayout);

/** The position, with the tiles of `rack`, if there are any, as the mover's. */
async function readPosition(source: string, rack: string[], flags: Flags): Promise<CgpPosition> {
  const layout = await readLayout(flags);
  const parse = (text: string) =>
    parseCgp(isCgp(text) ? text : makeCgp({ board: parseBoard(text, { layout }) }), { layout });
  // A path has slashes too. One with a dot is a path even if it is mistyped.
  const isTyped = isCgp(source) && !/^\S*\./.test(source) && !existsSync(source);
  const position = isTyped ? parse(source) : await parseFile(source, flags, parse);
  if (rack.some((tiles) => tiles.includes('/'))) {
    throw new InputError('rack', 'it has a /; put the whole of a CGP position in quotes');
  }
  if (rack.length > 0) position.racks[0] = rack.join(' ');
  return position;
}

/** The lexicon that the flags ask for, or else the one that suits the game's language. */
function lexiconFor(flags: Flags, language: Language) {
  if (flags.lexicon !== undefined || flags.dictionary !== undefined) return lexiconFrom(flags);
  const lexicon = lexiconNameFor(language, Object.keys(LEXICONS)) as LexiconName;
  if (language.lexicon && language.lexicon.toLowerCase() !== lexicon) {
    note(`Using ${lexicon} in place of ${quote(language.lexicon)}; --dictionary takes that list.`);
  }
  return lexiconFrom({ lexicon });
}

const moves = withRules(
  option.command('moves', 'rank every legal move (the default)', [
    "board board.txt 'AEINRS?'",
    'board position.cgp --lexicon fr --limit 30',
  ]),
)
  .argument('<position>', POSITION)
  .argument('[rack...]', RACK)
  .addOption(option.limit(MOVES_SHOWN))
  .addOption(option.cursor())
  .action(async (source: string, tiles: string[], flags: Flags & PageOptions) => {
    const position = await readPosition(source, tiles, flags);
    const [rack] = position.racks;
    if (rack === '') throw new InputError('rack', "missing; give the mover's tiles");
    const lexicon = await lexiconFor(flags, languageOfCgp(position));
    // JSON is the route's answer, so it has the route's page size.
    const limit = flags.limit ?? (flags.json ? undefined : MOVES_SHOWN);
    const page = findMoves(lexicon, position.board, rack, { ...flags, limit });
    present(page, flags, () => describeMoves(position.board, page));
  });

const check = withRules(
  option.command('check', 'check and score one play', ['board check board.txt 8D STAiN']),
)
  .argument('<position>', POSITION)
  .argument('<at>', 'the first square: 8D is across, D8 down')
  .argument('<word>', 'the whole word; lower case marks a blank')
  .argument('[rack...]', RACK)
  .action(async (source: string, at: string, word: string, tiles: string[], flags: Flags) => {
    const position = await readPosition(source, tiles, flags);
    const lexicon = await lexiconFor(flags, languageOfCgp(position));
    const options = { tileSet: flags.tileSet, rack: position.racks[0] || undefined };
    const play = checkPlay(lexicon, position.board, { at, word }, options);
    present(play, flags, () => describeCheck(position.board, play));
  });

const cgp = withLayout(
  option.command('cgp', 'write a position as CGP', ["board cgp board.txt 'AEINRS?'"]),
)
  .argument('<position>', POSITION)
  .argument('[rack...]', RACK)
  .addOption(option.encoding())
  .action(async (source: string, tiles: string[], flags: Flags) => {
    const position = await readPosition(source, tiles, flags);
    // Read back, so that a rack which is not tiles is refused and not written.
    print(printable(makeCgp(parseCgp(makeCgp(position), position.board))));
  });

const review = withRules(
  option.command('review', 'score a recorded game again, and show the moves that were missed', [
    'board review game.gcg --dictionary club.txt',
  ]),
)
  .argument('<file>', 'a GCG file; - for standard input')
  .action(async (file: string, flags: Flags) => {
    const layout = await readLayout(flags);
    const record = await parseFile(file, flags, parseGcg);
    const lexicon = await lexiconFor(flags, record.language);
    const result = at(nameOf(file), () => reviewGcg(lexicon, record, { ...flags, layout }));
    present(result, flags, () => describeReview(parseBoard(result.board, { layout }), result));
  });

export const board = gameCommand(
  option.command('board', 'find moves on a whole board, check a play, or review a game', [
    "board board.txt 'AEINRS?'",
    'board check board.txt 8D STAiN',
    'board review game.gcg',
  ]),
  moves,
  [check, cgp, review],
);
