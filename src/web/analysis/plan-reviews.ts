import { type Fault, InputError } from '../../engines/common/index.ts';
import {
  type GcgRecord,
  type GcgReview,
  type ReviewOptions,
  reviewGcg,
} from '../../engines/crossword/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import type { Job } from '../../jobs/job.ts';
import { type ListId, loadList } from './lexicons.ts';

export interface ReviewsInput {
  games: { list: ListId; record: GcgRecord }[];
  options: ReviewOptions;
}

/** A record that is refused does not stop the rest. */
export type Reviewed = { review: GcgReview } | { fault: Fault };

/** Reviews many games, each as one piece. The answer has those done so far, in their order. */
export async function planReviews({
  games,
  options,
}: ReviewsInput): Promise<Job<number, Reviewed, Reviewed[]>> {
  const lexicons: Record<string, Lexicon> = {};
  for (const { list } of games) lexicons[list.name] ??= await loadList(list);
  const stage = [...games.keys()];
  const results: Reviewed[] = [];
  return {
    work: games.length,
    workIn: () => 1,
    nextStage: () => stage.splice(0),
    run(index) {
      const { list, record } = games[index];
      try {
        return { review: reviewGcg(lexicons[list.name], record, options) };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { fault: error.toFault() };
      }
    },
    absorb: (_, result) => void results.push(result),
    answer: () => results,
  };
}
