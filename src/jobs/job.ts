/**
 * A long job, defined once for every way of running it. It comes in stages of pieces. A piece's result
 * depends only on the piece, and results are absorbed in the pieces' order, so the answer is the same
 * on any number of threads.
 */
export interface Job<Piece, Result, Answer> {
  /** How much there is to do at most, in the job's own unit, such as rollouts. */
  readonly work: number;
  /** How much of it a piece has done, less any that the piece reported as it ran. */
  workIn(piece: Piece, result: Result): number;
  /** The pieces that can run now, given all that has been absorbed. None means that the job is done. */
  nextStage(): Piece[];
  /** Another thread may call this on its own copy of the job, and then with nothing to watch. */
  run(piece: Piece, watch: Watch<Answer>): Result;
  absorb(piece: Piece, result: Result): void;
  /** The answer from all that has been absorbed. */
  answer(): Answer;
}

/** How a caller follows a job, and ends it early. */
export interface Watch<Answer> {
  /** Called as the job goes, with how much more of its work has been done. */
  onProgress?(work: number): void;
  /** Called now and then with the answer so far. */
  onAnswer?(answer: Answer): void;
  /** An `AbortSignal`. Once it is aborted, the job ends with the answer that it has. */
  readonly signal?: { readonly aborted: boolean };
}

/** The same job, with its answer put in another form. */
export const withAnswer = <Piece, Result, Inner, Answer>(
  job: Job<Piece, Result, Inner>,
  present: (answer: Inner) => Answer,
): Job<Piece, Result, Answer> => ({
  ...job,
  run: (piece, { onProgress, signal }) => job.run(piece, { onProgress, signal }),
  answer: () => present(job.answer()),
});

/** A job's stages, until it is done or stopped. The caller absorbs each before it asks for the next. */
export function* stagesOf<Piece, Answer>(job: Job<Piece, unknown, Answer>, watch: Watch<Answer>) {
  for (let stage = job.nextStage(); stage.length > 0; stage = job.nextStage()) {
    yield stage;
    if (watch.signal?.aborted) return;
    watch.onAnswer?.(job.answer());
  }
}

/** Takes in a piece's result, and says whether to go on. So even a job that is stopped at once has an answer. */
export function absorbPiece<Piece, Result, Answer>(
  job: Job<Piece, Result, Answer>,
  piece: Piece,
  result: Result,
  watch: Watch<Answer>,
): boolean {
  job.absorb(piece, result);
  const work = job.workIn(piece, result);
  if (work > 0) watch.onProgress?.(work);
  return !watch.signal?.aborted;
}
