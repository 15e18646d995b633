/** The long jobs that the pages share among the cores. Every worker plans a job from the same plain input. */
import {
  type CgpPosition,
  type GcgRecord,
  parseCgp,
  planEndgame,
  planPreEndgame,
  planReview,
  planReviews,
  planSimulation,
  type ReviewOptions,
  reviewGcg,
} from '../../engines/crossword/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import type { Job } from '../../jobs/job.ts';
import { type ListId, loadList } from './lexicons.ts';

/** A job about one position. It has short pieces, and is often done before a worker could start. */
const ofPosition = <Options, Planned>(
  plan: (lexicon: Lexicon, position: CgpPosition, options: Options) => Planned,
) => ({
  msAlone: 200,
  plan: async (input: { list: ListId; cgp: string; options: Options }) =>
    plan(await loadList(input.list), parseCgp(input.cgp), input.options),
});

async function planManyReviews({
  games,
  options,
}: {
  games: { list: ListId; record: GcgRecord }[];
  options: ReviewOptions;
}) {
  const lexicons: Record<string, Lexicon> = {};
  for (const { list } of games) lexicons[list.name] ??= await loadList(list);
  return planReviews(games, ({ list, record }) => reviewGcg(lexicons[list.name], record, options));
}

export const PLANS = {
  simulation: ofPosition(planSimulation),
  preEndgame: ofPosition(planPreEndgame),
  endgame: ofPosition(planEndgame),
  review: {
    msAlone: 0,
    plan: async (input: { list: ListId; record: GcgRecord; options: ReviewOptions }) =>
      planReview(await loadList(input.list), input.record, input.options),
  },
  reviews: { msAlone: 0, plan: planManyReviews },
};

export type JobName = keyof typeof PLANS;
export type InputOf<Name extends JobName> = Parameters<(typeof PLANS)[Name]['plan']>[0];
export type AnswerOf<Name extends JobName> = ReturnType<
  Awaited<ReturnType<(typeof PLANS)[Name]['plan']>>['answer']
>;

export const planJob = async <Name extends JobName>(name: Name, input: InputOf<Name>) =>
  (await PLANS[name].plan(input as never)) as Job<unknown, unknown, AnswerOf<Name>>;
