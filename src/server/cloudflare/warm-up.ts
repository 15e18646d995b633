import {
  chooseMove,
  findMoves,
  parseCgp,
  parseGcg,
  reviewGcg,
} from '../../engines/crossword/index.ts';
import { expertMove, parseGrid } from '../../engines/drop/index.ts';
import { searchWordsAsJson } from '../../engines/words/index.ts';
import { advise } from '../../engines/yahtzee/index.ts';
import { position as positionBody } from '../api/board-request.ts';
import type { App } from '../index.ts';
import { parseName } from '../players/names.ts';
import { bundledStrategy, bundledLexicon as english } from './data.ts';
import type { Env } from './env.ts';

const CGP = '15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15 ES/';

/**
 * Code is compiled, and a kernel is given its data, on first use. That would take a request past the
 * free plan's 10 ms, whereas the start is allowed a second. Every cold visitor waits for this, though,
 * so only the commonest solvers run, each once on a tiny input. No answer is kept.
 */
export async function warmUp(app: App<Env>): Promise<void> {
  // Workers allow no body before the first request, and a preflight's answer has none.
  await app.fetch(new Request('http://localhost/v1/words', { method: 'OPTIONS' }));
  // Most of the code that checks one body checks them all.
  positionBody.parse({ cgp: CGP });

  const position = parseCgp(CGP);
  searchWordsAsJson(english, 'TEA');
  findMoves(english, position.board, 'AEINRST', { limit: 1 });
  chooseMove(english, position, { level: 'beginner', seed: 0 });
  reviewGcg(english, parseGcg('>ada: AT 8H AT +4 4'), { rollouts: 0 });
  expertMove(english, parseGrid(['_WORD__']), 'S', 'E');
  advise(bundledStrategy, { dice: [1, 4, 4, 4, 4], rollsLeft: 1 });
  parseName('Zoë');
}
