/**
 * The records that the visitor has opened. One is too long for a URL, which holds an id in its place.
 * Each tab keeps all of its own, and the browser keeps the last of any tab.
 */
import { storedValue } from '../play/stored-value.ts';

/** Stands for whichever record was opened last. */
export const LAST = 'last';

const browsersLast = storedValue<{ gcg: string; id?: string }>('review');

/** Where the browser refuses storage, the records last as long as the page. */
const known = new Map<string, string>();

const keyOf = (id: string) => `tilewright.review.${id}`;

function readInTab(id: string): string | undefined {
  try {
    return known.get(id) ?? sessionStorage.getItem(keyOf(id)) ?? undefined;
  } catch {
    return undefined;
  }
}

function keepInTab(id: string, gcg: string) {
  known.set(id, gcg);
  try {
    sessionStorage.setItem(keyOf(id), gcg);
  } catch {
    // Storage is blocked or full.
  }
}

/** Once a tab has read a record, no other tab can change it. */
export function findRecord(id: string): string | undefined {
  const last = browsersLast.get();
  const gcg = readInTab(id) ?? (id === LAST || id === last?.id ? last?.gcg : undefined);
  if (gcg !== undefined && !known.has(id)) keepInTab(id, gcg);
  return gcg;
}

/** Returns the record's id. */
export function keepRecord(gcg: string): string {
  const id = Date.now().toString(36);
  for (const name of [id, LAST]) keepInTab(name, gcg);
  browsersLast.set({ gcg, id });
  return id;
}

/** One of several files that were opened together. */
export interface Filed {
  file: string;
  gcg: string;
  /** Why it could not be read. */
  fault?: string;
}

/** Returns their id. Only this tab keeps them. */
export function keepFiles(files: Filed[]): string {
  const id = Date.now().toString(36);
  keepInTab(`files.${id}`, JSON.stringify(files));
  return id;
}

export function findFiles(id: string): Filed[] | undefined {
  const json = readInTab(`files.${id}`);
  return json === undefined ? undefined : JSON.parse(json);
}
