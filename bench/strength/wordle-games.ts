import { readFile } from 'node:fs/promises';
import { print } from 'tilewright-gate/terminal';
import { grouped } from '../../src/engines/common/text.ts';
import {
  type LexiconName,
  loadLexicon,
  readWordList,
  solveWordle,
  type WordleGuess,
} from '../../src/library/index.ts';
import { groupsOf } from '../../test/reference/wordle.ts';

interface Options {
  lexicon: LexiconName;
  guesses?: string;
  answers?: string;
  length: number;
  hard?: boolean;
}

const listIn = async (file: string) => (await readWordList(await readFile(file))).lexicon;

/** Games that have had the same colours share their next guess, so each position is solved once. */
export async function games({ length, hard, ...lists }: Options) {
  const lexicon = await (lists.guesses ? listIn(lists.guesses) : loadLexicon(lists.lexicon));
  const answers = lists.answers ? [...(await listIn(lists.answers)).words()] : undefined;
  const turns: number[] = [];
  const times: number[] = [];

  function play(guesses: WordleGuess[]): void {
    const started = performance.now();
    const { total, candidates, next } = solveWordle(lexicon, { guesses, answers, length, hard });
    times.push(performance.now() - started);
    if (total > candidates.length) throw new Error(`${total} answers are too many to list.`);
    const [{ word }] = next;
    if (guesses.length === 0) print(`It starts with ${word}.`);
    for (const [colours, [first]] of groupsOf(word, candidates)) {
      if (first === word) turns.push(guesses.length + 1);
      else play([...guesses, { word, colours }]);
    }
  }
  play([]);

  const total = turns.reduce((sum, count) => sum + count);
  const [first, ...later] = times;
  print(
    `${grouped(total)} guesses for ${grouped(turns.length)} answers, or ${(total / turns.length).toFixed(4)} a game.`,
  );
  print(
    `The longest game takes ${Math.max(...turns)}, and ${turns.filter((count) => count > 6).length} take more than six.`,
  );
  print(
    `The first guess took ${first.toFixed(0)} ms, and the slowest later one ${Math.max(...later).toFixed(0)} ms.`,
  );
}
