/** The file in which `board endgame --resume` keeps its search. */

import type { Checkpoint, Endgame } from '../../engines/crossword/index.ts';
import { readJson } from '../files.ts';
import { assertWritable, statOf, writeFileNow } from '../writing.ts';

const MS_BETWEEN_SAVES = 2_000;

/** A file of any other kind is refused when the search reads it, and so is never replaced. */
export async function checkpointIn(file: string) {
  await assertWritable(file);
  const resume = statOf(file)?.size ? ((await readJson(file)) as Checkpoint) : true;
  let savedAt = Date.now();

  function save(checkpoint: Checkpoint | undefined) {
    writeFileNow(file, `${JSON.stringify(checkpoint)}\n`);
    savedAt = Date.now();
  }

  /** So a search that is killed loses little. */
  function saveNowAndThen({ checkpoint }: Endgame) {
    if (Date.now() - savedAt > MS_BETWEEN_SAVES) save(checkpoint);
  }

  return { resume, save, saveNowAndThen };
}
