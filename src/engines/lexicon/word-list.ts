import { assertWithin, InputError } from '../common/errors.ts';
import { LIMITS } from '../common/limits.ts';
import { type Line, lineBatches, type TextSource } from '../common/lines.ts';
import type { TileSetOption } from '../tiles/score.ts';
import { tileSetNamed } from '../tiles/tile-sets.ts';
import { type Lexicon, lexiconOf } from './lexicon.ts';
import { type Spelling, spell, type Unspellable } from './spelling.ts';

export type SkipReason = Unspellable['reason'] | 'title' | 'comment' | 'duplicate' | 'definition';

export interface WordListReport {
  lexicon: Lexicon;
  /** What was left out. For `definition` that is the text after a word, and the word is kept. */
  skipped: { reason: SkipReason; count: number; examples: { line: number; text: string }[] }[];
}

const EXAMPLES = 3;
/** How many entries are read before deciding whether the first ones are a title. */
const OPENING = 50;
const COMMENT = /^(#|\/\/|--|;|%)/;
const DEFINITION_MARK = /^\p{L}+ *[\t:#/[]/u;
const COLUMN_NAME = /^(words?|word_?list|mots?|palabras?|wort|wörter)$/i;
const OTHER_COLUMN =
  /^((d[eé]finition|meaning|score|point)s?|frequency|count|length|rank|pos|id)$/i;
/** How far down a table's heading may be. */
const HEADING_LINES = 5;

/**
 * Compiles a word list as people have them: a word a line in any case, perhaps with a title,
 * comments, duplicates, or a definition after each word. Lines of three or more single words with
 * commas between them, and a list that is all on one line, are read as several words.
 */
export async function readWordList(
  source: TextSource,
  options: TileSetOption = {},
): Promise<WordListReport> {
  const tileSet = tileSetNamed(options.tileSet);
  const spellings = new Set<Spelling>();
  const skipped = new Map<SkipReason, WordListReport['skipped'][number]>();

  const skip = (reason: SkipReason, { number, text }: Line) => {
    const entry = skipped.get(reason) ?? { reason, count: 0, examples: [] };
    if (entry.count++ < EXAMPLES) entry.examples.push({ line: number, text });
    skipped.set(reason, entry);
  };
  const read = (line: Line, several: boolean) => {
    const fields = fieldsOf(line);
    if (!several && fields.length > 1) skip('definition', line);
    for (const text of several ? fields : fields.slice(0, 1)) {
      const spelling = spell(text, tileSet);
      if (typeof spelling !== 'string') skip(spelling.reason, { ...line, text });
      else if (spellings.has(spelling)) skip('duplicate', { ...line, text });
      else spellings.add(spelling);
    }
    assertWithin('word list', spellings.size, LIMITS.lexiconWords, 'words');
  };

  const opening: Line[] = [];
  let several: boolean | undefined;
  const readOpening = () => {
    const heading = opening.splice(0, headingLength(opening));
    for (const line of heading) skip('title', line);
    while (heading.length === 0 && isTitle(opening)) skip('title', opening.shift() as Line);
    several = heading.length === 0 && holdsSeveralWordsALine(opening);
    for (const line of opening) read(line, several);
  };
  for await (const lines of lineBatches(source)) {
    for (const line of lines) {
      if (COMMENT.test(line.text)) skip('comment', line);
      else if (several !== undefined) read(line, several);
      else if (opening.push(line) === OPENING) readOpening();
    }
  }
  if (several === undefined) readOpening();

  if (spellings.size === 0) {
    throw new InputError('word list', `it has no word that the ${tileSet.name} tiles can spell`);
  }
  return { lexicon: lexiconOf([...spellings], tileSet), skipped: [...skipped.values()] };
}

function fieldsOf({ text }: Line): string[] {
  return text.match(/[^\s,;:|=/"“”]+/g) ?? [];
}

/** How many lines stand above a table's entries: its row of column names, and all before it. */
function headingLength(lines: Line[]): number {
  // The last line heads nothing: it may be a list that holds both "word" and "score".
  for (const [index, line] of lines.slice(0, -1).slice(0, HEADING_LINES).entries()) {
    const cells = line.text.split(/[,;|\t]/);
    const names = cells.map((cell) => cell.replaceAll('"', '').trim()).filter(Boolean);
    const column = names.findIndex((name) => COLUMN_NAME.test(name));
    if (column < 0 || !names.some((name) => OTHER_COLUMN.test(name))) continue;
    if (column === 0) return index + 1;
    const cause = `the words are in column ${column + 1}; move them to the first column`;
    throw new InputError(`line ${line.number}`, cause);
  }
  return 0;
}

/** What sets an entry's form apart: the case of its word, and what follows the word. */
function formOf(line: Line): string {
  const [word = '', ...rest] = fieldsOf(line);
  if (rest.length === 0) return caseOf(word);
  const separator = line.text[line.text.indexOf(word) + word.length];
  const isAllCapitals = caseOf(line.text) === 'AB' && /\p{Lu}{2}/u.test(rest.join(' '));
  return `${caseOf(word)}${separator}${isAllCapitals ? 'AB' : ''}`;
}

const caseOf = (text: string) =>
  text === text.toUpperCase() ? 'AB' : text === text.toLowerCase() ? 'ab' : 'Ab';

/** A title is a phrase, or the name of a column, whose form the entries under it do not share. */
function isTitle([first, ...others]: Line[]): boolean {
  if (others.length === 0) return false;
  const [word = '', ...rest] = fieldsOf(first);
  if (COLUMN_NAME.test(word) && rest.length === 1 && OTHER_COLUMN.test(rest[0])) return true;
  const alike = others.filter((line) => formOf(line) === formOf(first)).length;
  if (rest.length === 0) return alike === 0 && COLUMN_NAME.test(word);
  if (caseOf(word) === 'Ab') return alike < others.length / 2;
  return alike === 0 && !isCommaList(first) && !isDefinedWord(first, others);
}

/** A word in the list's own case, with its definition marked off or in its alphabetical place. */
function isDefinedWord(line: Line, others: Line[]): boolean {
  const [word, ...below] = [line, ...others].map((each) => fieldsOf(each)[0] ?? '');
  if (caseOf(line.text) === 'AB' || !below.map(caseOf).includes(caseOf(word))) return false;
  return DEFINITION_MARK.test(line.text) || word.toUpperCase() <= below[0].toUpperCase();
}

function holdsSeveralWordsALine(lines: Line[]): boolean {
  // On a lone line, a change of case marks a definition: "AA a volcanic rock".
  if (lines.length === 1)
    return isCommaList(lines[0]) || !/^\p{Lu}{2,}\P{L}.*\p{Ll}/u.test(lines[0].text);
  return (
    lines.some(isCommaList) && lines.every(({ text }) => /^[\p{L}\p{M},;]+$/u.test(tight(text)))
  );
}

const tight = (text: string) => text.replace(/([,;]) +/g, '$1');
const isCommaList = ({ text }: Line) => /^(\p{L}{2,}[,;]){2,}\p{L}*$/u.test(tight(text));
