/** Options that several commands share. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_PAGE_SIZE } from '../engines/common/index.ts';
import { TILE_SET_NAMES } from '../engines/tiles/index.ts';
import { LIST_FORMATS } from '../engines/word-list/index.ts';
import { LEXICONS } from '../library/catalog.ts';
import { readJson } from './files.ts';

export interface JsonFlag {
  json?: boolean;
}

/** A command whose help ends with examples, each given without the leading `tilewright`. */
export function command(name: string, summary: string, examples: string[]): Command {
  const lines = examples.map((example) => `  tilewright ${example}`).join('\n');
  return new Command(name).description(summary).addHelpText('after', `\nExamples:\n${lines}`);
}

export function wholeNumber(text: string): number {
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

export const json = () => new Option('--json', 'print JSON, as the API returns it');

export const force = () => new Option('--force', 'replace the file even if it is of another kind');

export const tileSet = () =>
  new Option(
    '-t, --tile-set <name>',
    `letter values: ${TILE_SET_NAMES.join(', ')}, or a .json file of your own tiles`,
  );

/** Where --tile-set names a JSON file, puts what that holds in its place. */
export async function readTileData(chosen: Command): Promise<void> {
  const file: string = chosen.getOptionValue('tileSet') ?? '';
  if (!/\.json$/i.test(file)) return;
  chosen.setOptionValue('tileSet', await readJson(file, chosen.getOptionValue('encoding')));
}

export const common = () => new Option('-c, --common', 'only everyday words');

export const base = () =>
  new Option('--base', 'only base forms: no plural, and no form of a verb or an adjective');

export const defined = () => new Option('--defined', 'only words that have a meaning');

export const withLengths = (base: Command): Command =>
  base
    .option('--min-length <tiles>', 'only words at least this long', wholeNumber)
    .option('--max-length <tiles>', 'only words at most this long', wholeNumber);

export const lexicon = () =>
  new Option(
    '-l, --lexicon <name>',
    `${Object.keys(LEXICONS).join(', ')} (default: en, or that of tilewright use)`,
  );

export const dictionary = () =>
  new Option('-d, --dictionary <file>', 'your own word list, plain or compiled').conflicts(
    'lexicon',
  );

export const column = () =>
  new Option('--column <which>', "where a list's words are: a number, a heading, or all");

export const format = () =>
  new Option('--format <name>', `what kind of list it is: ${LIST_FORMATS.join(' or ')}`).conflicts(
    'column',
  );

export const encoding = () =>
  new Option('--encoding <name>', 'how a file with no byte order mark is encoded (default: utf-8)');

export const limit = (byDefault = DEFAULT_PAGE_SIZE) =>
  new Option('-n, --limit <count>', `how many to show (default: ${byDefault})`).argParser(
    wholeNumber,
  );

export const cursor = () => new Option('--cursor <next>', 'go on from the page before');

/** Adds the options that `lexiconFrom` reads. */
export const withLexicon = (base: Command): Command =>
  base
    .addOption(lexicon())
    .addOption(dictionary())
    .addOption(column())
    .addOption(format())
    .addOption(encoding());
