import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { docs, HISTORY, nameOf, PAGES, withFigures } from '../../bench/docs.ts';
import type { Run, Timing } from '../../gate/src/history/format.ts';
import { readHistory, writeRun } from '../../gate/src/history/store.ts';
import { scratchDir, writeFiles } from '../../gate/test/support.ts';

const ROOT = join(import.meta.dirname, '../..');
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const captured = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), (m) => m[1]);

const block = (kind: string) => `<!-- recorded: ${kind} -->\nstale\n<!-- /recorded -->`;

function timing(ns: number, more: Partial<Timing> = {}): Timing {
  return { ns, low: ns, high: ns, relative: 1, samples: 2, ...more };
}

/** A run in which our word finder takes `ns`. */
function runAt(height: number, ns: number): Run {
  return {
    version: 1,
    commit: `${height}`.repeat(40),
    subject: 'A change',
    date: '2026-01-01T00:00:00.000Z',
    height,
    measuredAt: '2026-01-02T00:00:00.000Z',
    machine: 'Abacus, linux',
    node: 'v24.0.0',
    calibration: { ns: 1, low: 1, high: 1 },
    cases: {
      'words/7-tiles': timing(ns, { description: 'Seven | tiles' }),
      'words/7-tiles/plain-scan': timing(6e6, { baselineOf: 'words/7-tiles', target: 1500 }),
      'words/7-tiles/packed-trie': timing(9e3, { baselineOf: 'words/7-tiles' }),
      'board/top-ten': timing(24e6, { description: 'Ten' }),
      'board/top-ten/plain-scan': timing(6e6, { baselineOf: 'board/top-ten', yardstick: true }),
      'drop/greedy': timing(1e3, { description: 'Greedy' }),
      'drop/greedy/plain-scan': timing(123_456, { baselineOf: 'drop/greedy' }),
      'yahtzee/advice': timing(1e4, { description: 'Advice' }),
      'api/7-tiles': timing(2e4, { description: 'Route' }),
      'words/page': timing(5e3, { description: 'Page' }),
      'words/page/packed-trie': timing(2e4, { baselineOf: 'words/page' }),
      'words/page/trie-prefix-tree': timing(5e5, { baselineOf: 'words/page' }),
    },
    figures: {
      'words/index-bytes': { value: 7_895_800, unit: 'bytes', better: 'lower', budget: 8e6 },
      'drop/expert-scans': { value: 5010, unit: 'scans', better: 'lower' },
    },
    answers: {},
  };
}

describe('the recorded figures', () => {
  // CI records a run for every push, so the pages need not name the newest.
  test('are what the command writes for the one run that they name', async () => {
    const pages = PAGES.map(read);
    const names = pages.map((page) => captured(page, /<!-- recorded: \w+ ?(.*) -->/g));
    for (const found of names) expect(found).not.toEqual([]);
    const run = (await readHistory(join(ROOT, HISTORY))).find((it) => nameOf(it) === names[0][0]);
    if (!run) throw new Error(`${HISTORY} has no run ${names[0][0]}. Run npm run bench:docs.`);
    for (const page of pages) expect(page).toBe(withFigures(page, run));
  });

  test('give every lead in one direction, and tell the two scans apart', () => {
    expect(withFigures(block('times'), runAt(1, 4e3)).split('\n').slice(1, -1)).toEqual([
      'Commit 1111111, measured on 2026-01-02 on Abacus, linux, with Node v24.0.0.',
      '',
      '| Task | Job | Time | Times as fast as | Baseline |',
      '|---|---|--:|--:|---|',
      '| `words/7-tiles` | Seven \\| tiles | 4 µs | 1,500 | word scan |',
      '|  |  |  | 2.3 | packed trie |',
      '| `board/top-ten` | Ten | 24 ms | 0.25 | word scan † |',
      '| `drop/greedy` | Greedy | 1 µs | 120 | grid scan |',
      '| `yahtzee/advice` | Advice | 10 µs |  |  |',
      '| `api/7-tiles` | Route | 20 µs |  |  |',
      '| `words/page` | Page | 5 µs | 4 | packed trie |',
      '|  |  |  | 100 | trie-prefix-tree |',
    ]);
  });

  test('are refused for an unknown kind of block, or a headline that the run lacks', () => {
    expect(() => withFigures(block('tims'), runAt(1, 1))).toThrow('"tims"');
    expect(() => withFigures(block('headlines'), { ...runAt(1, 1), cases: {} })).toThrow('lacks');
  });

  test('are written from the newest run, and nothing around them changes', async () => {
    const dir = writeFiles(scratchDir(), {
      'README.md': `Before.\n${block('headlines')}\nAfter.\n`,
      'docs/benchmarks.md': `${block('times')}\nBetween.\n${block('sizes')}\n`,
    });
    await expect(docs(dir)).rejects.toThrow('no run');

    for (const run of [runAt(2, 3e3), runAt(1, 4e3)]) await writeRun(join(dir, HISTORY), run);
    await docs(dir);
    const [readme, benchmarks] = PAGES.map((page) => readFileSync(join(dir, page), 'utf8'));
    expect(readme).toMatch(/^Before\.\n<!-- recorded: headlines 2222222 .* -->\nAfter\.\n$/s);
    expect(readme).toContain('| 3 µs | 2,000 | word scan |');
    expect(readme).toContain('| 5 µs | 100 | trie-prefix-tree |');
    expect(readme).toContain('| 24 ms |  |  |');
    expect(benchmarks).toContain('-->\nBetween.\n<!--');
    expect(benchmarks).toContain('| 7.90 MB | 8.00 MB |\n<!-- /recorded -->');
    expect(readme + benchmarks).not.toContain('stale');
  });
});

describe.for(globSync(['{,gate/}{,docs/}*.md'], { cwd: ROOT }))('%s', (page) => {
  const prose = (path: string) => read(path).replace(/^```[\s\S]*?^```/gm, '');
  const anchorsOf = (path: string) =>
    captured(prose(path), /^#+ (.*)/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

  test('links only to files and headings that exist', () => {
    const broken = captured(prose(page), /\]\((?!https?:)(.+?)\)/g).filter((link) => {
      const [file, anchor] = link.split('#');
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  // The gate's manual speaks of the reader's own project.
  test.skipIf(page.startsWith('gate'))('names only paths and npm scripts that exist', () => {
    const folders = /[` ]((?:src|test|gate|bench|scripts|dashboard|docs|\.ci|\.github)\/[\w./-]*)/g;
    // Capitals stand for something that the reader fills in.
    const paths = captured(read(page), folders).filter((path) => !/[A-Z]{2}/.test(path));
    expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
    const { scripts } = JSON.parse(read('package.json'));
    const named = captured(read(page), /npm run ([\w:]+)/g);
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });
});
