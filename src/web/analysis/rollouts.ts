/** The page's simulation, which the analyst plans and each of its own workers plans again. */
import { parseCgp, planSimulation, type Round } from '../../engines/crossword/index.ts';
import { type ListId, loadList } from './lexicons.ts';

const ROLLOUTS = 30_000;

export const planRollouts = async (list: ListId, cgp: string) =>
  planSimulation(await loadList(list), parseCgp(cgp), { rollouts: ROLLOUTS, seed: 0 });

/** A worker serves one simulation, and so plans it only once. */
let planned: ReturnType<typeof planRollouts> | undefined;

export const rolloutRunner = {
  async run(list: ListId, cgp: string, round: Round) {
    planned ??= planRollouts(list, cgp);
    return (await planned).run(round, {});
  },
};

export type RolloutRunner = typeof rolloutRunner;
