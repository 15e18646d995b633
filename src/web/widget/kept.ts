/**
 * What the widget keeps in the browser once a page sends scores: the player, and each score that the
 * server has not yet answered. Where storage is refused, as in some frames, they last for the visit.
 */
import { SERVER } from './request.ts';

/** The number is the version of the format. */
const PREFIX = `tilewright-widget 1 ${SERVER} `;

const unsaved = new Map<string, string>();

function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const kept = {
  get: <Value>(name: string): Value | undefined =>
    ifAllowed(() => JSON.parse(unsaved.get(PREFIX + name) ?? localStorage[PREFIX + name])),

  set(name: string, value: unknown): void {
    const text = JSON.stringify(value);
    unsaved.set(PREFIX + name, text);
    ifAllowed(() => {
      localStorage.setItem(PREFIX + name, text);
      unsaved.delete(PREFIX + name);
    });
  },

  delete(name: string): void {
    unsaved.delete(PREFIX + name);
    ifAllowed(() => localStorage.removeItem(PREFIX + name));
  },

  /** The names of the waiting scores, oldest first. Each has its own, so two tabs never overwrite one. */
  outbox: (): string[] =>
    [...unsaved.keys(), ...(ifAllowed(() => Object.keys(localStorage)) ?? [])]
      .filter((key) => key.startsWith(`${PREFIX}score `))
      .map((key) => key.slice(PREFIX.length))
      .sort(),
};

export type Kept = typeof kept;
