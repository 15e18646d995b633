/** The commands that read a board. */
import { pipeline } from 'node:stream/promises';
import { Option } from 'commander';
import { type PageOptions, printable } from '../../engines/common/index.ts';
import * as option from '../options.ts';
import { pageFooter, present, table } from '../output.ts';
import { refusal } from '../reasons.ts';
import { callServer, type ServerFlags as Flags, OPERATOR, streamFromServer } from '../server.ts';
import { APP, boardCommand, operatorOrApp, pathOf, queryOf } from './common.ts';

interface Page {
  title: string;
  unit: string;
  format: string;
  source: string;
  period: string;
  periodTitle: string;
  total: number;
  entries: { rank: number; name: string; display: string; playerId?: string }[];
  next: string | null;
}

const SOURCES: Record<string, string> = {
  verified: ', verified by replay',
  reported: ', as its app reported it',
  players: ', as its players sent it',
};

const period = () =>
  new Option(
    '--period <which>',
    'all, day, week, month, yesterday, last-week, last-month, or such as day:2026-12-25 (default: all)',
  );

function describePage(page: Page, showsIds: boolean): string {
  const { title, unit, format, source, total, entries, next } = page;
  const width = Math.max(...entries.map(({ display }) => display.length));
  const rows = entries.map(({ rank, display, name, playerId = '' }) => [
    rank,
    ...[display.padStart(width), name, ...(showsIds ? [playerId] : [])].map(printable),
  ]);
  const headings = ['Rank', format === 'time' ? 'Time' : printable(unit), 'Name'];
  const when = page.period === 'all' ? '' : ` (${page.periodTitle})`;
  return [
    printable(`${title}${when}${SOURCES[source] ?? ''}`),
    table(showsIds ? [...headings, 'Id'] : headings, rows),
    pageFooter(entries.length, total, 'player', next && printable(next)),
  ].join('\n');
}

type ShowFlags = Flags &
  PageOptions &
  Partial<Record<'period' | 'around' | 'name' | 'players', string>>;

const show = boardCommand('show', 'show a page of any board', 'show yahtzee --period week')
  .addOption(period())
  .option('--around <player>', "centre the page on this player's id")
  .option('--name <start>', 'only names that start so, with their ids')
  .option('--players <ids>', 'rank these alone, with commas between them')
  .addOption(option.limit())
  .addOption(option.cursor())
  .action(async (id: string, flags: ShowFlags) => {
    const { server: _server, json: _json, ...parameters } = flags;
    const page = await callServer<Page>(flags, 'GET', pathOf(id) + queryOf(parameters));
    present(page, flags, () => describePage(page, flags.name !== undefined));
  });

const exportAll = boardCommand(
  'export',
  `print a whole board as CSV; needs ${OPERATOR} or ${APP}`,
  'export maze > maze.csv',
)
  .addOption(period())
  .action(async (id: string, flags: Flags & { period?: string }) => {
    if (flags.json) throw refusal('json', 'export_is_csv');
    const path = pathOf(id, 'export') + queryOf({ period: flags.period });
    // Without `end: false`, a refusal would be reported as a fault of standard output.
    await pipeline(streamFromServer(flags, path, operatorOrApp()), process.stdout, { end: false });
  });

export const readingCommands = [show, exportAll];
