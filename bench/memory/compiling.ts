/**
 * Prints how far compiling every nth word of `en` raises this process's peak resident memory. On
 * Linux a child's peak starts at its parent's size, so the parent must never hold the words.
 */
import { readFileSync } from 'node:fs';
import { wordListPath } from '../../scripts/word-lists.ts';
import { compileLexicon, serializeLexicon } from '../../src/library/index.ts';

/** Cuts the words out one at a time, so that reading the list sets no peak of its own. */
function* everyNthWord(list: Buffer, nth: number): Generator<string> {
  for (let line = 0, at = 0; at < list.length; line++) {
    const end = list.indexOf('\n', at) + 1 || list.length;
    if (line % nth === 0) yield list.toString('latin1', at, end).trim();
    at = end;
  }
}

const list = readFileSync(wordListPath('en'));
await serializeLexicon(compileLexicon(['warm', 'up']));
const before = process.memoryUsage.rss();
await serializeLexicon(compileLexicon(everyNthWord(list, Number(process.argv[2]))));
console.log(`${1024 * process.resourceUsage().maxRSS - before}`);
