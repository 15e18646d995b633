/** Turns an app's options into the services that each request gets. */
import type { Context } from 'hono';
import release from '#built/release';
import type { Services } from './api/services.ts';
import type { SolverData } from './data.ts';
import type { Store } from './database/store.ts';
import type { BuiltInBoards } from './leaderboards/leaderboards.ts';
import { type Allowance, addressOf, countInMemory, subscriberAt } from './limits/rates.ts';
import type { Limits } from './limits/settings.ts';
import { type Log, logToConsole } from './log.ts';
import { type AppOptions, fromEnv, isDatabase, NO_DATABASE } from './options.ts';
import type { Part } from './part.ts';

type Dispatch = (request: Request, services: Services) => Response | Promise<Response>;

/** What is the same for all the requests of one app. */
export class Setup<Env extends object> {
  readonly options: AppOptions<Env>;
  readonly dispatch: Dispatch;
  readonly log: Log;
  readonly boards: BuiltInBoards;
  readonly ownRateLimiter = countInMemory();
  readonly #storage: Part['storage'];

  constructor(options: AppOptions<Env>, dispatch: Dispatch) {
    this.options = options;
    this.dispatch = dispatch;
    this.log = options.log ?? logToConsole;
    this.boards = Object.assign({}, ...options.parts.map(({ boards }) => boards));
    this.#storage = options.parts.find(({ storage }) => storage)?.storage;
  }

  servicesFor(c: Context, path: string): Services {
    return new RequestServices(this, c, path);
  }

  storeFor(env: Env): Store {
    const { isMigrated, now = Date.now } = this.options;
    const database = fromEnv(this.options.database, env);
    if (!isDatabase(database) || !this.#storage) throw new Error(NO_DATABASE);
    const limits = this.limitsFor(env);
    return { database: isMigrated ? database : this.#storage.migrating(database), now, limits };
  }

  limitsFor(env: Env): Limits | false {
    return fromEnv(this.options.limits, env) ?? {};
  }

  async sweep(env: Env): Promise<void> {
    if (!this.#storage) return;
    this.log({ event: 'swept', ...(await this.#storage.sweep(this.storeFor(env))) });
  }
}

/**
 * Each is read when it is needed, so a request pays only for its own. None is kept for the next, as
 * an isolate may outlive a change of its secrets or other bindings.
 */
class RequestServices<Env extends object> implements Services {
  readonly path: string;
  readonly #setup: Setup<Env>;
  readonly #c: Context;
  #data: SolverData | undefined;

  constructor(setup: Setup<Env>, c: Context, path: string) {
    this.path = path;
    this.#setup = setup;
    this.#c = c;
  }

  get boards() {
    return this.#setup.boards;
  }

  get verifiers() {
    return this.#setup.options.verifiers ?? {};
  }

  get log() {
    return this.#setup.log;
  }

  get data() {
    this.#data ??= fromEnv(this.#setup.options.data, this.#c.env);
    if (!this.#data) throw new Error('The option `data` gave no data.');
    return this.#data;
  }

  get version() {
    return this.#setup.options.data ? this.data.manifest.version : release;
  }

  get store() {
    return this.#setup.storeFor(this.#c.env);
  }

  get operatorSecret() {
    // A header loses the spaces at its ends, so a secret that kept them could never match.
    return fromEnv(this.#setup.options.operatorSecret, this.#c.env)?.trim();
  }

  async admits(allowance: Allowance, sender?: string) {
    const limits = this.#setup.limitsFor(this.#c.env);
    if (!limits) return true;
    const { address = addressOf } = this.#setup.options;
    const { rateLimiter = this.#setup.ownRateLimiter } = limits;
    return rateLimiter(allowance, sender ?? subscriberAt(address(this.#c) ?? ''));
  }

  async call(request: Request) {
    const services = this.#setup.servicesFor(this.#c, new URL(request.url).pathname);
    return this.#setup.dispatch(request, services);
  }
}
