import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { eventually, expectAccessible, OPERATOR_SECRET, texts } from './site.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const ODD_ID = '../a/b?c#d%2F é';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, label) => page.getByLabel(label, { exact: true });
const view = (page, name) => page.getByRole('radio', { name }).check();
const alert = (page) => texts(page.getByRole('alert'));
const names = (page, list) =>
  texts(page.getByRole('list', { name: list }).locator('.who strong:first-child'));

async function enter(page, label, text) {
  await field(page, label).fill(text);
  await page.keyboard.press('Enter');
}

async function signIn(page) {
  await enter(page, 'Operator’s secret', ` ${OPERATOR_SECRET} `);
  await button(page, 'Lock').waitFor();
}

async function confirm(page, name, warning, yes = name) {
  await button(page, name).click();
  await page.getByRole('dialog').getByText(warning).waitFor();
  await button(page.getByRole('dialog'), yes).press('Enter');
}

/** Answers the next request to `path` with a problem document. */
const refuseOnce = (page, path, status, reason) =>
  page.route(
    path,
    (route) =>
      route.fulfill({ status, json: { field: null, reason, values: {}, explanation: '-' } }),
    { times: 1 },
  );

export const consoleSuite = (site) =>
  describe('the console', () => {
    /** `signed` lists the requests that carry the secret, which are those that the limit counts. */
    async function openConsole(query = '') {
      const page = await site.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
      const [urls, signed] = [[], []];
      page.on('request', (request) => {
        urls.push(request.url());
        if (!request.headers().authorization) return;
        signed.push(`${request.method()} ${new URL(request.url()).pathname}`);
      });
      await page.goto(`${site.url}/console/${query}`);
      return { page, urls, signed };
    }

    test('keeps the secret in memory alone, and says why one is refused', async () => {
      const { page, urls, signed } = await openConsole();
      await enter(page, 'Operator’s secret', 'sécret ☃');
      await alert(page).toEqual([expect.stringContaining('only ASCII')]);
      await enter(page, 'Operator’s secret', 'a guess');
      await alert(page).toEqual(["That is not the operator's secret"]);
      await refuseOnce(page, '**/v1/leaderboards*', 403, 'no_secret_set');
      await page.keyboard.press('Enter');
      await alert(page).toEqual([expect.stringContaining('This server has no secret')]);
      await field(page, 'Operator’s secret').fill(OPERATOR_SECRET);
      await page.locator('form').evaluate((form) => form.submit());

      signed.length = 0;
      await signIn(page);
      await page.getByText('Unfinished games').waitFor();
      await expectAccessible(page);
      await button(page, 'Yahtzee yahtzee').click();
      await texts(page.locator('.segments label')).toEqual(['Players', 'Bans', 'Snippet']);
      await page.goBack();
      await page.getByText('Unfinished games').waitFor();
      expect(signed).toEqual(['GET /v1/leaderboards', 'GET /v1/operator/usage']);
      await button(page, 'Refresh').click();
      await eventually(() => signed.length).toBe(4);

      const kept = await page.evaluate(() => [location.href, history.state, { ...sessionStorage }]);
      const stored = await page.context().storageState({ indexedDB: true });
      expect(JSON.stringify([urls, kept, stored])).not.toContain('secret');
      expect(await page.content()).not.toContain(OPERATOR_SECRET);
      await button(page, 'Lock').click();
      expect(await field(page, 'Operator’s secret').inputValue()).toBe('');
    });

    test('makes a board, shows its key once, and edits, resets and deletes it', async () => {
      const { page, signed } = await openConsole('?view=new');
      const report = (key) =>
        site.post('/v1/leaderboards/laps/scores', { player: 1, score: 9 }, key);
      async function takeKey() {
        await button(page, 'Copy the key').click();
        await button(page, 'Copied').waitFor();
        await button(page, 'I have kept it').click();
        return page.evaluate(() => navigator.clipboard.readText());
      }
      await signIn(page);
      await field(page, 'Title').fill(MARKUP);
      await field(page, 'Scores are').selectOption('time');
      await enter(page, 'Id', 'drop');
      await alert(page).toEqual(['Id: the server has a board of that name']);
      await field(page, 'Id').fill(' Laps ');
      await enter(page, 'Highest allowed', '1:30');
      await alert(page).toEqual([expect.stringMatching(/^Highest allowed: .* milliseconds/)]);
      await refuseOnce(page, '**/v1/leaderboards', 429, 'too_many_requests');
      await enter(page, 'Highest allowed', '90 000');
      await alert(page).toEqual([expect.stringContaining('wait a minute')]);
      await expectAccessible(page);
      signed.length = 0;
      await button(page, 'Make the board').dblclick();

      await texts(page.locator(':focus strong')).toEqual(['The new key of laps.']);
      const key = await takeKey();
      await texts(page.locator('h2')).toEqual([MARKUP]);
      await texts(page.locator('pre')).toEqual([
        expect.stringContaining('<tilewright-leaderboard board="laps">'),
        expect.stringContaining(`curl ${site.url}/v1/leaderboards/laps/scores`),
      ]);
      expect(await page.content()).not.toContain(key);
      await report(key);

      await view(page, 'Settings');
      await eventually(() => field(page, 'Decimals').isDisabled()).toBe(true);
      expect(await field(page, 'Highest allowed').inputValue()).toBe('90,000');
      await field(page, 'Title').fill('Laps');
      await view(page, 'Players');
      await view(page, 'Settings');
      const patch = page.waitForRequest((request) => request.method() === 'PATCH');
      await enter(page, 'Highest allowed', '');
      expect((await patch).postDataJSON()).toEqual({ title: 'Laps', max: null });
      await page.getByText('Saved.').waitFor();

      await confirm(page, 'Replace the key', 'old key stops working');
      await report(await takeKey());
      await expect(report(key)).rejects.toThrow('no board has this key');
      await confirm(page, 'Reset the board', 'every period, past ones too');
      await field(page, 'Scores come from').selectOption('players');
      await button(page, 'Save').click();
      await view(page, 'Snippet');
      await page.getByText('.submit(score)').waitFor();

      await view(page, 'Settings');
      await button(page, 'Delete the board').click();
      await page.getByRole('dialog').waitFor();
      await page.goBack();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await confirm(page, 'Delete the board', 'every period, past ones too');
      await button(page, 'New board').waitFor();
      expect(await page.getByRole('button', { name: 'Laps' }).count()).toBe(0);
      expect(signed.map((line) => line.replace(' /v1/leaderboards', ' '))).toEqual([
        'POST ',
        'PATCH /laps',
        'POST /laps/key',
        'POST /laps/reset',
        'PATCH /laps',
        'DELETE /laps',
      ]);
    });

    test('warns before a board joins an app, whose key it then takes', async () => {
      const key = await site.createBoard({ id: 'level-1', title: 'One', app: 'quest' });
      await site.createBoard({ id: 'level-2', title: 'Two' });
      const { page } = await openConsole('?board=level-2&view=settings');
      await signIn(page);
      await field(page, 'App').fill('Quest');
      await confirm(page, 'Save', 'its own stops working', 'Join and save');
      await eventually(() => field(page, 'App').isDisabled()).toBe(true);
      await site.post('/v1/leaderboards/level-2/scores', { player: 1, score: 9 }, key);
    });

    test('finds, bans, unbans, removes and exports players', async () => {
      const [long, hebrew] = ['W'.repeat(30), 'שרה לוי'];
      const scores = [long, hebrew, 'Zoë'].map((name, i) => [name, 3000 - i]);
      const key = await site.createBoard({ id: 'darts', title: 'Darts' }, scores);
      const odd = { player: ODD_ID, name: MARKUP, score: 1, metadata: { note: MARKUP } };
      await site.post('/v1/leaderboards/darts/scores', odd, key);
      const { page, signed } = await openConsole('?board=darts');
      await signIn(page);
      await names(page, 'Players').toEqual([long, hebrew, 'Zoë', MARKUP]);
      await page.getByText(`{"note":"${MARKUP}"}`).waitFor();
      await expectAccessible(page);

      await field(page, 'Period (UTC)').selectOption('Another month');
      await field(page, 'Find a player').fill(' zoe');
      await page.reload();
      await signIn(page);
      await names(page, 'Players').toEqual(['Zoë']);
      await page.getByText('2,998').waitFor();
      const download = page.waitForEvent('download');
      await button(page, 'Export CSV').click();
      expect((await download).suggestedFilename()).toMatch(/^darts-month-\d{4}-\d\d\.csv$/);
      expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^\ufeffrank,.*Zoë/s);

      await field(page, 'Find a player').fill(ODD_ID);
      await names(page, 'Players').toEqual([MARKUP]);
      signed.length = 0;
      await button(page, `Ban ${MARKUP}`).dblclick();
      await page.getByText('3 players').waitFor();
      await view(page, 'Bans');
      await enter(page, 'Player’s id', '..');
      await alert(page).toEqual([expect.stringContaining('more than dots')]);
      await enter(page, 'Player’s id', ' stranger ');
      await names(page, 'Bans').toEqual(['No entry', MARKUP]);
      await button(page, `Unban ${MARKUP}`).click();
      await page.getByText('4 players').waitFor();
      await view(page, 'Players');
      await confirm(page, `Remove ${MARKUP}`, 'every period', 'Remove');
      await page.getByText('3 players').waitFor();
      await view(page, 'Bans');
      expect(signed.map((line) => line.split(' ')[0]).join(' ')).toBe('PUT GET PUT DELETE DELETE');
    });
  });
