/** What the board's commands read: their options, a position or a record, and the lexicon that suits it. */

import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { at, decodeWhole, LIMITS, type Warned, withWarnings } from '../../engines/common/index.ts';
import {
  type BoardOptions,
  type CgpPosition,
  type GcgRecord,
  isCgp,
  isGcg,
  type Language,
  languageOfCgp,
  lexiconNameFor,
  type ModelOption,
  makeCgp,
  mayBeIn,
  PRESETS,
  type PresetOption,
  parseBoard,
  parseCgp,
  parseGcg,
  parseLayout,
  recordedPosition,
  replayGcg,
  tileSetNameOf,
  withNamedBoard,
  withRackSize,
  withStandIn,
} from '../../engines/crossword/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import type { BoardReading } from '../../engines/screenshot/index.ts';
import type { TileSetOption } from '../../engines/tiles/index.ts';
import { LEXICONS, type LexiconName } from '../../library/catalog.ts';
import type { DefaultList } from '../default-list.ts';
import { decodingOf, nameOf, readBytes, readJson, readText } from '../files.ts';
import { defaultListFor, type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { note } from '../output.ts';
import { type ClueFlags, withClues } from './move-flags.ts';
import { checksOf, isPicture, overruled, readPicture } from './picture.ts';
import { refusal } from './reasons.ts';

export type BoardFlags = LexiconFlags &
  option.JsonFlag &
  ClueFlags &
  PresetOption & { layout?: string; model?: string; turn?: number | 'last' };

export type GameOptions = BoardOptions & TileSetOption & ModelOption;

export const POSITION =
  'a screenshot, a board or CGP file, - for standard input, or a CGP position in quotes';
export const RACK = "up to seven tiles; ? is a blank (default: the position's own)";

export const withLayout = (base: Command) =>
  base
    .option('--preset <game>', `${PRESETS.join(', ')}: its rules, squares, bonus and tiles`)
    .option('--layout <file>', 'the premium squares and bonus of another board');

export const withGameOptions = (base: Command) =>
  withLayout(option.withLexicon(base)).addOption(option.tileSet());

export const withModel = (base: Command) =>
  base.option('--model <file>', 'your own leave values, from `board fit`');

/** For a command that solves a position. */
export const withPosition = (base: Command) =>
  withGameOptions(base)
    .option(
      '--turn <number>',
      'the position is a GCG record, as it stood before this turn, or the last',
      (text) => (/^\s*last\s*$/i.test(text) ? 'last' : option.wholeNumber(text)),
    )
    .addOption(option.json());

/** The flags that choose the board, the tiles and the model, with the files that they name read. */
export async function readGameOptions({
  preset,
  tileSet,
  layout,
  model,
  encoding,
}: BoardFlags): Promise<GameOptions> {
  const text = layout === undefined ? undefined : await readText(layout, encoding);
  return {
    preset,
    tileSet,
    layout: text === undefined ? undefined : at(nameOf(layout), () => parseLayout(text)),
    model:
      model === undefined ? undefined : ((await readJson(model, encoding)) as GameOptions['model']),
  };
}

const readGameFile = (file: string) =>
  readBytes(file, (opening) => (isPicture(opening) ? LIMITS.pictureFile : LIMITS.smallFile));

export async function readRecord(file: string, flags: BoardFlags): Promise<GcgRecord> {
  const bytes = await readGameFile(file);
  if (isPicture(bytes)) throw refusal(nameOf(file), 'picture_for_record');
  return at(nameOf(file), () => parseGcg(bytes, flags));
}

export const boardOfRecord = (record: GcgRecord, options: GameOptions) =>
  withNamedBoard('gcg', options, record.boardName);

/** One that came from a picture has its reading, and what to check in it. */
type ReadPosition = CgpPosition & Warned & { reading?: BoardReading };

/** The position, with the tiles of `rack`, if there are any, as the mover's. */
export async function readPosition(
  source: string,
  rack: string[],
  flags: BoardFlags,
  options: GameOptions,
): Promise<ReadPosition> {
  const parse = (text: string) =>
    parseCgp(isCgp(text) ? text : makeCgp({ board: parseBoard(text, options) }), options);
  // A path has slashes too. One with a dot is a path even if it is mistyped.
  const isTyped = isCgp(source) && !/^\S*\./.test(source) && !existsSync(source);
  return withRack(
    isTyped ? parse(source) : await readPositionFile(source, flags, parse, rack.length > 0),
    rack,
  );
}

/** A game record is known before it is decoded, as it may be in an encoding of its own. */
async function readPositionFile(
  file: string,
  flags: BoardFlags,
  parse: (text: string) => CgpPosition,
  hasRack: boolean,
) {
  const bytes = await readGameFile(file);
  if (isPicture(bytes)) {
    const reading = await readPicture(file, bytes, flags);
    const position = at(nameOf(file), () => parse(reading.cgp));
    return withWarnings({ ...position, reading }, checksOf(reading, hasRack));
  }
  if (isGcg(bytes.toString())) throw refusal(nameOf(file), 'record_without_turn');
  const text = decodeWhole(bytes, decodingOf(file, flags.encoding));
  return at(nameOf(file), () => parse(text));
}

function withRack(position: CgpPosition, rack: string[]): CgpPosition {
  if (rack.some((tiles) => tiles.includes('/'))) throw refusal('rack', 'unquoted_position');
  return rack.length > 0
    ? { ...position, racks: position.racks.with(0, rack.join(' ')) }
    : position;
}

/**
 * The built-in lexicon that suits a game's language, unless the flags choose one. The user's default
 * list suits any game but one that names a built-in list, or another language than that list's.
 */
export function suitedLexicon(flags: BoardFlags, language: Language, usual?: DefaultList) {
  if (flags.lexicon !== undefined || flags.dictionary !== undefined) return undefined;
  const namesBuiltIn = Object.hasOwn(LEXICONS, language.lexicon?.toLowerCase() ?? '');
  if (usual && !namesBuiltIn && mayBeIn(usual.language, language)) return undefined;
  return lexiconNameFor(language, Object.keys(LEXICONS)) as LexiconName;
}

/** The flags that load a game's lexicon: the one that is `suited`, or else the user's own with the game's tiles. */
export const listFlags = (
  flags: BoardFlags,
  language: Language,
  suited?: LexiconName,
): LexiconFlags =>
  suited ? { lexicon: suited } : { ...flags, tileSet: flags.tileSet ?? tileSetNameOf(language) };

/** Reads the position that a command's arguments give, and solves it with the lexicon that suits it. */
export async function solvePosition<Answer extends Warned>(
  [source, rack]: [source: string, rack: string[]],
  flags: BoardFlags,
  solver: (
    lexicon: Lexicon,
    position: CgpPosition,
    options: GameOptions,
  ) => Answer | Promise<Answer>,
) {
  const options = await readGameOptions(flags);
  const given =
    flags.turn === undefined
      ? await readPosition(source, rack, flags, options)
      : await readRecord(source, flags);
  const language = 'events' in given ? given.language : languageOfCgp(given);
  const suited = suitedLexicon(flags, language, await defaultListFor(flags));
  const lexicon = await lexiconFrom(listFlags(flags, language, suited));
  const atTurn = (record: GcgRecord) => {
    const { history } = at(nameOf(source), () => replayGcg(lexicon, record, options));
    const turn = flags.turn === 'last' ? history.lastTurn : (flags.turn ?? 1);
    const { seats, toMove } = history.positionAt(turn);
    const recorded = at(nameOf(source), () => recordedPosition(record, history, turn));
    return withRackSize(withRack(recorded, rack), seats[toMove].held);
  };
  const position = withClues('events' in given ? atTurn(given) : given, flags);
  const { reading, warnings: checks = [] } = 'events' in given ? {} : given;
  const warnings = [...(reading ? overruled(reading, flags, lexicon) : []), ...checks];
  try {
    const answer = withStandIn(await solver(lexicon, position, options), language, suited);
    return { position, answer: withWarnings(answer, warnings) };
  } catch (error) {
    // What was unclear in a picture may be why its position is refused.
    warnings.forEach(note);
    throw error;
  }
}
