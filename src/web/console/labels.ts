/** What the console calls a board's settings, and how it words a failure. */
import type { Failure } from '../shell/api.ts';

export const LABELS = {
  id: 'Id',
  title: 'Title',
  format: 'Scores are',
  unit: 'Unit',
  min: 'Lowest allowed',
  max: 'Highest allowed',
  better: 'Ranked first',
  scoring: 'Score that counts',
  decimals: 'Decimals',
  writers: 'Scores come from',
  app: 'App',
};

const TOO_MANY_REQUESTS = 429;

/** The server counts every request of the operator's as a sign-in, which would puzzle them here. */
export function inConsoleWords(failure: Failure): Failure {
  const { status, transient, field = '', message } = failure;
  if (status === TOO_MANY_REQUESTS && transient) {
    const wait = 'The server takes only so many requests a minute. Nothing is lost; wait a minute.';
    return { ...failure, message: wait };
  }
  if (!Object.hasOwn(LABELS, field)) return failure;
  const cause = message.replace(/^\p{Lu}(?=\p{Ll}| )/u, (first) => first.toLowerCase());
  return { ...failure, message: `${LABELS[field as keyof typeof LABELS]}: ${cause}` };
}

/** The same, for the failure of a request that `Outcome` shows. */
export const reworded = <State extends { failure?: Failure }>(state: State): State => ({
  ...state,
  failure: state.failure && inConsoleWords(state.failure),
});
