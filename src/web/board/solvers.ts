/** Where each question about a position is answered: by the server, or by a Web Worker. */
import { MAX_SEED, secureRandom } from '../../engines/common/index.ts';
import type {
  CrosswordMove,
  Endgame,
  InferredRack,
  MovePage,
  MoveRanking,
  PreEndgame,
  SimulatedMoves,
} from '../../engines/crossword/index.ts';
import { Analyst } from '../analysis/analyst.ts';
import { isInBrowser, type ListId, OWN } from '../analysis/lexicons.ts';
import type { Work } from '../analysis/use-job.ts';
import { api, read } from '../shell/api.ts';

export interface Question {
  cgp: string;
  list: ListId;
}

const ROLLOUTS = 30_000;
const PRE_ENDGAME_NODES = 8_000_000;
/** For each press of Solve or Go on. */
const ENDGAME_NODES = 16_000_000;
const ENDGAME_MOVES = 5;
const LEAVES_LISTED = 6;

const { board } = api.v1;

/** Lists the moves that the server cannot, while another worker may be busy with a long job. */
const lister = new Analyst();

export function byScore({ cgp, list }: Question, limit: number): Promise<MovePage> {
  if (list.name === OWN) return lister.run((jobs) => jobs.byScore(list, cgp, limit));
  return read(board.moves.$post({ json: { cgp, lexicon: list.name, limit } }));
}

export function byEquity({ cgp, list }: Question, limit: number): Promise<MoveRanking> {
  if (list.name === OWN) return lister.run((jobs) => jobs.byEquity(list, cgp, limit));
  return read(board.analyse.$post({ json: { cgp, lexicon: list.name, limit } }));
}

interface Asked {
  include: CrosswordMove[];
}

export const simulation =
  ({ cgp, list }: Question, asked: Asked & { plies?: number }): Work<SimulatedMoves> =>
  (analyst, report) => {
    if (!isInBrowser(list.name))
      return read(board.simulate.$post({ json: { cgp, lexicon: list.name, ...asked } }));
    const options = { ...asked, rollouts: ROLLOUTS, seed: secureRandom(MAX_SEED) };
    return analyst.runLong((jobs, page) => jobs.simulation({ list, cgp, options }, page), report);
  };

export const inference =
  ({ cgp, list }: Question): Work<InferredRack> =>
  (analyst) =>
    isInBrowser(list.name)
      ? analyst.run((jobs) => jobs.infer(list, cgp, LEAVES_LISTED))
      : read(board.infer.$post({ json: { cgp, lexicon: list.name, limit: LEAVES_LISTED } }));

export const preEndgame =
  ({ cgp, list }: Question, asked: Asked): Work<PreEndgame> =>
  (analyst, report) => {
    if (!isInBrowser(list.name))
      return read(board['pre-endgame'].$post({ json: { cgp, lexicon: list.name, ...asked } }));
    const options = { ...asked, nodes: PRE_ENDGAME_NODES };
    return analyst.runLong((jobs, page) => jobs.preEndgame({ list, cgp, options }, page), report);
  };

/** It goes on from an `earlier` answer's checkpoint, and counts that one's positions with its own. */
export const endgame =
  ({ cgp, list }: Question, asked: Asked, earlier?: Endgame): Work<Endgame> =>
  async (analyst, report) => {
    const wanted = { ...asked, limit: ENDGAME_MOVES };
    if (!isInBrowser(list.name))
      return read(board.endgame.$post({ json: { cgp, lexicon: list.name, ...wanted } }));
    const options = { ...wanted, nodes: ENDGAME_NODES, resume: earlier?.checkpoint ?? true };
    const inAll = (answer: Endgame) => ({ ...answer, nodes: answer.nodes + (earlier?.nodes ?? 0) });
    const tell: typeof report = ({ answer, share }) =>
      report({ share, ...(answer && { answer: inAll(answer) }) });
    return inAll(
      await analyst.runLong((jobs, page) => jobs.endgame({ list, cgp, options }, page), tell),
    );
  };
