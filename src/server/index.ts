/** `tilewright/server`. Each part has an entry of its own, so that a bundle holds only those in use. */
export { type App, createApp } from './app.ts';
export type { SolverData } from './data.ts';
export type { Database } from './database/store.ts';
export type { RunDetails, Verifier, Verifiers } from './leaderboards/verifiers.ts';
export type { Allowance, RateLimiter } from './limits/rates.ts';
export type { Limits } from './limits/settings.ts';
export type { Log, LogLine } from './log.ts';
export type { AppOptions } from './options.ts';
export type { Part } from './part.ts';
