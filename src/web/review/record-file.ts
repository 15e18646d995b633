/** A game record that comes as a file. */
import { useLayoutEffect } from 'preact/hooks';
import { assertWithin, LIMITS } from '../../engines/common/index.ts';
import { decodeGcg, parseGcg } from '../../engines/crossword/index.ts';
import type { Analyst } from '../analysis/analyst.ts';
import { chooseList } from '../analysis/choose-list.ts';
import { isInBrowser } from '../analysis/lexicons.ts';
import { listId, ownList } from '../analysis/own-list.ts';
import { failureOf } from '../shell/api.ts';
import type { Filed } from './records.ts';

export async function readRecord(file: File): Promise<string> {
  assertWithin('gcg', file.size, LIMITS.smallFile, 'bytes');
  const gcg = decodeGcg(new Uint8Array(await file.arrayBuffer()));
  if (!gcg.trim()) throw new Error('The record is empty.');
  return gcg;
}

/** Reads one of several files, whose fault must not stop the rest. */
export const readFiled = (file: File): Promise<Filed> =>
  readRecord(file).then(
    (gcg) => ({ file: file.name, gcg }),
    (error) => ({ file: file.name, gcg: '', fault: failureOf(error).message }),
  );

/** Throws if the record cannot be read, or has a move that cannot be made. */
export async function checkRecord(gcg: string, lexicon: string, analyst: Analyst): Promise<void> {
  const record = parseGcg(gcg);
  const chosen = isInBrowser(lexicon) ? lexicon : '';
  const { name, fault } = chooseList(chosen, record.language, ownList() !== undefined);
  // With no list for its language, the review asks for one.
  if (!fault) await analyst.run((jobs) => jobs.checkRecord(listId(name), record));
}

/** Takes files that are dropped anywhere on the page, which the browser would otherwise leave for them. */
export function useFileDrop(onFiles: (files: File[]) => void) {
  useLayoutEffect(() => {
    function take(event: DragEvent) {
      // A file field, such as that for a word list, takes its own.
      const isOnField = event.target instanceof HTMLInputElement && event.target.type === 'file';
      if (isOnField || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop' && files.length > 0) onFiles(files);
    }
    const listening = new AbortController();
    addEventListener('dragover', take, { signal: listening.signal });
    addEventListener('drop', take, { signal: listening.signal });
    return () => listening.abort();
  });
}
