import { describe, expect, test } from 'vitest';
import { findMoves, makeCgp, parseCgp } from '../../src/engines/crossword/index.ts';
import { readBoardImage } from '../../src/engines/screenshot/index.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { boxOf, covered, drawn, plainPicture, pngOf } from '../support/screenshots.ts';
import { eventually, expectAccessible, texts } from './site.ts';
import { boardPath, button, cgp, expectInView, PHONE, see, shared, square } from './tabletop.ts';

const game = await drawn(6, { preset: 'wordfeud', isRandom: true, turns: 8, pitch: 40 });
const png = await pngOf(game.picture);

/** The tests' browser does not optimise scripts, so it reads several times as slowly as a real one. */
const seeOnceRead = (page, text) => page.getByText(text).waitFor({ timeout: 30_000 });

const positionOn = (page) => parseCgp(new URL(page.url()).searchParams.get('cgp'));
const pick = (page, buffer) =>
  page
    .locator('input[accept="image/*"]')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });

/** Runs `send` in the page, with the picture as a file in a `DataTransfer`. */
async function withFile(page, send) {
  const transfer = await page.evaluateHandle((base64) => {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const files = new DataTransfer();
    files.items.add(new File([bytes], 'a.png', { type: 'image/png' }));
    return files;
  }, png.toString('base64'));
  await transfer.evaluate(send);
}

export const screenshotSuite = (site) =>
  describe('a screenshot on the board page', () => {
    const expectRead = async (page) => {
      await seeOnceRead(page, 'No square is in doubt');
      await eventually(() => positionOn(page).board.squares).toEqual(game.board.squares);
    };

    test('gives the best moves in one step, fetches its reader only then, and uploads nothing', async () => {
      const page = await site.newPage(PHONE);
      const requests = [];
      page.context().on('request', (request) => requests.push(request));
      await page.goto(`${site.url}${boardPath(cgp({}, '/ 0/0 0'))}&lexicon=fr`);
      await button(page, 'Open a screenshot').waitFor();
      const fetched = (name) => requests.filter((request) => request.url().includes(name));
      expect(fetched('/assets/worker')).toEqual([]);

      await pick(page, png);
      await expectRead(page);
      const {
        moves: [best],
      } = findMoves(await loadLexicon('en'), game.board, game.rack);
      await texts(page.locator('.moves li').first()).toEqual([
        expect.stringMatching(`^${best.at} .*Score ${best.score}`),
      ]);
      const files = [...fetched('/assets/worker'), ...fetched('/assets/lexicon-en')];
      const sizeOf = async (request) =>
        (await (await fetch(request.url())).arrayBuffer()).byteLength;
      const [reader, words, ...others] = await Promise.all(files.map(sizeOf));
      expect(others).toEqual([]);
      expect(reader + words).toBeLessThan(1_000_000);
      expect(
        Math.max(...requests.map((request) => request.postDataBuffer()?.length ?? 0)),
      ).toBeLessThan(1_000);

      await see(page, 'Read as Wordfeud, in English');
      await expectInView(
        page,
        page.getByLabel('Your tiles'),
        page.locator('.board'),
        page.locator('.picture'),
      );

      await button(page, 'Undo').click();
      await shared(page).toBe(cgp({}, '/ 0/0 0'));
      expect(await page.getByLabel('Your screenshot').count()).toBe(0);
    });

    test('marks a doubtful square on the board and the picture, and one tap mends it', async () => {
      const page = await site.open('/board/');
      await pick(
        page,
        await pngOf(covered(game.picture, boxOf(readBoardImage(game.picture), 'A1'))),
      );
      await seeOnceRead(page, '1 place to check');
      expect(
        await page.locator('.square.doubtful > [aria-label^="A1,"], .picture rect').count(),
      ).toBe(2);
      await expectAccessible(page);

      const choice = page.getByRole('group', { name: 'A1' }).locator('button:has(.tile)').first();
      const name = await choice.getAttribute('aria-label');
      await choice.click();
      await page.getByLabel(`A1, ${name}`, { exact: true }).waitFor();
      await see(page, 'No square is in doubt');
      expect(await page.locator('.doubtful, .picture rect').count()).toBe(0);
      await button(page, 'Undo').click();
      await see(page, '1 place to check');
      await button(page, 'No tile').or(button(page, 'Plain')).click();
      await see(page, 'No square is in doubt');
    });

    test('takes one that is pasted or dropped, and keeps the position if the next is no board', async () => {
      const page = await site.open('/board/');
      await withFile(page, (clipboardData) =>
        dispatchEvent(new ClipboardEvent('paste', { clipboardData })),
      );
      await expectRead(page);
      await button(page, 'Clear').click();
      await shared(page).toBe(cgp({}, '/ 0/0 0 bdn wordfeud; ld english;'));
      await withFile(page, (dataTransfer) =>
        dispatchEvent(new DragEvent('drop', { dataTransfer })),
      );
      await expectRead(page);

      await pick(page, await pngOf(plainPicture(300, 300)));
      await seeOnceRead(page, /The picture: no board was found.*photographs/);
      await pick(page, Buffer.from('Not a picture'));
      await see(page, 'The picture: this browser cannot open it');
      expect(positionOn(page).board.squares).toEqual(game.board.squares);
    });

    test('takes one that is shared, without the server seeing it', async () => {
      const page = await site.open('/board/', { routes: false });
      const { share_target: target } = await (
        await fetch(`${site.url}/board/manifest.webmanifest`)
      ).json();
      const isActive = async (scope) =>
        (await navigator.serviceWorker.getRegistration(scope))?.active?.state;
      await eventually(() => page.evaluate(isActive, target.action)).toBe('activated');
      await page.evaluate(({ action, method, enctype, params }) => {
        const form = Object.assign(document.createElement('form'), { action, method, enctype });
        const field = { type: 'file', id: 'shared', name: params.files[0].name };
        form.append(Object.assign(document.createElement('input'), field));
        document.body.append(form);
      }, target);
      await page
        .locator('#shared')
        .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: png });
      await page.locator('#shared').evaluate((field) => field.form.submit());
      await expectRead(page);
      expect(page.url()).not.toContain('shared');
    });

    test('a board of another size and squares of its own survive a change of game, and not Clear', async () => {
      const page = await site.open('/board/');
      await square(page, 'O15').click();
      const small = '3/3/3 AT/ 0/0 0 premiums T.T/.d./T.T;';
      await page.getByLabel('The position as CGP').fill(small);
      await page.getByLabel('B2, double-letter').first().waitFor();
      await page.getByLabel('Game').selectOption('wordfeud');
      await shared(page).toBe(makeCgp(parseCgp(small, { preset: 'wordfeud' })));
      await button(page, 'Clear').click();
      await shared(page).toBe(cgp({}, '/ 0/0 0 bdn wordfeud;'));
    });
  });
