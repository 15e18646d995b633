/** Files that each format's first release wrote. Every later release must open them, so they are never made again. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mergeRuns } from '../../gate/src/dashboard/history.ts';
import { readHistory } from '../../gate/src/history/store.ts';
import { solveEndgame } from '../../src/library/crossword.ts';
import * as library from '../../src/library/index.ts';
import { runCli } from '../support/cli.ts';

const sample = (name: string) => join(import.meta.dirname, 'fixtures', name);

describe.each(['words-v1.lex', 'words-v2.lex', 'words-compact-v1.lex'])(
  'the lexicon %s',
  (file) => {
    const words = readFileSync(sample('words.txt'), 'utf8').trim().split(/\s+/);
    const open = () => library.openLexicon(readFileSync(sample(file)));

    test('has its words, and finds each from its tiles', async () => {
      const lexicon = await open();
      expect(lexicon.size).toBe(words.length);
      for (const word of words) {
        expect(lexicon.has(word)).toBe(true);
        expect(library.findWords(lexicon, word)).toContain(word.toUpperCase());
      }
      expect(lexicon.has('tean')).toBe(false);
    });

    const grid = library.parseGrid(['QUI_EAM']);
    const empty = Array(15).fill('.'.repeat(15));
    const board = library.parseBoard(empty.with(7, '.......TEAM....'));

    // Between them, these read every section of the file.
    test.each([
      [
        'findWords',
        (it) => library.findWords(it, 'TEA').sort(),
        ['AT', 'ATE', 'EAT', 'ETA', 'TEA'],
      ],
      ['two blanks', (it) => library.findWords(it, 'JN??').filter((w) => w[0] === 'J'), ['JINX']],
      ['a long rack', (it) => library.findWords(it, 'ESTIMATIONQUZ??').length, words.length],
      ['searchWords', (it) => library.searchWords(it, 'QUIZ?E').words[0].score, 22],
      [
        'bestPlay',
        (it) => library.bestPlay(it, 'AMAZE', { letterMultipliers: [1, 1, 3, 1, 1] }),
        { word: 'MAZE', score: 35 },
      ],
      ['checkWord', (it) => library.checkWord(it, 'jinx'), { inLexicon: true, score: 18 }],
      ['scoreDrop', (it) => library.scoreDrop(it, grid, { letter: 'Z', column: 4 }), { score: 2 }],
      ['greedyMove', (it) => library.greedyMove(it, grid, 'TZ'), { letter: 'T', column: 4 }],
      ['expertMove', (it) => library.expertMove(it, grid, 'TZ', 'BC'), { letter: 'T', column: 4 }],
      ['findMoves', (it) => library.findMoves(it, board, 'S'), { total: 2 }],
      [
        'checkPlay',
        (it) => library.checkPlay(it, board, { at: '8G', word: 'STEAM' }),
        { valid: true, score: 7 },
      ],
    ])('answers %s as its list does', async (_, solve, expected) => {
      const answer = solve(await open());
      expect({ answer }).toMatchObject({ answer: expected });
      expect(answer).toEqual(solve(library.compileLexicon(words)));
    });

    test('opens in the CLI', async () => {
      const { stdout } = await runCli(['words', 'TEA', '-d', sample(file), '--json']);
      expect(JSON.parse(stdout).total).toBe(5);
    });
  },
);

test.each(['defined-v2.lex', 'defined-compact-v1.lex'])(
  '%s has its definitions and everyday words',
  async (file) => {
    const lexicon = await library.openLexicon(readFileSync(sample(file)));
    expect(library.describeWord(lexicon, 'meat')).toMatchObject({
      common: true,
      definitions: [{ partOfSpeech: 'noun', text: 'flesh as food' }],
    });
    expect(library.matchWords(lexicon).words).toMatchObject([
      { word: 'MEAT', common: true },
      { word: 'ETAM', common: false },
    ]);
  },
);

test.each(['traits-v3.lex', 'traits-compact-v2.lex'])(
  '%s has the traits of its words',
  async (file) => {
    const lexicon = await library.openLexicon(readFileSync(sample(file)));
    const found = (options) => library.matchWords(lexicon, { sort: 'frequency', ...options }).words;
    expect(found({ base: true })).toMatchObject([
      { word: 'MEAT', frequency: 40 },
      { word: 'ETAM', frequency: 0 },
    ]);
    expect(found({ defined: true })).toMatchObject([
      { word: 'MEAT' },
      { word: 'MEATS', frequency: 30 },
    ]);
  },
);

test('meanings of version 1 are read, with their base forms', async () => {
  const meanings = await library.openMeanings(readFileSync(sample('meanings-v1.bin')));
  const { definitions } = library.describeWord(library.compileLexicon(['went']), 'went', {
    meanings,
  });
  expect(definitions).toEqual([{ partOfSpeech: 'verb', text: 'to move along', baseForm: 'GO' }]);
});

test('meanings of version 2 are read, with their labels', async () => {
  const meanings = await library.openMeanings(readFileSync(sample('meanings-v2.bin')));
  const { definitions } = library.describeWord(library.compileLexicon(['pots']), 'pots', {
    meanings,
  });
  expect(definitions).toEqual([
    { partOfSpeech: 'noun', text: 'a deep pan', baseForm: 'POT' },
    { partOfSpeech: 'noun', text: 'cannabis', baseForm: 'POT', label: 'drug' },
  ]);
});

// Each is a part of a real run. It stands for the format, not for any speed.
test.each([1, 2])('a history of version %i is read whole, and charted', async (version) => {
  const [run] = await readHistory(sample(`history-v${version}`));
  expect(run).toMatchObject(
    JSON.parse(readFileSync(sample(`history-v${version}/run.json`), 'utf8')),
  );
  const { cases, figures } = mergeRuns([run]);
  expect(cases[0]).toMatchObject({ name: 'drop/greedy', answers: [run.answers['drop/greedy']] });
  expect(cases[0].times[0]).toContain(run.cases['drop/greedy'].ns);
  expect(cases[1]).toMatchObject({ baselineOf: 'drop/greedy', target: 600 });
  expect(figures).toMatchObject([{ name: 'drop/scan-bytes', values: [expect.any(Number)] }]);
});

test("an endgame's checkpoint of version 1 is gone on from", () => {
  const { words, tileSet, cgp, layout, checkpoint } = JSON.parse(
    readFileSync(sample('checkpoint-v1.json'), 'utf8'),
  );
  const lexicon = library.compileLexicon(words, { tileSet });
  const gainsFrom = (resume) => {
    const { moves, nodes } = solveEndgame(lexicon, library.parseCgp(cgp, { layout }), {
      limit: 2,
      resume,
    });
    return { gains: moves.map(({ gain }) => gain), nodes };
  };
  const [afresh, resumed] = [undefined, checkpoint].map(gainsFrom);
  expect(resumed.gains).toEqual(afresh.gains);
  expect(resumed.nodes).toBeLessThan(afresh.nodes);
});
