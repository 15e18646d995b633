import { describe, expect, test } from 'vitest';
import { parseCgp, rankMoves, solveEndgame } from '../../src/library/crossword.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { eventually, expectAccessible, texts } from './site.ts';
import { boardPath, button, cgp, PHONE, see, shared, square } from './tabletop.ts';

const ENDGAME =
  '15/1D12v/1WAGE9I/PAXES4A4T/1U1SKEERiNG1C1I/OM1TYND2N2O1A/U8U2V1T/T2POOJA1LIVEDO/W3FRAILS1IN1R/' +
  'I4DITA2NTH1/N3ZOL4Y3/GORE7L3/1FERBAM8/6ASCRIBE2/15 EEEIOQU/ 334/410 0';

const LONG_ENDGAME =
  'O2L11/MAYO11/I1ABUzZ8/T1YE2I4R3/4A1n4E3/3AGUE4I1V1/4A2IF2K1E1/3MINOR1FAINTS/2CAN1HEEL5/' +
  '2L2DO2E5/2O1T3VEIN3/1JUTE4C1I3/R1D1E4E1X3/HAS3GIRDLE3/OW4ON3SWAG BDNPQST/ 308/215 0';

const PRE_ENDGAME =
  '3SAVIOR6/3U11/3R11/3T11/3A11/3X5K2F2/3E5L2L2/WARDEN1MOUTHY1D/1R3ALOFT1OI1U/1BE2N3Z1AN1L/' +
  'Q1CONGED1YEGG1I/UNCIA6I2A/O1E7PERNS/T4BeHOVeS3/E3AIDOI6 EIIRSTT/ 316/342 0';

export const analysisSuite = (site) =>
  describe('analysis on the board page', () => {
    const rows = (page) => page.locator('.moves [aria-pressed]');
    const listed = (page, name) => page.getByRole('list', { name }).locator('[aria-pressed]');

    test('ranks by equity, with leaves, exchanges and the unseen tiles', async () => {
      const position = cgp({ 8: '7CAT5' }, 'UUVVWIS/ 0/10 0');
      const [best] = rankMoves(await loadLexicon(), parseCgp(position)).moves;
      const page = await site.open(boardPath(position));
      await page.getByRole('radio', { name: 'Equity' }).check();
      await page.reload();
      await see(page, `Equity ${best.equity.toFixed(1).replace('-', '−')}`);
      await see(page, 'Unseen tiles: 90');
      await button(page, /^Exchange IUUVVW Keeps S /).click();
      await button(page, 'Play it').click();
      await shared(page).toBe(cgp({ 8: '7CAT5' }, 'S/ 0/10 1'));
    });

    test('simulates with no server, answers clicks meanwhile, and keeps its answer when stopped', async () => {
      const page = await site.open('/board/?view=simulation');
      await page.route('**/v1/**', (route) => route.abort());
      await button(page, 'Simulate').click();
      await button(page, /ZANDER.* Wins \d/).waitFor();
      // The rows change places as results come in, so the row is found and clicked in one step.
      await page.evaluate(() =>
        [...document.querySelectorAll('.moves button')]
          .find((row) => row.textContent.includes('ZANDER'))
          .click(),
      );
      await texts(page.locator('.proposed > span')).toEqual([...'ZANDER']);
      expect(await page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
      await button(page, 'Stop').click();
      await see(page, /Stopped at [\d,]+ rollouts/);
      await eventually(() => page.workers().length).toBe(0);
      expect(await rows(page).count()).toBe(10);
      // The board is most of axe's work, and the board page's first test checks it.
      await page.locator('.editor').evaluate((editor) => editor.remove());
      await expectAccessible(page);

      await button(page, 'Simulate').click();
      await page.getByLabel('Your tiles').fill('AB');
      await see(page, 'Plays the best moves out');
      await eventually(() => page.workers().length).toBe(0);
    });

    test('the page starts the helpers, and ends them all when one cannot start', async () => {
      const page = await site.open('/board/?view=simulation');
      const started = await page.evaluateHandle(() => {
        const urls = [];
        globalThis.Worker = class extends Worker {
          constructor(url, options) {
            super(url, options);
            urls.push(String(url));
          }
        };
        return urls;
      });
      await page.context().route('**/helper-worker-*', (route) => route.abort(), { times: 1 });
      await button(page, 'Simulate').click();
      await see(page, 'The analysis could not start');
      expect(await started.jsonValue()).toContainEqual(expect.stringContaining('helper-worker'));
      await eventually(() => page.workers().length).toBe(0);
    });

    test('a job says so when a helper breaks at work, and its helpers end when it is done', async () => {
      const page = await site.open('/board/?view=simulation');
      const isHelper = (worker) => worker.url().includes('helper');
      const helper = () => page.workers().find(isHelper);
      await button(page, 'Simulate').click();
      // A helper fetches the word list for its first piece.
      const isAtWork = () => performance.getEntriesByType('resource').length > 0;
      await eventually(() => helper()?.evaluate(isAtWork)).toBe(true);
      await helper().evaluate(() => void setTimeout(() => reportError(new Error('Broken'))));
      await see(page, 'The analysis could not start');
      await eventually(() => page.workers().length).toBe(0);

      await page.getByLabel('Plies').selectOption('1');
      await Promise.all([page.waitForEvent('worker', isHelper), button(page, 'Simulate').click()]);
      await button(page, 'Stop').waitFor({ state: 'detached' });
      await eventually(() => page.workers().length).toBe(1);
    });

    test('solves an endgame, once its word list can be fetched, and shows the line', async () => {
      const { gain, line } = solveEndgame(await loadLexicon(), parseCgp(ENDGAME));
      const margin = 334 - 410 + gain;
      const page = await site.open(boardPath(ENDGAME));
      await page.context().route('**/lexicon-*', (route) => route.abort(), { times: 1 });
      await page.getByRole('radio', { name: 'Endgame' }).check();
      await button(page, 'Solve').click();
      await see(page, 'The word list could not be fetched');
      await button(page, 'Solve').click();
      await see(page, `Solved: you ${margin > 0 ? 'win' : 'lose'} by ${Math.abs(margin)}.`);
      await button(page, 'Solve').waitFor();
      expect(await listed(page, 'Best moves').count()).toBe(5);
      expect(await listed(page, 'Its line').count()).toBe(line.length);
      await listed(page, 'Its line').nth(1).click();
      await eventually(() => page.locator('.recent').count()).toBe(line[0].tiles.length);
      expect(await button(page, 'Play it').isDisabled()).toBe(true);
      await button(page, 'Previous move').click();
      await eventually(() => page.locator('.proposed').count()).toBe(line[0].tiles.length);

      await page.getByLabel('What about my move?').fill('pass');
      await button(page, 'Go on').click();
      await button(page, /^Pass mine .*Proved yes/).click();
      await see(page, /After Pass, you lose by \d+/);
    });

    test('a long endgame stops with its answer, and goes on from there', async () => {
      const page = await site.open(`${boardPath(LONG_ENDGAME)}&view=endgame`);
      const searched = async () => {
        const summary = await page.locator('.job [role=status]').innerText();
        return Number(summary.match(/in ([\d,]+) position/)?.[1].replaceAll(',', ''));
      };
      await button(page, 'Solve').click();
      await eventually(searched).toBeGreaterThan(0);
      await button(page, 'Stop').click();
      const before = await searched();
      // This notes the version of each checkpoint that a worker is given.
      const resumed = await page.evaluateHandle(() => {
        const sent = [];
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message, transfer) {
          sent.push(message.argumentList?.[0].value?.options?.resume?.version);
          postMessage.call(this, message, transfer);
        };
        return sent;
      });
      await button(page, 'Go on').click();
      await eventually(searched).toBeGreaterThan(before);
      expect(await resumed.jsonValue()).toContain(1);
    });

    test('keeps the move that was asked about in view, and no other, even with a blank', async () => {
      const page = await site.open(boardPath(cgp({ 8: '7CAT5' }, 'AEINRS?/ 0/10 0')), PHONE);
      const pinned = () =>
        page
          .locator('.moves li')
          .evaluateAll(
            (all) => all.filter((row) => getComputedStyle(row).position === 'sticky').length,
          );
      await page.locator('.moves .blank-letter').first().waitFor();
      expect(await pinned()).toBe(0);
      await page.getByRole('radio', { name: 'Simulation' }).check();
      await page.getByLabel('What about my move?').fill('8h cats');
      await page.keyboard.press('Enter');
      await button(page, /8H CATS mine/).waitFor();
      expect(await pinned()).toBe(1);
    });

    test('weighs a move picked from the scores against each draw of a pre-endgame', async () => {
      const page = await site.open(boardPath(PRE_ENDGAME), PHONE);
      await button(page, /E5 SITE Keeps/).click();
      await button(page, 'What about E5 SITE?').click();
      await button(page, 'Solve').click();
      await button(page, /E5 SITE mine .*Proved exactly Wins 37.5%/).waitFor();
      await texts(page.locator('.analysis .chips > div')).toEqual([
        'Wins: 37.5% of draws A M P',
        'Loses: 62.5% of draws E J W',
      ]);
      expect((await page.locator('.analysis .segments').boundingBox()).height).toBeLessThan(45);
    });

    test('takes what is known of their rack, says what does not fit, and keeps it true', async () => {
      const CAT = { 8: '7CAT5' };
      const page = await site.open(`${boardPath(cgp(CAT, 'AEINRSV/ 0/10 0'))}&view=simulation`);
      const refuses = async (label, text, fault) => {
        await page.getByLabel(label).fill(text);
        await page.keyboard.press('Enter');
        await texts(page.getByRole('alert')).toEqual([expect.stringContaining(fault)]);
        await page.getByLabel(label).fill('');
      };
      await refuses('Their last move', '8H DOG', 'Their last move: the board must show it');
      await refuses(
        'Their known tiles',
        'zz',
        'Their known tiles: the unseen tiles do not include ZZ',
      );
      await refuses('What about my move?', '1A VAIN', 'My move: it touches no tile');
      await refuses('What about my move?', '8H CATV', 'My move: the word list lacks CATV');

      await page.getByLabel('Their last move').fill('8h cat');
      await page.getByLabel('Their known tiles').fill('q');
      await shared(page).toBe(cgp(CAT, 'AEINRSV/Q 0/10 0 lm 8H.CAT;'));
      await see(page, 'Their rack has Q, and any more is dealt to suit their last move, 8H CAT.');
      await see(page, 'Likeliest leaves');
      await page.getByLabel('What about my move?').fill('8h cats');
      await page.keyboard.press('Enter');
      await button(page, /8H CATS mine/).waitFor();
      await button(page, 'Stop').click();
      await button(page, /8H CATS mine/).click();
      await button(page, 'Play it').click();
      await shared(page).toBe(cgp({ 8: '7CATS4' }, 'AEINRV/Q 6/10 0'));
      await page.reload();
      await button(page, 'Swap sides').click();
      expect(await page.getByLabel('Their last move').inputValue()).toBe('8H ...S');
      await button(page, 'Take it as known').click();
      await square(page, 'H9').click();
      await page.keyboard.type('a');
      await shared(page).toBe(cgp({ 8: '7CATS4', 9: '7A7' }, 'Q/EINRV 10/6 0'));
    });

    test("solves with the player's own list, which outlasts a reload and is not uploaded", async () => {
      const page = await site.open(boardPath(cgp({}, 'VORPAZ/ 0/0 0')));
      const load = (buffer) =>
        page
          .getByLabel('Word list file')
          .setInputFiles({ name: '<b>club.txt', mimeType: 'text/plain', buffer });
      await button(page, 'Use my own…').click();
      await see(page, 'If you open a word’s meaning, that one word is sent');
      await load(Buffer.from([0x63, 0xe9, 0x0a]));
      await see(page, 'save it as UTF-8');
      await load(Buffer.from('DGO   DOG\n      GOD\nEHN   HEN'));
      await see(page, 'choose where the words are');
      await page.getByLabel('Where the words are').selectOption('A Zyzzyva export');
      await see(page, '<b>club.txt has 3 words');
      const sent = [];
      page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
      await load(Buffer.from('\ufeffZorv\r\nvorpaz\r\nre-do\r\n', 'utf16le'));
      await see(page, '<b>club.txt has 2 words');
      await see(page, '"re-do" on line 3');
      await button(page, 'Done').click();
      await page.reload();
      await see(page, '10 moves');
      await page.getByRole('radio', { name: 'Equity' }).check();
      await button(page, /8D VORPAZ .*Equity/).waitFor();
      expect(sent).toEqual([]);

      const elsewhere = await site.open(page.url().replace(site.url, ''));
      await see(elsewhere, 'own word list, which this browser lacks');
      await button(page, 'Use my own…').click();
      await button(page, 'Remove it').click();
      await button(page, 'Done').click();
      expect(await page.getByLabel('Word list').inputValue()).toBe('en');
    });
  });
