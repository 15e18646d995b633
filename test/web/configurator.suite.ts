import { beforeAll, describe, expect, test } from 'vitest';
import { eventually, expectAccessible, texts } from './site.ts';

export const configuratorSuite = (site) =>
  describe('the configurator', () => {
    const rows = (page) => page.locator('tbody tr');
    const offered = (page) => page.locator('.snippet, .embed-preview > :not(p)');
    const expectSnippet = (page, part) =>
      texts(page.locator('.snippet').last()).toEqual([expect.stringContaining(part)]);

    beforeAll(() =>
      site.createBoard({ id: 'quiz', title: 'Quiz [2] <b>', unit: 'marks' }, [
        ['Jazz & Co', 33],
        ['Bo', 20],
        ['Cy', 10],
        ['Di', 5],
      ]),
    );

    test('is given a board and its period, but no player unless one is typed', async () => {
      const path = '/leaderboards/?board=quiz&period=last-week&around=u2&players=u1,u2&name=b';
      const page = await site.open(path);
      await page.getByRole('link', { name: 'Put this board' }).click();
      await expectSnippet(page, '<tilewright-leaderboard board="quiz" period="last-week">');
      expect(page.url()).toBe(`${site.url}/widget/?board=quiz&period=last-week`);
      const note = page.getByText('Every visitor will be shown as this player');
      expect(await note.count()).toBe(0);
      await page.getByLabel('Around a player').fill('u2');
      await note.waitFor();
      await expectSnippet(page, 'around="u2"');
    });

    test('offers nothing of a board other than the one in the field', async () => {
      const page = await site.open('/widget/');
      await expectSnippet(page, 'board="yahtzee"');
      const field = page.getByLabel('Board id');
      async function expectNothing(message) {
        await page.getByText(message).first().waitFor();
        expect(await offered(page).count()).toBe(0);
      }
      await page.getByRole('radio', { name: 'An app’s' }).check();
      await expectNothing('then press Show');

      const held = Promise.withResolvers();
      await page.route('**/v1/leaderboards/quiz?*', held.resolve, { times: 1 });
      await field.fill(' Quiz');
      await field.press('Enter');
      await expectNothing('Loading…');
      await (await held.promise).continue();
      const widget = page.locator('tilewright-leaderboard');
      await widget.scrollIntoViewIfNeeded();
      await texts(widget.locator('header b, thead th:last-child, footer span')).toEqual([
        'Quiz [2] <b>',
        expect.stringMatching(/^Score \(.?marks.?\)$/),
        'Reported by the app',
      ]);
      await page.getByRole('radio', { name: 'Badge' }).check();
      await expectSnippet(page, '[![Quiz \\[2\\] \\<b\\> leaderboard]');

      for (const id of ['', 'quit']) {
        await field.fill(id);
        await expectNothing('then press Show');
      }
      await field.press('Enter');
      await expectNothing(/no leaderboard called .quit./);
    });

    test('gives the range of Entries, takes its end as written, and nothing outside it', async () => {
      const page = await site.open('/widget/?board=quiz&as=iframe&theme=pink');
      for (const entries of ['0', '2.5', '1,001', 'ten']) {
        await page.getByLabel('Entries').fill(entries);
        await page.getByText('Entries: use a whole number from 1 to 1,000').waitFor();
        expect(await offered(page).count()).toBe(0);
      }
      await page.getByLabel('Entries').fill('3');
      await eventually(() => rows(page.frameLocator('iframe')).count()).toBe(3);
      await page.getByLabel('Entries').fill('1,000');
      await expectSnippet(page, '/embed/quiz?limit=1000"');
      await expectSnippet(page, 'height="36114"');
      await page.getByRole('radio', { name: 'Widget' }).check();
      await expectSnippet(page, 'limit="1000"');
    });

    test('offers past periods and a date from the URL, which the badge links to', async () => {
      const page = await site.open('/widget/?board=quiz&as=badge&period=week:2020-02-24');
      const link = (period) => `(${site.url}/leaderboards/?board=quiz&period=${period})`;
      await expectSnippet(page, link('week%3A2020-02-24'));
      await page.getByLabel('Period').selectOption('Last month');
      await expectSnippet(page, link('last-month'));
      await page.getByLabel('Period').selectOption('Week of 24 Feb 2020');
      await expectSnippet(page, 'quiz.svg?period=week%3A2020-02-24');

      await page.goto(`${site.url}/widget/?period=fortnight`);
      await page.getByText(/^Period: .fortnight. is not one of/).waitFor();
      expect(await offered(page).count()).toBe(0);
      await page.getByLabel('Period').selectOption('All time');
      await expectSnippet(page, '<tilewright-leaderboard board="yahtzee">');
    });

    test('makes snippets that each work when pasted on another origin', async () => {
      const preview = await site.open('/widget/?board=quiz&limit=2');
      await eventually(() => rows(preview).count()).toBe(2);
      const snippets = [];
      for (const name of ['Widget', 'Frame', 'Badge']) {
        await preview.getByRole('radio', { name }).check();
        snippets.push(await preview.locator('.snippet').first().innerText());
      }
      await expectAccessible(preview);

      const page = await site.newPage();
      await site.visitHost(page, snippets.join('\n'));
      const frame = page.frameLocator('iframe');
      await texts(rows(page).first()).toEqual(['1 Jazz & Co 33']);
      await texts(rows(frame).first()).toEqual(['1 Jazz & Co 33']);
      const overflow = (html) => html.scrollHeight - html.clientHeight;
      expect(await frame.locator('html').evaluate(overflow)).toBe(0);
      expect(await page.locator('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
    });
  });
