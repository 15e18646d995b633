/**
 * Writes the manual's figures from the history. They stand in blocks that name their run:
 *
 *   <!-- recorded: KIND COMMIT TIME -->
 *   …
 *   <!-- /recorded -->
 */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Run, readHistory } from 'tilewright-gate/history';
import { duration, print } from 'tilewright-gate/terminal';
import writeFileAtomic from 'write-file-atomic';

export const PAGES = ['README.md', 'docs/benchmarks.md'];

export const HISTORY = 'dashboard/data';

const BLOCK = /<!-- recorded: (\w+).*? -->\n[\s\S]*?<!-- \/recorded -->/g;

/** The README's tasks, in words for someone who has not met the library's functions. */
const HEADLINES: Record<string, string> = {
  'api/7-tiles': 'A request to `/v1/words` for a 7-tile rack, from URL to JSON, in Node',
  'words/page': 'The same page from `searchWords`: the best 50 words, scored and ranked',
  'words/7-tiles': 'All its words from `findWords`, with no scores and in no order',
  'drop/greedy': 'The highest-scoring Word Drop move',
  'yahtzee/advice': 'Exact Yahtzee advice',
  'board/top-ten': 'Counting every move on a 15×15 board, and ranking the top ten',
};

const PEER = 'trie-prefix-tree';

const LABELS: Record<string, string> = {
  'packed-trie': 'packed trie',
  'fewest-left': 'plain hint',
  'plain-solver': 'plain Yahtzee solver',
  'a-tenth': 'compiling a tenth of it',
  'answer-alone': 'the answer alone',
  'mask-copy': 'a copy of the masks',
};

const twoDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });
const shortId = (commit: string) => commit.slice(0, 7);
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

export async function docs(root: string): Promise<void> {
  const run = (await readHistory(join(root, HISTORY))).at(-1);
  if (!run) throw new Error(`There is no run in ${HISTORY}. Add one with npm run bench:record.`);
  for (const page of PAGES) {
    const path = join(root, page);
    await writeFileAtomic(path, withFigures(await readFile(path, 'utf8'), run));
    print(`Wrote the figures of ${shortId(run.commit)} in ${page}`);
  }
}

/** A commit can be recorded more than once, so the time is part of a run's name. */
export const nameOf = (run: Run) => `${shortId(run.commit)} ${run.measuredAt}`;

/** The page with each of its blocks written afresh from the run. */
export function withFigures(page: string, run: Run): string {
  return page.replace(BLOCK, (_, kind: string) => {
    const write = WRITERS.get(kind);
    if (!write) throw new Error(`There is no kind of block called "${kind}".`);
    return `<!-- recorded: ${kind} ${nameOf(run)} -->\n${write(run)}\n<!-- /recorded -->`;
  });
}

const WRITERS = new Map(Object.entries({ headlines, times, sizes }));

/** Each headline task beside the npm peer, or else its plain baseline, if that does the same job. */
function headlines(run: Run): string {
  const rows = Object.entries(HEADLINES).map(([task, job]) => {
    if (!run.cases[task]) throw new Error(`The run ${nameOf(run)} lacks the headline ${task}.`);
    const rivals = baselinesOf(run, task).filter(({ yardstick }) => !yardstick);
    const rival = rivals.find(({ label }) => label === PEER) ?? rivals.at(0);
    return [job, duration(run.cases[task].ns), rival?.lead ?? '', rival?.label ?? ''];
  });
  return table(['Job', '>Time', '>Times as fast as', 'Baseline'], rows);
}

/** Every task, with a row for each of its baselines. */
function times(run: Run): string {
  const tasks = Object.entries(run.cases).filter(([, { baselineOf }]) => !baselineOf);
  const rows = tasks.flatMap(([task, { description = '', ns }]) => {
    const [first = ['', ''], ...others] = baselinesOf(run, task).map(
      ({ lead, label, yardstick }) => [lead, yardstick ? `${label} †` : label],
    );
    return [
      [`\`${task}\``, description, duration(ns), ...first],
      ...others.map((cells) => ['', '', '', ...cells]),
    ];
  });
  const day = run.measuredAt.slice(0, 10);
  const where = `${run.machine}, with Node ${run.node}`;
  return [
    `Commit ${shortId(run.commit)}, measured on ${day} on ${where}.`,
    table(['Task', 'Job', '>Time', '>Times as fast as', 'Baseline'], rows),
  ].join('\n\n');
}

function sizes({ figures }: Run): string {
  const rows = Object.entries(figures)
    .filter(([, { unit }]) => unit === 'bytes')
    .map(([name, { description = name, value, budget }]) => [
      description,
      megabytes(value),
      budget === undefined ? '' : megabytes(budget),
    ]);
  return table(['What', '>Size', '>Budget'], rows);
}

function baselinesOf({ cases }: Run, task: string) {
  return Object.entries(cases)
    .filter(([, { baselineOf }]) => baselineOf === task)
    .map(([name, { ns, yardstick }]) => ({
      label: labelOf(task, name.slice(task.length + 1)),
      lead: twoDigits.format(ns / cases[task].ns),
      yardstick,
    }));
}

/** The manual's name for a baseline. The history calls two different solvers `plain-scan`. */
function labelOf(task: string, baseline: string): string {
  if (baseline !== 'plain-scan') return LABELS[baseline] ?? baseline;
  return task.startsWith('drop/') ? 'grid scan' : 'word scan';
}

/** A Markdown table. Columns whose heading starts with `>` are set to the right. */
function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const rule = `|${headings.map((heading) => (heading.startsWith('>') ? '--:' : '---')).join('|')}|`;
  const head = line(headings.map((heading) => heading.replace(/^>/, '')));
  return [head, rule, ...rows.map(line)].join('\n');
}
