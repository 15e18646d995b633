/** The reviews of many games as one job, in which each game is a piece. */

import type { Job } from '../../../jobs/job.ts';
import { type Fault, InputError } from '../../common/index.ts';
import type { GcgReview } from './review.ts';

/** A record that is refused does not stop the rest. */
export type Reviewed = { review: GcgReview } | { fault: Fault };

/** The answer has the games that are done so far, in their order. */
export function planReviews<Game>(
  games: Game[],
  review: (game: Game) => GcgReview,
): Job<number, Reviewed, Reviewed[]> {
  const stage = [...games.keys()];
  const results: Reviewed[] = [];
  return {
    work: games.length,
    workIn: () => 1,
    nextStage: () => stage.splice(0),
    run(index) {
      try {
        return { review: review(games[index]) };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { fault: error.toFault() };
      }
    },
    absorb: (_, result) => void results.push(result),
    answer: () => results,
  };
}
