import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { findMoves, parseCgp } from '../../src/engines/crossword/index.ts';
import { readBoardImage } from '../../src/engines/screenshot/index.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { runCli } from '../support/cli.ts';
import {
  boxOf,
  covered,
  drawn,
  plainPicture,
  pngOf,
  sharpOf,
  sorted,
} from '../support/screenshots.ts';

const cwd = mkdtempSync(join(tmpdir(), 'tilewright-screenshot-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const save = (name, content) => writeFileSync(join(cwd, name), content);
const run = (line, stdin?) => runCli(['board', ...line.split(' ')], { cwd, stdin });

const game = await drawn(6, { preset: 'wordfeud', isRandom: true, turns: 8 });
const png = await pngOf(game.picture);
save('game.png', png);

test('board read prints the position and the squares to check', async () => {
  const { stdout, stderr } = await run('read game.png --json');
  const { cgp, ...rest } = JSON.parse(stdout);
  expect([rest, stderr]).toEqual([{ doubtful: [] }, '']);
  expect(parseCgp(cgp).board.squares).toEqual(game.board.squares);
  expect(sorted(parseCgp(cgp).racks[0])).toBe(sorted(game.rack));
});

test('a board command takes a JPEG that lies on its side, from standard input', async () => {
  const jpeg = await sharpOf(game.picture)
    .rotate(270)
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { moves } = findMoves(await loadLexicon('en'), game.board, game.rack, { limit: 5 });
  expect(JSON.parse((await run('- --json --limit 5', jpeg)).stdout).moves).toEqual(moves);
});

test("a doubt is in a solver's warnings, and a given rack replaces the picture's", async () => {
  save(
    'covered.png',
    await pngOf(covered(game.picture, boxOf(readBoardImage(game.picture), 'A1'))),
  );
  const { cgp, warnings } = JSON.parse((await run('show covered.png AEIOU --json')).stdout);
  expect(parseCgp(cgp).racks[0]).toBe('AEIOU');
  expect(warnings).toEqual([expect.stringMatching(/^Check A1 in the picture/)]);
});

test('flags overrule a picture, with a warning', async () => {
  const { warnings } = JSON.parse(
    (await run('game.png --preset standard --lexicon fr --json')).stdout,
  );
  expect(warnings.join()).toMatch(
    /of the preset wordfeud.*in English, and the word list is in French/,
  );
});

test("board cgp keeps a picture's own squares", async () => {
  const [written, read] = await Promise.all([run('cgp game.png'), run('read game.png --json')]);
  expect(written.stdout).toBe(`${JSON.parse(read.stdout).cgp}\n`);
  expect(written.stdout).toContain('premiums');
});

test('a picture is no game record', async () => {
  expect((await run('review game.png')).stderr).toMatch(/game.png: this is a picture/);
});

test('a picture that is too large is refused by its header alone', async () => {
  const huge = Buffer.from(await pngOf(plainPicture(8, 8)));
  huge.writeUInt32BE(30_000, 16);
  huge.writeUInt32BE(30_000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  save('huge.png', huge);
  expect((await run('read huge.png')).stderr).toMatch(/huge.png: at most 40,000,000 pixels/);
});

test.for([
  ['cut.png', png.subarray(0, 5_000), /cut.png: it could not be decoded/],
  ['text.png', 'Not a picture', /text.png: expected a PNG, JPEG or WebP picture/],
  ['wall.png', await pngOf(plainPicture(300, 300)), /wall.png: no board was found.*photographs/],
])('%s is refused, with the cause', async ([name, content, message]) => {
  save(name, content);
  const { status, stdout, stderr } = await run(`read ${name}`);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test("a word list takes the tiles of the position's language", async () => {
  save('dutch.txt', 'uur\n');
  save('dutch.cgp', `${'15/'.repeat(14)}15 UUR/ 0/0 0 ld dutch;`);
  const { stdout } = await run('dutch.cgp --dictionary dutch.txt --json');
  expect(JSON.parse(stdout).moves[0]).toMatchObject({ word: 'UUR', score: 20 });
});
