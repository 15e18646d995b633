/** A search as a job. Its tasks are cut into pieces by counts alone, so no answer depends on the number of cores. */

import type { Job, Watch } from '../../../jobs/job.ts';

/** A question that any thread may answer, and what the search then does with the answer. */
export interface Task<Question, Answer> {
  question: Question;
  take(answer: Answer): void;
}

/** Tasks that share one table. Once `nodes` positions have been searched, the rest of them wait for a later piece. */
export interface Piece<Item> {
  tasks: Item[];
  nodes: number;
}

export interface Answers<Answer> {
  /** For as many of a piece's tasks as there was time for. */
  answers: Answer[];
  nodes: number;
  /** Whether the piece has told of its own progress as it ran. */
  isReported?: boolean;
}

/** A piece starts with empty tables, so much smaller ones would spend their time filling them. */
const PIECE_NODES = 32_768;
const MOST_PIECES = 64;

/** One stage: the first of the tasks, as many as the `nodes` that are left allow if each takes its whole `allowance`. */
export function piecesOf<Item>(tasks: Item[], allowance: number, nodes: number): Piece<Item>[] {
  const size = Math.ceil(PIECE_NODES / allowance);
  const affordable = Math.max(1, Math.floor(nodes / (size * allowance)));
  const length = Math.min(MOST_PIECES, affordable, Math.ceil(tasks.length / size));
  return Array.from({ length }, (_, i) => ({
    tasks: tasks.slice(i * size, (i + 1) * size),
    nodes: Math.min(nodes, size * allowance),
  }));
}

interface Search<Question, Answer, Outcome> {
  work: number;
  /** It is taken up again once each task of the stage before has been answered, or passed over. */
  stages: Generator<Piece<Task<Question, Answer>>[], void>;
  run(piece: Piece<Question>, watch: Watch<Outcome>): Answers<Answer>;
  onSearched(nodes: number): void;
  answer(): Outcome;
}

export function jobOfTasks<Question, Answer, Outcome>({
  stages,
  onSearched,
  ...job
}: Search<Question, Answer, Outcome>): Job<Piece<Question>, Answers<Answer>, Outcome> {
  let waiting: Piece<Task<Question, Answer>>[] = [];
  return {
    ...job,
    workIn: (_, { nodes, isReported }) => (isReported ? 0 : nodes),

    nextStage() {
      waiting = stages.next().value ?? [];
      return waiting.map(({ tasks, nodes }) => ({
        tasks: tasks.map(({ question }) => question),
        nodes,
      }));
    },

    absorb(_, { answers, nodes }) {
      const [{ tasks }] = waiting.splice(0, 1);
      for (const [i, answer] of answers.entries()) tasks[i].take(answer);
      onSearched(nodes);
    },
  };
}
