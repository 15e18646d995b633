import Table from 'cli-table3';
import picocolors from 'picocolors';
import { counted, printable, type Warned } from '../engines/common/index.ts';

/** Colour on a terminal only, and not when NO_COLOR is set. */
export const colour = picocolors.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

/** A remark that is no part of the result, so that a pipe does not see it. */
export function note(text: string): void {
  process.stderr.write(`${withFlags(text)}\n`);
}

/** The engines' messages name an option as `tileSet`, in backticks. Here that is --tile-set. */
const withFlags = (message: string): string =>
  message
    .replace(
      /`(lexicon|dictionary|tileSet|column|format|force|encoding|layout|cursor|preset)`/g,
      '--$1',
    )
    .replaceAll('--tileSet', '--tile-set');

/** Prints a result as the matching route returns it, or as `describe` puts it for people, and notes its warnings. */
export function present<T>(result: T, options: { json?: boolean }, describe: (r: T) => string) {
  (result as Warned).warnings?.forEach(note);
  if (options.json) printJson(result);
  else print(describe(result));
}

/** On one line. JSON escapes only the first 32 control characters; the rest can act on a terminal too. */
export const printJson = (value: unknown): void => print(printable(JSON.stringify(value)));

/** A table without borders. Numbers are aligned to the right. */
export function table(head: string[], rows: (string | number)[][]): string {
  const edges = ['top', 'top-mid', 'top-left', 'top-right', 'left', 'left-mid', 'mid', 'mid-mid']
    .concat(['right', 'right-mid', 'bottom', 'bottom-mid', 'bottom-left', 'bottom-right'])
    .map((edge) => [edge, '']);
  const laidOut = new Table({
    head: head.map((title) => colour.dim(title)),
    chars: { ...Object.fromEntries(edges), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    colAligns: head.map((_, i) =>
      rows.every((row) => typeof row[i] === 'number' || /^([-+]|≥ )?\d+\.\d+$|^-?$/.test(row[i]))
        ? 'right'
        : 'left',
    ),
  });
  laidOut.push(...rows);
  return laidOut.toString().replace(/ +$/gm, '');
}

/** Words with further columns. If only some are everyday words, the others are marked as rare. */
export function wordTable<Word extends { word: string; common: boolean }>(
  words: Word[],
  head: string[],
  cellsOf: (word: Word) => (string | number)[],
): string {
  const isMixed = new Set(words.map(({ common }) => common)).size > 1;
  const rows = words.map((each) => [
    each.word,
    ...cellsOf(each),
    ...(isMixed ? [each.common ? '' : colour.dim('rare')] : []),
  ]);
  return table(['Word', ...head, ...(isMixed ? [''] : [])], rows);
}

/** The line under a page of results. */
export function pageFooter(shown: number, total: number, noun: string, next: string | null) {
  const all = counted(total, noun);
  const count = shown === total ? all : `${shown} of ${all}`;
  return colour.dim(next === null ? count : `${count}; for more, add --cursor ${next}`);
}
