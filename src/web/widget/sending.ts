/** The little of sending that is in the widget itself. The rest is loaded when a page first sends. */
import { kept } from './kept.ts';
import { request, SERVER } from './request.ts';
import type { Sender, Widget } from './sender.ts';

/** A score alone, or the body of a request: `{ score, metadata }` or `{ run, inputs, metadata }`. */
export type Sent = number | object;

export interface WaitingScore {
  board: string;
  body: object;
}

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

/** A browser remembers that a script failed to load, so each try after a failure has a new address. */
let failures = 0;

/** It gives nothing if the script cannot be loaded. */
export async function loadSender(
  widget: Pick<Widget, 'header' | 'refresh'>,
): Promise<Sender | undefined> {
  const url = `${SERVER}/widget-sender.js?${failures}`;
  const loaded = await import(/* @vite-ignore */ url).catch(() => void failures++);
  return loaded && new loaded.Sender({ ...widget, kept, request });
}
