import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { parseGcg, reviewGcg } from '../../src/library/crossword.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { expectAccessible, texts } from './site.ts';
import {
  button,
  cgp,
  expectInView,
  flick,
  PARTIAL_ENDING,
  PHONE,
  see,
  shared,
  square,
} from './tabletop.ts';

const RECORD = [
  '#player1 zoe Zoë',
  '#player2 max <i>Max',
  '#lexicon NWL23',
  '>zoe: AEINRS? 8G AN +4 4',
  '#note Too hasty.',
  '>max: DEGOQUZ 9H OQ +14 14',
  '>max: DEGOQUZ -- -14 0',
  '>zoe: EEIRST? -E +0 4',
].join('\r\n');

export const reviewSuite = (site) =>
  describe('the review page', () => {
    async function paste(text, options = {}) {
      const page = await site.open('/review/', options);
      await page.getByLabel('Or paste one').fill(text);
      await button(page, 'Review it').click();
      return page;
    }

    async function drop(page, text) {
      const dataTransfer = await page.evaluateHandle((content) => {
        const files = new DataTransfer();
        files.items.add(new File([content], 'a.gcg'));
        return files;
      }, text);
      await page.locator('h1').dispatchEvent('drop', { dataTransfer });
    }

    test('opens a Latin-1 file, lists the costliest turns first, and shows the better move', async () => {
      const { turns } = reviewGcg(await loadLexicon(), parseGcg(RECORD), { rollouts: 5_000 });
      const byCost = turns
        .filter((turn) => turn.better)
        .sort((a, b) => b.winChanceLost - a.winChanceLost);
      const page = await site.open('/review/');
      const file = { name: 'a.gcg', mimeType: 'text/plain', buffer: Buffer.from(RECORD, 'latin1') };
      await page.getByLabel('Open a GCG file').setInputFiles(file);
      await see(page, 'The review is complete.');
      await see(page, `Zoë’s chance of winning: ${Math.round(100 * turns[0].winChance)}%`);
      await see(page, 'Using Standard English in place of "NWL23"');
      await see(page, 'Too hasty.');
      await texts(page.locator('.flags b')).toEqual(['Missed bingo']);
      const costliest = page.locator('.turns .moves [aria-pressed]');
      await texts(costliest.locator('> :last-child')).toEqual(
        byCost.map(({ winChanceLost }) => `Lost ${(100 * winChanceLost).toFixed(1)}%`),
      );
      await costliest.first().click();
      await texts(page.locator('.proposed > span')).toEqual(
        byCost[0].better.tiles.map(({ tile }) => tile.toUpperCase()),
      );
      await expectAccessible(page);

      await page.getByRole('slider').fill('2');
      await see(page, 'Not in this word list: OQ');
      await page.reload();
      await texts(page.locator('.board .tile > span')).toEqual([...'ANOQ']);
      await page.keyboard.press('ArrowRight');
      await texts(page.locator('.board .tile > span')).toEqual([...'AN']);
      await texts(page.locator('.seat')).toEqual(['Zoë 4', '<i>Max 0']);
    });

    test('on a phone, another move is tapped in, with a blank, judged and taken further', async () => {
      const page = await paste(RECORD, PHONE);
      await button(page, 'Try another move').tap();
      const rack = page.getByRole('group', { name: 'Your tiles' });
      await expectInView(page, page.locator('.board'), rack, button(page, 'Judge it'));
      await flick(page, button(rack, 'A'), square(page, 'H8'));
      await button(page, 'Recall').tap();
      await square(page, 'B8').tap();
      for (const name of ['R', 'E', 'blank']) await button(rack, name).tap();
      await button(page.getByRole('dialog'), 'T').tap();
      await see(page, 'The first play must cover the centre.');
      for (const name of 'AINS') await button(rack, name).tap();
      await texts(page.locator('.draft-status')).toEqual(['RETAINS 12 + bonus 50 = 62']);
      await page.reload();
      await texts(page.locator('.proposed > span')).toEqual([...'RETAINS']);
      await button(page, 'Judge it').tap();
      await see(page, /Wins [\d.]+%, against [\d.]+% for the move played \(\+[\d.]+ equity\)/);
      await page.getByRole('link', { name: 'Carry on from this move' }).tap();
      await shared(page).toBe(cgp({ 8: '1REtAINS7' }, '/ 62/0 0'));
    });

    test('takes a file dropped anywhere, and keeps its turn through a scroll and another tab', async () => {
      const page = await site.open('/review/', PHONE);
      await drop(page, `\ufeff${RECORD}`);
      const chart = page.locator('.chance > svg');
      await flick(page, chart, page.locator('.chance h2'));
      await page.evaluate(`{
        localStorage['tilewright.review'] = '{"gcg":">ada: AT 8G AT +4 4"}';
        dispatchEvent(new StorageEvent('storage', { key: 'tilewright.review' }));
      }`);
      await texts(page.locator('.seat')).toEqual(['Zoë 4', '<i>Max 0']);
      await chart.tap();
      await texts(page.locator('.seat')).toEqual(['Zoë 4', '<i>Max 23']);
    });

    test('a good file replaces an open record, a bad one does not, and a tab keeps its own', async () => {
      const page = await paste(RECORD);
      const shows = (seat) => texts(page.locator('.seat').first()).toEqual([seat]);
      await shows('Zoë 4');
      for (const [text, reason] of [
        ['milk, eggs', 'it has no players'],
        ['>ada: AT 1A AT +4 4', 'the first play must cover the centre'],
      ]) {
        await drop(page, text);
        await see(page, reason);
        await shows('Zoë 4');
      }
      await drop(page, '>ada: AX 8G AX +18 18');
      await shows('ada 18');

      // This is what another tab leaves when it opens a record.
      await page.evaluate(`localStorage['tilewright.review'] = '{"gcg":">bob: AT 8G AT +4 4"}'`);
      await page.reload();
      await shows('ada 18');
      await page.goBack();
      await shows('Zoë 4');
      await page.goForward();
      await shows('ada 18');
      await page.goto(`${site.url}/review/?open=unknown`);
      await see(page, 'This tab does not have that record');
    });

    test('says that a rack is partial, and the board page solves it only once it is whole', async () => {
      const page = await paste(PARTIAL_ENDING);
      await page.getByRole('slider').press('End');
      await see(page, 'The record leaves out 2 tiles of this rack');
      expect(await page.getByText(/Nothing lost|Lost exactly/).count()).toBe(0);
      await page.getByRole('link', { name: 'Analyse this position' }).click();
      await see(page, 'Equity 26.0');
      await page.getByRole('radio', { name: 'Endgame' }).check();
      await see(page, 'The rack lacks 2 tiles');
      await page.getByLabel('Your tiles').fill('FLPR');
      await button(page, 'Solve').click();
      await see(page, 'Solved: you win');
    });

    test('on a small phone, no mark on a turn covers the figure beside it', async () => {
      const record = '>ada: ACT 8G CAT +10 10\n>bob: AAEIRST -3 +0 0\n>ada: DEEEORW - +0 10';
      const page = await paste(record, { viewport: { width: 360, height: 740 } });
      await page.getByRole('radio', { name: 'Every turn' }).check();
      await texts(page.locator('.caveat-mark')).toEqual(['Rack unknown', 'Tiles unknown']);
      const gaps = await page.locator('.caveat-mark').evaluateAll((marks) =>
        marks.map((mark) => {
          const chance = mark.parentElement.previousElementSibling;
          return mark.getBoundingClientRect().left - chance.getBoundingClientRect().right;
        }),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(0);
    });

    test('sums up several files by player, names a faulty one, and opens each', async () => {
      const page = await site.open('/review/');
      const files = Object.entries({
        'one.gcg': '>ada: AEINRST 8B RETAINS +66 66',
        'list.txt': 'milk, eggs',
        'off.gcg': '>ada: AT 1A AT +4 4',
        '<b>two.gcg': '>king: AEINRST 8G AT +4 4',
      }).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }));
      await page.getByLabel('Open a GCG file').setInputFiles(files);
      await see(page, 'Reviewed 2 of 2 games. 2 files could not be reviewed.');
      await texts(page.locator('.reviewed-games li:has(.fault)')).toEqual([
        expect.stringMatching(/^list.txt The record: it has no players/),
        'off.gcg Line 1: the first play must cover the centre',
      ]);
      await page.getByLabel('Aliases').fill('Ada King');
      await see(page, 'Aliases: "Ada King" must be a name, an = and its other names');
      await page.getByLabel('Aliases').fill('Ada King = ada, king');
      await texts(page.locator('.figures tr', { hasText: /Player|Games|ingos/ })).toEqual([
        'Player Ada King',
        'Games 2',
        'Bingos 1',
        'Missed bingos 1',
      ]);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'CSV by turn').click(),
      ]);
      expect(await readFile(await download.path(), 'utf8')).toContain('one.gcg,1,Ada King,early');
      await expectAccessible(page);

      await button(page, '<b>two.gcg').click();
      await texts(page.locator('.seat').first()).toEqual(['king 4']);
      await button(page, 'All games').click();
      await see(page, 'Reviewed 2 of 2 games.');
    });

    test('names the line of a mistake, and keeps the record to be corrected', async () => {
      const page = await paste(RECORD.replace('+4 4', '+4'));
      await see(page, 'Line 4: it must end with a score and a total');
      const field = page.getByLabel('Or paste one');
      await field.fill(RECORD.replace('8G', '1A'));
      await button(page, 'Review it').click();
      await see(page, 'Line 4: the first play must cover the centre');
      expect(await field.inputValue()).toContain('1A AN');
      await field.fill(RECORD.replace('NWL23', 'RD28'));
      await button(page, 'Review it').click();
      await see(page, 'The game is in "RD28", which is not here');
      await page.getByLabel('Word list').selectOption('en');
      await see(page, 'chance of winning:');
    });
  });
