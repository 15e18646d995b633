/** The little of sending that is in the widget itself. The rest is loaded when a page first sends. */
import { kept } from './kept.ts';
import { request, SERVER } from './request.ts';
import type { Sender } from './sender.ts';

/** A score alone, or the body of a request: `{ score, metadata }` or `{ run, inputs, metadata }`. */
export type Sent = number | object;

export interface WaitingScore {
  board: string;
  body: object;
}

const RETRY_MS = 5_000;

/** It grows with each score, so that those of one millisecond keep their order. */
let stamp = 0;

/** It gives the name under which the score is kept. Its id lets the server count it only once. */
export function putInOutbox(board: string, sent: Sent): string {
  stamp = Math.max(stamp + 1, Date.now());
  const id = `${stamp}${Math.random()}`;
  const fields = typeof sent === 'object' ? sent : { score: sent };
  kept.set(`score ${id}`, { board, body: 'run' in fields ? fields : { id, ...fields } });
  return `score ${id}`;
}

/** The sender draws itself after `header`, and calls `refresh` when the board has changed. */
export async function loadSender(header: Element, refresh: () => Promise<void>): Promise<Sender> {
  // A browser remembers that a script failed to load, so each try has its own address.
  for (let tries = 0; ; tries++) {
    const loaded = await import(/* @vite-ignore */ `${SERVER}/widget-sender.js?${tries}`).catch(
      () => new Promise((resolve) => setTimeout(resolve, RETRY_MS)),
    );
    if (loaded) return new loaded.Sender({ kept, request, header, refresh });
  }
}
