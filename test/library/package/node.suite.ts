import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeCgp } from '../../../src/engines/crossword/index.ts';
import { NODES } from '../../support/nodes.ts';
import { drawn, pngOf } from '../../support/screenshots.ts';
import type { Consumer } from './consumer.ts';

export function nodeSuite(consumer: Consumer) {
  const versions = NODES.map((node) => [`${execFileSync(node, ['-v'])}`.trim(), node]);

  describe.each(versions)('%s', (_, node) => {
    const cli = (line: string, stdin?: string) =>
      consumer.run(node, ['node_modules/.bin/tilewright', ...line.split(' ')], { stdin });

    test('the example solves every game', async () => {
      const output = await consumer.run(node, [join(consumer.example('node'), 'solve.js')]);
      expect(output.split('\n')).toEqual([
        'ACT AT CAT TA',
        'QUARTZY 126',
        'Z in column 4',
        '254.5877 keep 2 3 4 5',
        '',
      ]);
    });

    test('each game has an entry of its own, and plays to its end', async () => {
      const script = `
        import { loadLexicon, loadStrategy } from 'tilewright';
        for (const name of ['crossword', 'drop', 'yahtzee']) {
          const { newGame } = await import('tilewright/' + name);
          const game = newGame(await (name === 'yahtzee' ? loadStrategy() : loadLexicon()), { seed: 1 });
          while (!game.over) game.play(game.bestMove());
          console.log(game.scores.length, game.scores[0] > 0);
        }`;
      const output = await consumer.run(node, ['--input-type=module', '-e', script]);
      expect(output).toBe('2 true\n2 true\n1 true\n');
    });

    test('a screenshot is read by its entry and by the CLI', async () => {
      const { picture, board } = await drawn(1, { turns: 12 });
      writeFileSync(join(consumer.dir, 'game.png'), await pngOf(picture));
      const script = `
        import sharp from 'sharp';
        import { readBoardImage } from 'tilewright/screenshot';
        const { data, info } = await sharp('game.png').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
        console.log(readBoardImage({ ...info, data }).cgp);`;
      const [rows] = makeCgp({ board }).split(' ');
      expect(await consumer.run(node, ['--input-type=module', '-e', script])).toContain(rows);
      expect(await cli('board read game.png')).toContain(rows);
    });

    test('the CLI finds words, in its own lexicon and in one that it compiled', async () => {
      expect(await cli('words QUARTZY --limit 1')).toMatch(/QUARTZY\W+28/);
      writeFileSync(join(consumer.dir, 'club.txt'), 'meat\nteam\nzebra\n');
      expect(await cli('lexicon club.txt')).toContain('3 words');
      const { total } = JSON.parse(await cli('words AEMT --dictionary club.lex --json'));
      expect(total).toBe(2);
    });
  });

  test("npm finds dependencies that all suit the machine's own Node", async () => {
    const cwd = join(consumer.dir, 'strict');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    const path = `PATH=${dirname(NODES[0])}${delimiter}${process.env.PATH}`;
    const install = [
      'install',
      '--dry-run',
      '--engine-strict',
      '--prefer-offline',
      consumer.tarball,
    ];
    expect(await consumer.run('env', [path, 'npm', ...install], { cwd })).toMatch(/add hono \d/);
  });

  test('the command runs by its name', async () => {
    expect(await consumer.run('node_modules/.bin/tilewright', ['score', 'Zoë'])).toContain('12');
  });

  test('the internals cannot be imported', async () => {
    const args = ['--input-type=module', '-e', "import 'tilewright/dist/engines/common/errors.js'"];
    await expect(consumer.run(process.execPath, args)).rejects.toThrow('PATH_NOT_EXPORTED');
  });
}
