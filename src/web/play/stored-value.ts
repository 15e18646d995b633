import { useEffect, useState } from 'preact/hooks';

const VERSION = 1;

export interface StoredValue<Value> {
  get(): Value | undefined;
  set(value?: Value): void;
  /** The value as a hook, which follows changes made anywhere, other tabs included. */
  use(): Value | undefined;
}

/** A record in localStorage. Where the browser refuses storage, it lasts as long as the page. */
export function storedValue<Value extends object>(name: string): StoredValue<Value> {
  const key = `tilewright.${name}`;
  const listeners = new Set<() => void>();
  let value = load();

  function load(): Value | undefined {
    try {
      const { version = VERSION, ...saved } = JSON.parse(localStorage.getItem(key) ?? 'null');
      return version === VERSION ? saved : undefined;
    } catch {
      return undefined;
    }
  }

  function notify(next?: Value) {
    value = next;
    for (const listener of listeners) listener();
  }

  addEventListener('storage', (event) => (event.key ?? key) === key && notify(load()));

  return {
    get: () => value,
    set(next) {
      notify(next);
      try {
        if (next) localStorage.setItem(key, JSON.stringify({ version: VERSION, ...next }));
        else localStorage.removeItem(key);
      } catch {
        // Storage is blocked or full, so the value lives only in memory.
      }
    },
    use() {
      const [, show] = useState(value);
      useEffect(() => {
        const follow = () => show(value);
        follow();
        listeners.add(follow);
        return () => listeners.delete(follow);
      }, []);
      return value;
    },
  };
}
