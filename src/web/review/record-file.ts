/** A game record that comes as a file. */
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
