import type { SolverData } from '../data.ts';
import type { Store } from '../database/store.ts';
import type { BuiltInBoards } from '../leaderboards/leaderboards.ts';
import type { Verifiers } from '../leaderboards/verifiers.ts';
import type { Allowance } from '../limits/rates.ts';
import type { Log } from '../log.ts';

/** What the API needs from its host. Handlers find it in `c.env`. */
export interface Services {
  /** The request's path, less that at which the app is mounted. */
  readonly path: string;
  readonly data: SolverData;
  readonly store: Store;
  readonly boards: BuiltInBoards;
  readonly verifiers: Verifiers;
  /** It changes with the code or the data. */
  readonly version: string;
  readonly log: Log;
  /** Without one, the operator's routes are closed. */
  readonly operatorSecret?: string;
  /** Counts a request against a rate limit, and says whether it may go ahead. By default the sender is its address. */
  admits(allowance: Allowance, sender?: string): Promise<boolean>;
  /** Asks another of the app's routes, for the same sender. */
  call(request: Request): Promise<Response>;
}

export type ApiEnv = { Bindings: Services };
