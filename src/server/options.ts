import type { Context } from 'hono';
import type { SolverData } from './data.ts';
import type { Database } from './database/store.ts';
import { checkVerifiers, type Verifiers } from './leaderboards/verifiers.ts';
import type { Limits } from './limits/settings.ts';
import type { Log } from './log.ts';
import type { Part } from './part.ts';

/** A value, or a function that takes it from the bindings of each request. */
export type FromEnv<Env, Value> = Value | ((env: Env) => Value);

export interface AppOptions<Env extends object = object> {
  /** Such as `solvers`, from `tilewright/server/solvers`. */
  parts: Part[];
  /** For solvers and games, from `tilewright/server/data`. */
  data?: FromEnv<Env, SolverData>;
  /** For games and leaderboards: a D1 database, or one from `tilewright/server/sqlite`. */
  database?: FromEnv<Env, Database>;
  /** Without one, the operator's routes are closed. */
  operatorSecret?: FromEnv<Env, string | undefined>;
  /** For each board whose scores are to be verified, the function that replays a run. */
  verifiers?: Verifiers;
  /** `false` lifts the rate limits and the daily caps. */
  limits?: FromEnv<Env, Limits | false>;
  /** Who sent a request, for the rate limits. Give it if a proxy stands in front of Node. */
  address?(c: Context): string | undefined;
  /** By default, lines go to the console. */
  log?: Log;
  /** @internal Set if the database is migrated before the app is deployed. */
  isMigrated?: boolean;
  /** @internal */
  now?(): number;
}

/** @internal */
export const fromEnv = <Env, Value>(option: FromEnv<Env, Value>, env: Env): Value =>
  typeof option === 'function' ? (option as (env: Env) => Value)(env) : option;

/** @internal */
export const isDatabase = (value?: Database): value is Database =>
  typeof value?.batch === 'function';

/** @internal */
export const NO_DATABASE =
  'The option `database` must give a D1 database, or `await openDatabase(folder)`.';

const NAMES = [
  'parts',
  'data',
  'database',
  'operatorSecret',
  'verifiers',
  'limits',
  'address',
  'log',
];
const INTERNAL_NAMES = ['isMigrated', 'now'];

/** @internal A mistake in the options is thrown at once, and not at the first request. */
export function checkOptions<Env extends object>(options: AppOptions<Env>): void {
  const { parts, data, database, limits } = options ?? {};
  if (!Array.isArray(parts) || parts.length === 0 || !parts.every((part) => part?.routes)) {
    throw new TypeError(
      "createApp needs `parts`, such as [solvers] with: import { solvers } from 'tilewright/server/solvers'",
    );
  }
  const unknown = Object.keys(options).find(
    (name) => ![...NAMES, ...INTERNAL_NAMES].includes(name),
  );
  if (unknown) throw new TypeError(`There is no option \`${unknown}\`. Use ${NAMES.join(', ')}.`);
  if (typeof database === 'object' && !isDatabase(database)) throw new TypeError(NO_DATABASE);
  for (const cap of typeof limits === 'object' ? [limits.playerWrites, limits.keyWrites] : []) {
    if (cap !== undefined && !(cap >= 1)) throw new TypeError(`A daily cap cannot be ${cap}.`);
  }
  checkVerifiers(options.verifiers ?? {});

  const given = [...parts.map(({ name }) => name), ...(data ? ['data'] : [])];
  for (const { name, needs = [], storage } of parts) {
    if (storage && !database) throw new TypeError(`The ${name} part needs a \`database\`.`);
    const missing = needs.find((need) => !given.includes(need));
    if (!missing) continue;
    throw new TypeError(
      `The ${name} part needs \`${missing}\`: import { ${missing} } from 'tilewright/server/${missing}'`,
    );
  }
}
