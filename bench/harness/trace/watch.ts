/** Notes everything that comes into this process from outside. */
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { registerHooks, syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import workerThreads from 'node:worker_threads';

export interface Sightings {
  /** Absolute paths of the modules imported or required. */
  modules: Set<string>;
  /** Absolute paths given to `node:fs`. */
  files: Set<string>;
  /** Set once some work happens where it cannot be seen. */
  unseen?: string;
}

/** Starts watching. The sightings grow until the process ends. */
export function watch(): Sightings {
  const seen: Sightings = { modules: new Set(), files: new Set() };
  // Node finds and reads modules through `node:fs` too, and their comments must not count as data.
  let loading = false;
  function asLoader<Result>(step: () => Result): Result {
    loading = true;
    try {
      return step();
    } finally {
      loading = false;
    }
  }

  registerHooks({
    resolve(specifier, context, next) {
      const resolved = asLoader(() => next(specifier, context));
      if (resolved.url.startsWith('file:')) seen.modules.add(fileURLToPath(resolved.url));
      return resolved;
    },
    load: (url, context, next) => asLoader(() => next(url, context)),
  });

  const noteFile = (path: unknown) => {
    if (loading) return;
    if (path instanceof URL) seen.files.add(fileURLToPath(path));
    else if (typeof path === 'string' || Buffer.isBuffer(path)) seen.files.add(resolve(`${path}`));
  };
  const note = (unseen: string) => () => Object.assign(seen, { unseen });
  // A pattern's matches are not read until they are opened, but a new match is a change too.
  const globs = (name: string) => name.startsWith('glob');
  for (const files of [fs, fs.promises]) {
    spyOn(files, Object.keys(files), noteFile);
    spyOn(files, Object.keys(files).filter(globs), note('lists files by a pattern'));
  }
  spyOn(childProcess, Object.keys(childProcess), note('starts another process'));
  spyOn(workerThreads, ['Worker'], note('starts another thread'));
  spyOn(net.Socket.prototype, ['connect'], note('uses the network'));
  spyOn(process, ['dlopen'], note('loads a native add-on'));
  syncBuiltinESMExports();
  return seen;
}

/** Has `notice` see the first argument of each call to the named functions or classes. */
function spyOn(owner: object, names: string[], notice: (first: unknown) => void): void {
  for (const name of names) {
    const original: unknown = Object.getOwnPropertyDescriptor(owner, name)?.value;
    if (typeof original !== 'function') continue;
    const spy = new Proxy(original, {
      apply(target, self, args) {
        notice(args[0]);
        return Reflect.apply(target, self, args);
      },
      construct(target, args, subclass) {
        notice(args[0]);
        return Reflect.construct(target, args, subclass);
      },
    });
    Reflect.set(owner, name, spy);
  }
}
