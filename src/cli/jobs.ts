/** The long jobs that the commands share among the cores. Every thread plans a job from the same input. */

import { at } from '../engines/common/index.ts';
import {
  type GamePosition,
  type GcgRecord,
  planEndgame,
  planFit,
  planPreEndgame,
  planReview,
  planReviews,
  planSimulation,
  type ReviewOptions,
  reviewGcg,
} from '../engines/crossword/index.ts';
import type { Lexicon } from '../engines/lexicon/index.ts';
import type { Job } from '../jobs/job.ts';

export interface ReviewsInput {
  games: { file: string; record: GcgRecord }[];
  options: ReviewOptions;
}

/** A job about one position. It has short pieces, and is often done before a thread could start. */
const ofPosition = <Options, Planned>(
  unit: string,
  plan: (lexicon: Lexicon, position: GamePosition, options: Options) => Planned,
) => ({
  unit,
  msAlone: 200,
  plan: (lexicon: Lexicon, input: { position: GamePosition; options: Options }) =>
    plan(lexicon, input.position, input.options),
});

export const JOBS = {
  simulation: ofPosition('rollouts', planSimulation),
  preEndgame: ofPosition('positions', planPreEndgame),
  endgame: ofPosition('positions', planEndgame),
  fit: { unit: 'games', plan: planFit },
  review: {
    unit: 'turns',
    plan: (lexicon: Lexicon, input: { file: string; record: GcgRecord; options: ReviewOptions }) =>
      at(input.file, () => planReview(lexicon, input.record, input.options)),
  },
  reviews: {
    unit: 'games',
    plan: (lexicon: Lexicon, { games, options }: ReviewsInput) =>
      planReviews(games, ({ file, record }) => at(file, () => reviewGcg(lexicon, record, options))),
  },
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]['plan']>[1];
export type AnswerOf<Name extends JobName> = ReturnType<
  Awaited<ReturnType<(typeof JOBS)[Name]['plan']>>['answer']
>;

export const planJob = async <Name extends JobName>(
  name: Name,
  lexicon: Lexicon,
  input: InputOf<Name>,
) => (await JOBS[name].plan(lexicon, input as never)) as Job<unknown, unknown, AnswerOf<Name>>;
