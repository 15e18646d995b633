import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServe } from '../support/serve.ts';
import { eventually, expectAccessible, texts } from './site.ts';

const EXAMPLE = 'docs/examples/flood';

const rows = (page) => page.locator('tbody tr');
const nameField = (page) => page.getByLabel('Your name');

/** Calls `submit`. A refusal comes back as its reason. */
const submit = (page, sent) =>
  page
    .locator('tilewright-leaderboard')
    .evaluate((widget, sent) => widget.submit(sent).catch(({ reason }) => reason), sent);

async function giveName(page, name) {
  await nameField(page).fill(name);
  await page.keyboard.press('Enter');
}

const comeBackOnline = (page) => page.evaluate(`dispatchEvent(new Event('online'))`);

/** Serves an example's folder from an origin of its own, and gives its address. */
async function serveExample(folder, serverUrl) {
  const host = createServer(async ({ url }, response) => {
    const text = await readFile(folder + (url === '/' ? '/index.html' : url), 'utf8');
    response.setHeader('Content-Type', url === '/' ? 'text/html' : 'text/javascript');
    response.end(text.replace('http://127.0.0.1:8787', serverUrl));
  });
  onTestFinished(() => void host.close());
  await once(host.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${host.address().port}/`;
}

export const submitSuite = (site) =>
  describe('a static game', () => {
    async function visit(id, settings = {}, page = undefined) {
      await site.createBoard({ id, title: 'Circuit', writers: 'players', ...settings });
      const visitor = page ?? (await site.newPage());
      await site.visitHost(
        visitor,
        `<script type="module" src="${site.url}/widget.js"></script>
        <tilewright-leaderboard board="${id}"></tilewright-leaderboard>`,
      );
      await visitor.getByText('No scores yet.').waitFor();
      return visitor;
    }

    test('is asked for a name once, keeps its player, and shows each new rank', async () => {
      const page = await site.newPage({ routes: false });
      await visit('circuit', { unit: 'ms', better: 'lower' }, page);
      await page.evaluate(`window.keys = 0; addEventListener('keydown', () => window.keys++)`);
      const first = submit(page, 121_007);
      await giveName(page, '!!!');
      await page.getByText('That name cannot be used: it needs a letter').waitFor();
      await expectAccessible(page);
      await giveName(page, '<b>Zoë');
      expect(await first).toEqual({ rank: 1, best: 121_007, display: '2:01.007' });
      expect(await rows(page).allInnerTexts()).toEqual([
        expect.stringMatching(/<b>Zoë\s+2:01.007/),
      ]);
      expect(await page.evaluate('window.keys')).toBe(0);
      await page.getByText('Sent by players').waitFor();

      await page.reload();
      await page.getByText('You are 1st of 1.').waitFor();
      expect(await submit(page, { score: 9_500, metadata: { car: 1 } })).toMatchObject({
        best: 9_500,
      });
      expect(await submit(page, -1)).toBe('number_too_small');
      await page.getByText('This score was not counted. score: it must be at least 0.').waitFor();
      await page.getByRole('button', { name: 'Change name' }).click();
      await giveName(page, 'Ada');
      await texts(rows(page)).toEqual(['1 Ada 9.500']);
    });

    test('counts a sum once, though answers are lost and the page is closed meanwhile', async () => {
      const page = await visit('coins', { scoring: 'sum' });
      await page.route('**/widget-sender.js*', (route) => route.abort());
      submit(page, 1).catch(() => {});
      await page.getByText('Offline. Your score is kept').waitFor();
      await page.unroute('**/widget-sender.js*');

      let lost = 0;
      await page.route('**/scores', async (route) => {
        await route.fetch();
        await route.abort();
        lost++;
      });
      await comeBackOnline(page);
      await giveName(page, 'Zoë');
      submit(page, 10).catch(() => {});
      await eventually(() => comeBackOnline(page).then(() => lost)).toBeGreaterThan(1);
      await page.unrouteAll({ behavior: 'wait' });

      await page.reload();
      await texts(rows(page)).toEqual(['1 Zoë 11']);
      expect(await submit(page, 100)).toMatchObject({ best: 111 });
    });

    test('sends what a browser stored in format 1, for any board, and replaces a player who is gone', async () => {
      const page = await visit('stored');
      await site.createBoard({ id: 'stored-2', title: 'Two', writers: 'players' });
      await page.evaluate((prefix) => {
        localStorage[`${prefix} player`] = '{"id":"p1","name":"Old","token":"tw_gone"}';
        localStorage[`${prefix} player on stored`] = '"p1"';
        localStorage[`${prefix} score 0`] = '{"board":"stored-2","body":{"id":"0","score":3}}';
        localStorage[`${prefix} name`] = '"Zoë"';
        localStorage[`${prefix} score 1`] = '{"board":"stored","body":{"id":"1","score":7}}';
      }, `tilewright-widget 1 ${site.url}`);
      await page.reload();
      await texts(page.locator('tr[aria-current]')).toEqual(['1 Zoë 7']);
      expect((await (await fetch(`${site.url}/v1/leaderboards/stored-2`)).json()).total).toBe(1);
    });

    test('refuses to send to a board whose id is no id, and asks for no name', async () => {
      const page = await visit('typo');
      const widget = page.locator('tilewright-leaderboard');
      await widget.evaluate((it) => it.setAttribute('board', 'typo#2'));
      expect(await submit(page, 5)).toBe('unexpected');
      await expect(widget.evaluate((it) => it.startRun())).rejects.toThrow('an id has only');
      expect(await page.evaluate('localStorage.length')).toBe(0);
    });

    test('stores nothing for a visitor who declines, and works where storage is refused', async () => {
      const page = await visit('shy');
      const declined = submit(page, 5);
      await page.getByRole('button', { name: 'Not now' }).click();
      expect([await declined, await page.evaluate('localStorage.length')]).toEqual([null, 0]);

      await page.evaluate(() => {
        Object.defineProperty(window, 'localStorage', { get: () => window.no.storage });
      });
      const both = Promise.all([submit(page, 1), submit(page, 2)]);
      await giveName(page, 'Zoë');
      expect(
        (await both)
          .map(({ best }) => best)
          .sort()
          .at(-1),
      ).toBe(2);
      await page.getByText('You are 1st of 1.').waitFor();
    });

    test("the daily example, of under 100 lines, puts a score on the day's board", async () => {
      const folder = 'docs/examples/daily';
      const files = await Promise.all(
        ['index.html', 'game.js'].map((name) => readFile(`${folder}/${name}`, 'utf8')),
      );
      expect(files.join('').split('\n').length).toBeLessThan(100);
      await site.createBoard({ id: 'bee', title: 'Daily Bee', writers: 'players' });
      const { words } = await (await fetch(`${site.url}/v1/daily/bee?app=my-bee`)).json();
      const { word, score } = words.find(({ pangram }) => pangram);

      const page = await site.newPage();
      await page.goto(await serveExample(folder, site.url));
      await page.getByText('You have 0 of').waitFor();
      await page.getByLabel('Your word').fill(word.toLowerCase());
      await page.keyboard.press('Enter');
      await page.reload();
      await page.getByText(`You have ${score} of`).waitFor();
      await page.getByRole('button', { name: 'Send my score' }).click();
      await giveName(page, 'Zoë');
      await texts(rows(page)).toEqual([`1 Zoë ${score}`]);
    });

    test('the example is played from another origin, and its run is verified', async () => {
      const flags = ['--verifiers', `${EXAMPLE}/verifiers.js`];
      const server = await startServe({ vars: { OPERATOR_SECRET: 'secret' }, flags });
      onTestFinished(server.stop);
      await fetch(`${server.url}/v1/leaderboards`, {
        method: 'POST',
        headers: { Authorization: 'Bearer secret', 'Content-Type': 'application/json' },
        body: JSON.stringify({ id: 'flood', title: 'Flood', unit: 'moves', better: 'lower' }),
      });
      const page = await site.newPage();
      await page.goto(await serveExample(EXAMPLE, server.url));
      await page.getByRole('button', { name: 'New game' }).click();
      await giveName(page, 'Zoë');
      await page.getByText('Moves: 0').waitFor();
      // The answer to the run is lost, so the widget sends it again.
      await page.route('**/scores', (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      });
      const moves = await page.evaluate(() => {
        const output = document.querySelector('output');
        for (let turn = 0; !output.value.includes('Flooded'); turn++) {
          document.querySelector(`#grid [value="${turn % 5}"]`)?.click();
        }
        return output.value.split(' ').at(-1);
      });
      await page.getByText('Your score is kept').waitFor();
      await comeBackOnline(page);
      await texts(rows(page)).toEqual([`1 Zoë ${moves}`]);
      await texts(page.getByRole('alert')).toEqual(['']);
      await page.getByText('Verified by replay').waitFor();

      const { run } = await page.locator('tilewright-leaderboard').evaluate((it) => it.startRun());
      expect(await submit(page, { run, inputs: [0] })).toBe('run_refused');
      expect(await submit(page, 1)).toBe('field_not_taken');
      await expectAccessible(page);
    });
  });
