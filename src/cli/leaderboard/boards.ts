/** The operator's commands, which make and look after boards. */
import { type Command, InvalidArgumentError } from 'commander';
import { printable } from '../../engines/common/index.ts';
import * as option from '../options.ts';
import { present, print, table } from '../output.ts';
import { callServer, type ServerFlags as Flags, OPERATOR } from '../server.ts';
import { APP, boardCommand, command, isNumber, pathOf } from './common.ts';

interface Keyed {
  id: string;
  key?: string;
}

interface Listed {
  boards: (Record<'id' | 'title' | 'unit' | 'better' | 'source', string> & { total: number })[];
}

const asOperator = (body?: object) => ({ secret: OPERATOR, body });

/** Commander would turn a null into '', so no bound is kept as this word until it is sent. */
const NO_BOUND = 'none';

function bound(text: string): number | typeof NO_BOUND {
  if (isNumber(text)) return Number(text);
  if (text.trim().toLowerCase() === NO_BOUND) return NO_BOUND;
  throw new InvalidArgumentError('It must be a number, such as 1500 or 0.5, or none.');
}

const withSettings = (base: Command) =>
  base
    .option('--title <text>', 'its heading (default: the id)')
    .option('--unit <text>', 'of its scores (default: points)')
    .option('--better <which>', 'higher or lower (default: higher)')
    .option('--scoring <which>', 'best, latest, first or sum (default: best)')
    .option('--format <which>', 'number, or time for milliseconds (default: by the unit)')
    .option('--decimals <count>', 'how many a score may have (default: 0)', option.wholeNumber)
    .option('--min <score>', 'the lowest that it takes, or none', bound)
    .option('--max <score>', 'the highest that it takes, or none', bound)
    .option('--writers <who>', 'key, or players to let them send their own (default: key)')
    .option('--app <name>', 'the boards of one app share a key');

type SettingFlags = Flags & Partial<Record<'min' | 'max', number | typeof NO_BOUND>>;

const settingsIn = ({ server: _server, json: _json, min, max, ...rest }: SettingFlags) => ({
  ...rest,
  min: min === NO_BOUND ? null : min,
  max: max === NO_BOUND ? null : max,
});

const describeKey = ({ id, key }: Keyed) =>
  key === undefined
    ? `Made ${printable(id)}. Its app's key opens it.`
    : `The key of ${printable(id)} is shown only this once. Keep it out of browsers, as ${APP}:\n${printable(key)}`;

const create = withSettings(
  command(
    'create',
    `make a board for an app; needs ${OPERATOR}`,
    "create maze --title 'Maze' --unit ms --better lower",
  ).argument('<id>', 'letters, digits, - and _'),
).action(async (id: string, flags: SettingFlags) => {
  const request = asOperator({ id, title: id, ...settingsIn(flags) });
  present(await callServer<Keyed>(flags, 'POST', pathOf(), request), flags, describeKey);
});

const edit = withSettings(
  boardCommand(
    'edit',
    `change the settings that are given; needs ${OPERATOR}`,
    'edit maze --max 600000',
  ),
).action(async (id: string, flags: SettingFlags) => {
  const board = await callServer(flags, 'PATCH', pathOf(id), asOperator(settingsIn(flags)));
  present(board as object, flags, (settings) =>
    table(
      ['Setting', 'Value'],
      Object.entries(settings).map(([name, value]) => [name, printable(`${value ?? NO_BOUND}`)]),
    ),
  );
});

const list = command('list', `list the apps' boards; needs ${OPERATOR}`, 'list').action(
  async (flags: Flags) =>
    present(await callServer<Listed>(flags, 'GET', pathOf(), asOperator()), flags, ({ boards }) => {
      const rows = boards.map(({ id, title, unit, better, total, source }) => [
        ...[id, title, unit, better].map(printable),
        total,
        printable(source),
      ]);
      return rows.length > 0
        ? table(['Id', 'Title', 'Unit', 'Better', 'Players', 'Source'], rows)
        : 'No app has a board.';
    }),
);

const key = boardCommand('key', `replace a board's key; needs ${OPERATOR}`, 'key maze').action(
  async (id: string, flags: Flags) =>
    present(
      await callServer<Keyed>(flags, 'POST', pathOf(id, 'key'), asOperator()),
      flags,
      describeKey,
    ),
);

const reset = boardCommand(
  'reset',
  `delete all of a board's scores, past ones too; needs ${OPERATOR}`,
  'reset maze',
).action(async (id: string, flags: Flags) => {
  await callServer(flags, 'POST', pathOf(id, 'reset'), asOperator());
  if (!flags.json) print(`Emptied ${printable(id)}.`);
});

const erase = boardCommand(
  'delete',
  `delete a board and all its scores; needs ${OPERATOR}`,
  'delete maze',
).action(async (id: string, flags: Flags) => {
  await callServer(flags, 'DELETE', pathOf(id), asOperator());
  if (!flags.json) print(`Deleted ${printable(id)}.`);
});

export const boardCommands = [create, edit, list, key, reset, erase];
