/** The players of a crossword match: ours by name, and any other engine as a command. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { makeCgp } from '../../src/engines/crossword/formats/cgp.ts';
import type { CrosswordMove } from '../../src/engines/crossword/game/actions.ts';
import type { CrosswordGame } from '../../src/engines/crossword/playable.ts';
import { LEVELS } from '../../src/engines/crossword/players/levels.ts';

export interface BoardPlayer {
  move(game: CrosswordGame): CrosswordMove | Promise<CrosswordMove>;
  close?(): void;
}

/** `best` is `bestMove`. What is no name of ours is run as a command. */
export function boardPlayer(name: string): BoardPlayer {
  if (name === 'best') return { move: (game) => game.bestMove() };
  const level = LEVELS.find((each) => each === name);
  if (!level) return outsideEngine(name);
  return { move: (game) => game.bestMove({ level, seed: 64 * game.seed + game.moves.length }) };
}

/** It reads a line of CGP, and answers with a line: `8D STAIN`, `-UVW` to exchange, or `-` to pass. */
function outsideEngine(command: string): BoardPlayer {
  const engine = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  // An engine that has gone is reported when its answer is missed.
  engine.stdin.on('error', () => {});
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  return {
    async move(game) {
      engine.stdin.write(`${makeCgp(game.position)}\n`);
      const { done, value } = await lines.next();
      if (done)
        throw new Error(`${command} ended with no move; ours are best, ${LEVELS.join(', ')}`);
      const [first, word = ''] = value.trim().split(/\s+/);
      if (first === '-') return { pass: true };
      return first.startsWith('-') ? { exchange: first.slice(1) } : { at: first, word };
    },
    close: () => engine.stdin.end(),
  };
}
