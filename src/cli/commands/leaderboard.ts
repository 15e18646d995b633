import { boardCommands } from '../leaderboard/boards.ts';
import { playerCommands } from '../leaderboard/players.ts';
import { readingCommands } from '../leaderboard/reading.ts';
import * as option from '../options.ts';

export const leaderboard = option.command(
  'leaderboard',
  "read a server's leaderboards, and run an app's own",
  ["leaderboard create maze --title 'Maze' --unit ms --better lower", 'leaderboard show maze'],
);
for (const each of [...readingCommands, ...boardCommands, ...playerCommands]) {
  leaderboard.addCommand(each);
}
