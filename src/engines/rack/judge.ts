import { assertWithin, at, InputError, quote } from '../common/errors.ts';
import { LIMITS } from '../common/limits.ts';
import { type Line, lineBatches, type TextSource } from '../common/lines.ts';
import { compileLexicon } from '../lexicon/lexicon.ts';
import { parseRack } from '../tiles/rack.ts';
import { tileSetNamed } from '../tiles/tile-sets.ts';
import { bestPlay } from './best-play.ts';
import { readMultipliers } from './row.ts';

/** Yields what it expects next, and is resumed with that line. */
type Reader<T> = Generator<string, T, Line>;

const TITLE_LINES = 3;

/**
 * Answers the contest format: each case's best score, as soon as the case has been read. Only one
 * case is ever in memory. A fault throws an `InputError` that names the line.
 */
export async function* judge(input: TextSource): AsyncGenerator<number> {
  const scores: number[] = [];
  const reader = readContest(scores);
  let expected = reader.next();
  let lastLine = 0;
  for await (const lines of lineBatches(input)) {
    for (const { number, text } of lines) {
      // A spreadsheet pads its short rows with separators.
      const bare = text.slice(0, text.split('').findLastIndex(isContent) + 1);
      if (!bare) continue;
      lastLine = number;
      if (expected.done) {
        const cause = `found ${quote(bare)} after the last case; is the number of cases too low?`;
        throw new InputError(`line ${number}`, cause);
      }
      expected = at(`line ${number}`, () => reader.next({ number, text: bare }));
      if (scores.length > 0) yield* scores.splice(0);
    }
  }
  if (!expected.done) {
    throw new InputError(`line ${lastLine + 1}`, `the input ends before ${expected.value}`);
  }
}

const isContent = (char: string) => !' \t,;'.includes(char);

function* readContest(scores: number[]): Reader<void> {
  const what = 'the number of cases';
  let line = yield what;
  for (let skipped = 0; skipped < TITLE_LINES && /^\D.*\p{L}/u.test(line.text); skipped++) {
    line = yield what;
  }
  const cases = readCount(line, what, LIMITS.contestCases, 'cases');
  for (let n = 1; n <= cases; n++) scores.push(yield* readCase(`case ${n} of ${cases}`));
}

function* readCase(name: string): Reader<number> {
  const what = `the number of words of ${name}`;
  const countLine = yield what;
  const count = readCount(countLine, what, LIMITS.dictionaryWords, 'words');
  const promise = `line ${countLine.number} promises ${count} words`;

  const words: string[] = [];
  while (words.length < count) {
    const { text } = yield `word ${words.length + 1} of ${name}; ${promise}`;
    if (/[\d\s,;]/.test(text)) {
      throw new InputError(name, `expected a word, but found ${quote(text)}; ${promise}`);
    }
    words.push(text);
  }

  const rack = (yield `the tiles of ${name}`).text;
  at(`${name} (${promise})`, () => parseRack(rack, tileSetNamed('contest'), 'tiles'));
  const letterMultipliers = readMultipliers(
    `the letter multipliers of ${name} (${promise})`,
    (yield `the letter multipliers of ${name}`).text,
  );
  const last = `the word multipliers of ${name}`;
  const wordMultipliers = readMultipliers(last, (yield last).text);
  const lexicon = compileLexicon(words, { tileSet: 'contest' });
  return bestPlay(lexicon, rack, { letterMultipliers, wordMultipliers, limit: 1 }).score;
}

function readCount({ text }: Line, what: string, limit: number, unit: string): number {
  if (!/^\d+$/.test(text)) {
    throw new InputError(what, `expected a whole number, but found ${quote(text)}`);
  }
  assertWithin(what, Number(text), limit, unit);
  return Number(text);
}
