/** The commands about one player of a board. */
import { grouped, printable } from '../../engines/common/index.ts';
import { present, print } from '../output.ts';
import { refusal } from '../reasons.ts';
import { callServer, type ServerFlags as Flags, OPERATOR } from '../server.ts';
import { APP, boardCommand, isNumber, operatorOrApp, pathOf, queryOf } from './common.ts';

const playerCommand = (name: string, summary: string, example: string) =>
  boardCommand(name, summary, example).argument('<player>', "the player's id on that board");

const report = playerCommand('report', `report a score; needs ${APP}`, 'report maze u42 Zoë 61250')
  .argument('<name>', 'their name')
  .argument('<score>', 'a number; a time is in milliseconds')
  .option('--report-id <text>', 'so that this report counts only once')
  .action(
    async (
      id: string,
      player: string,
      name: string,
      text: string,
      flags: Flags & { reportId?: string },
    ) => {
      if (!isNumber(text)) {
        throw refusal('score', 'unexpected', {
          wanted: 'a number such as 1500 or 0.5',
          found: text,
        });
      }
      const body = { player, name, score: Number(text), id: flags.reportId };
      const standing = await callServer<{ rank: number; display: string; banned?: boolean }>(
        flags,
        'POST',
        pathOf(id, 'scores'),
        { secret: APP, body },
      );
      present(standing, flags, ({ rank, display, banned }) =>
        printable(
          `Their entry is ${display}, ${banned ? 'but they are banned' : `at rank ${grouped(rank)}`}.`,
        ),
      );
    },
  );

const EITHER = `needs ${OPERATOR} or ${APP}`;

const remove = playerCommand(
  'remove',
  `delete a player's entries; ${EITHER}`,
  'remove maze u42',
).action(async (id: string, player: string, flags: Flags) => {
  const secret = operatorOrApp();
  await callServer(flags, 'DELETE', pathOf(id, secret === APP ? 'players' : 'entries', player), {
    secret,
  });
  if (!flags.json) print(`Removed ${printable(player)}.`);
});

const ban = playerCommand(
  'ban',
  `hide a player's entries, old and new; ${EITHER}`,
  'ban maze u42',
).action(async (id: string, player: string, flags: Flags) => {
  // An app may ban any id, so a name that is typed in its place must not pass for one.
  const path = pathOf(id) + queryOf({ around: player, limit: 1 });
  const { entries } = await callServer<{ entries: { playerId: string }[] }>(flags, 'GET', path);
  await callServer(flags, 'PUT', pathOf(id, 'bans', player), { secret: operatorOrApp() });
  const remark =
    entries[0]?.playerId === player
      ? ''
      : ' No entry with that id was on the board; show --name finds ids.';
  if (!flags.json) print(`Banned ${printable(player)}.${remark}`);
});

const unban = playerCommand('unban', `lift a ban; ${EITHER}`, 'unban maze u42').action(
  async (id: string, player: string, flags: Flags) => {
    await callServer(flags, 'DELETE', pathOf(id, 'bans', player), { secret: operatorOrApp() });
    if (!flags.json) print(`${printable(player)} is not banned now.`);
  },
);

export const playerCommands = [report, remove, ban, unban];
