import { LIMITS } from '../../engines/common/index.ts';
import { LIMIT_RULE, limitIn } from '../leaderboards/leaderboards.ts';
import { knownTask, type Scope } from '../leaderboards/use-scope.ts';
import type { Failure } from '../shell/api.ts';
import type { Options } from './snippets.ts';

const fault = (message: string): Failure => ({ message, transient: false });

/** Why these choices would make a snippet that does not work, if they would. */
export function faultOf(scope: Scope, { limit, around, task }: Options): Failure | undefined {
  const { about, lookup, period } = scope;
  const failure = lookup.failure ?? period.lookup.failure;
  if (failure) return failure;
  if (task && about && !knownTask(scope)) return fault('Task: choose one from the list');
  if (limit && !limitIn(limit)) return fault(`Entries: ${LIMIT_RULE}`);
  if (around && around.length > LIMITS.shortText)
    return fault(`Around a player: an id has at most ${LIMITS.shortText} characters`);
  return undefined;
}
