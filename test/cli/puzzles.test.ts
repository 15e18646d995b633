import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';

const cwd = mkdtempSync(join(tmpdir(), 'tilewright-cli-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const save = (name, content) => writeFileSync(join(cwd, name), content);
const run = (args, config = 'none') =>
  runCli(typeof args === 'string' ? args.split(' ') : args, {
    cwd,
    env: { XDG_CONFIG_HOME: join(cwd, config) },
  });

save('answers.txt', '\ufeffstart\r\nShark\r\n\r\nspark\r\n');
save('letters.csv', 'T,E,A\r\nS,Qu,I\r\n');

test.concurrent.each([
  [
    'wordle crane:bygbb --answers answers.txt -n 1',
    /^3 possible answers: SHARK SPARK START\n.*\nS\w+ +1\.667 +0\.7 +may be/,
  ],
  [
    'wordle crane bygbb fuzzy bbbbb start ggggg',
    /^Solved in 3\.\n.*\nCRANE .*\nFUZZY +\d+ +0\.\d\d +[A-Z]{5}\nSTART /,
  ],
  ['grid letters.csv -c -n 1', /^TEA\nS\[QU\]I\n\n.*\nQUIETS +3 +B2 C2 B1 A1 A2\n/],
  [
    'wordle fuzzy bbbbb crane bbbbb jumbo bbbbb light bgggg sight bgggg tight ggggg',
    /\nSIGHT +3 +0\.00 +[A-Z]{5} +33% likelier to lose/,
  ],
  ['wordle --include salet,roast crane bygbb', /^\d\d possible answers: ALARM.*SALET/s],
  ['search ____ --sort probability -n 1', /Rank +Alphagram.*\n[A-Z]{4} +1 +[A-Z]{4} /],
])('%s', async (line, expected) => {
  expect(await run(line)).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
});

test.concurrent.each([
  [['crane', '-yg--', '/', 'fuzzy', '=', '- - - - -']],
  [['crane', ...'bygbb', ',', 'fuzzy ⬛️ ⬛️ ⬛️ ⬛️ ⬛️']],
  [['c r a n e', 'b y g b b', 'fuzzy:bbbbb']],
  [['crane', '-yg--,', 'fuzzy', '- - - - - ']],
  [['crane', '-yg-- fuzzy -----']],
  [['c r a n e: b y g b b; f u z z y = b b b b b']],
])('the guesses %j are read as clean ones are', async (typed) => {
  const { stdout } = await run(['wordle', ...typed, '--answers', 'answers.txt']);
  expect(stdout).toMatch(/^3 possible answers: SHARK SPARK START\n/);
});

describe.runIf(process.platform === 'linux')('a default list', () => {
  const wordsOf = async (line, config) =>
    JSON.parse((await run(`${line} --json`, config)).stdout).words.map(({ word }) => word);

  test.concurrent('serves every command, follows its file, and outlives it', async () => {
    save('club.txt', 'meat\nteam\n');
    expect((await run('use club.txt', 'club')).stdout).toMatch(/now club\.txt: 2 words/);
    const onBoard = (language) =>
      run(['board', `${Array(15).fill(15).join('/')} TEAM/ 0/0 0 lex ${language};`], 'club');
    const [own, named, english, french] = await Promise.all([
      wordsOf('words team', 'club'),
      wordsOf('words team -x -l en-common', 'club'),
      onBoard('CSW21'),
      onBoard('ODS8'),
    ]);
    expect([own, named]).toEqual([
      ['MEAT', 'TEAM'],
      ['MATE', 'MEAT', 'TAME', 'TEAM'],
    ]);
    expect([english.stderr, french.stderr]).toEqual([
      'Using your default list, club.txt.\n',
      expect.stringMatching(/^Using fr /),
    ]);

    save('club.txt', 'tame\n');
    expect(await wordsOf('words team', 'club')).toEqual(['TAME']);
    rmSync(join(cwd, 'club.txt'));
    expect(await wordsOf('words team', 'club')).toEqual(['TAME']);
    await run('use en', 'club');
    expect(await run('check qi', 'club')).toMatchObject({
      stdout: expect.stringMatching(/in the lexicon/),
      stderr: '',
    });
  });

  test.concurrent('of version 1 is read, and a damaged one says how to mend it', async () => {
    const folder = join(cwd, 'stored/tilewright');
    mkdirSync(folder, { recursive: true });
    cpSync('test/promises/fixtures/default-list-v1', folder, { recursive: true });
    expect(await wordsOf('words bärs', 'stored')).toEqual(['BÄR']);
    writeFileSync(join(folder, 'default-list.json'), '{');
    expect(await run('words bär', 'stored')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/tilewright use/),
    });
  });
});
