import { describe, expect, test } from 'vitest';
import { eventually, expectAccessible, texts } from './site.ts';

const ENTRIES = [
  { rank: 1, name: '<img src=x>', score: 312, playerId: 'p1', gameId: 'g/1', hinted: true },
  { rank: 2, name: 'Zoë', score: 250, playerId: 'p2', gameId: 'g2' },
];

const MINUTE = 60_000;
const PAGE = {
  board: 'yahtzee',
  source: 'server',
  period: 'all',
  periodTitle: 'All time',
  total: 201,
};

function fulfil(route, entries) {
  const board = new URL(route.request().url()).pathname.split('/').at(-1);
  const sign = board === 'drop' ? '+' : '';
  const shown = entries.map((entry) => ({ ...entry, display: sign + entry.score }));
  return route.fulfill({ json: { ...PAGE, board, entries: shown } });
}

export const widgetSuite = (site) =>
  describe('the widget', () => {
    /** The widget on a page with a clock of ours, and an API that answers as `api.answer` says. */
    async function embedWithStandIn(attributes) {
      const page = await site.newPage();
      const api = { asked: [], answer: (route) => fulfil(route, ENTRIES) };
      await page.clock.install();
      await page.route('**/v1/leaderboards/*', (route) => {
        api.asked.push(route.request().url().replace(`${site.url}/v1/leaderboards/`, ''));
        return api.answer(route);
      });
      await site.visitHost(
        page,
        `<script type="module" src="${site.url}/widget.js"></script>
        <tilewright-leaderboard ${attributes}></tilewright-leaderboard>`,
      );
      return { page, api, widget: page.locator('tilewright-leaderboard') };
    }

    test('only to show a board, loads one script of under 12,000 bytes, and stores nothing', async () => {
      const { page, api } = await embedWithStandIn('limit="1,000"');
      await page.getByText('Zoë').waitFor();
      const scripts = (await page.requests()).filter((each) => each.resourceType() === 'script');
      expect(scripts.map((each) => each.url())).toEqual([`${site.url}/widget.js`]);
      expect(api.asked).toEqual(['yahtzee?limit=1000']);
      expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
      const script = await (await fetch(`${site.url}/widget.js`)).text();
      expect(Buffer.byteLength(script)).toBeLessThan(12_000);
    });

    test('shows names as text, links to replays, and follows its attributes', async () => {
      const { page, api, widget } = await embedWithStandIn('board="yahtzee" around="p2"');
      await texts(page.locator('tbody tr')).toEqual(['1 <img src=x> hint 312', '2 Zoë 250']);
      await texts(page.locator('[aria-current] th')).toEqual(['Zoë']);
      await page.getByText('You are 2nd of 201.').waitFor();
      await page.getByText('Scored by the server').waitFor();
      const replay = await page.getByRole('link', { name: '312' }).getAttribute('href');
      expect(replay).toBe(`${site.url}/replay/?game=g%2F1`);
      await widget.evaluate((element) => {
        element.setAttribute('board', ' Drop');
        element.setAttribute('period', 'week');
      });
      await texts(page.locator('tbody td:last-child')).toEqual(['+312', '+250']);
      await texts(page.locator('thead th')).toEqual(['Rank', 'Name', 'Margin']);
      expect(api.asked).toEqual([
        'yahtzee?limit=10&around=p2',
        'drop?limit=10&period=week&around=p2',
      ]);
      await expectAccessible(page);
    });

    test('writes a rank in its row as it does in its sentence', async () => {
      const { page, api, widget } = await embedWithStandIn('around="p2"');
      await page.getByText('Zoë').waitFor();
      api.answer = (route) => fulfil(route, [{ ...ENTRIES[1], rank: 12_345 }]);
      await widget.evaluate((element) => element.refresh());
      await texts(page.locator('tbody tr')).toEqual(['12,345 Zoë 250']);
    });

    test('takes its colours from the host, its theme, and then its properties', async () => {
      const { page, widget } = await embedWithStandIn('');
      const background = () =>
        page.locator('section').evaluate((box) => getComputedStyle(box).backgroundColor);
      const light = await background();
      await page.evaluate(`document.documentElement.style.colorScheme = 'dark'`);
      expect(await background()).not.toBe(light);
      await widget.evaluate((element) => element.setAttribute('theme', 'light'));
      expect(await background()).toBe(light);
      await page.evaluate(`document.body.style.setProperty('--tilewright-background', 'red')`);
      expect(await background()).toBe('rgb(255, 0, 0)');
    });

    test('refreshes only while in view, and keeps its scores while offline', async () => {
      const { page, api, widget } = await embedWithStandIn('');
      await page.getByText('Zoë').waitFor();
      api.answer = (route) => route.abort();
      await page.clock.fastForward(30_000);
      await page.getByText('Offline. These scores may be out of date.').waitFor();
      expect(await page.locator('tbody tr').count()).toBe(2);

      // The widget's own observer is older than this one, so it has been told first.
      await widget.evaluate((element) => {
        element.style.marginTop = '500vh';
        return new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
      });
      await page.clock.runFor(120_000);
      expect(api.asked).toHaveLength(2);

      api.answer = (route) => fulfil(route, []);
      await widget.scrollIntoViewIfNeeded();
      await page.getByText('No scores yet.').waitFor();
      await eventually(() => api.asked.length).toBe(3);
    });

    test('says so when the server hangs, with scores on show or none', async () => {
      const { page, api, widget } = await embedWithStandIn('');
      await page.getByText('Zoë').waitFor();
      api.answer = () => {};
      await page.clock.runFor(40_000);
      await page.getByText('The server is not answering. These scores may be out of').waitFor();

      await widget.evaluate((element) => element.setAttribute('board', 'drop'));
      await texts(page.locator('section')).toEqual(['Word Drop Loading…']);
      await page.clock.runFor(10_000);
      await page.getByText('The server is not answering. Trying again shortly.').waitFor();

      api.answer = (route) => route.fulfill({ body: '<h1>Sign in to the network</h1>' });
      await widget.evaluate((element) => element.refresh());
      expect(await page.getByRole('status').innerText()).toContain('is unavailable');
      api.answer = (route) => fulfil(route, ENTRIES);
      await widget.evaluate((element) => element.refresh());
      expect(await page.locator('tbody tr').count()).toBe(2);
    });

    /** A frame that has had its first answer, on a stopped clock. `board` is `still` or `changing`. */
    async function watchOnOurClock(board) {
      const page = await site.newPage();
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(24 * 60 * MINUTE);
      // An answer over the network would arrive long after its time on this clock.
      await page.addInitScript(
        ([answer, entry, changing]) => {
          window.asked = 0;
          window.fetch = async () => {
            window.asked++;
            const entries = [{ ...entry, display: `${changing ? window.asked : 1}` }];
            return { ok: true, text: async () => JSON.stringify({ ...answer, entries }) };
          };
        },
        [PAGE, ENTRIES[1], board === 'changing'],
      );
      await page.goto(`${site.url}/embed/yahtzee`);
      const asked = () => page.evaluate('window.asked');
      await eventually(() => page.clock.runFor(1).then(asked)).toBe(1);
      return { page, asked };
    }

    test('with a visitor all day on a changing board, starts briskly and asks 285 times', async () => {
      const { page, asked } = await watchOnOurClock('changing');
      await page.evaluate(`setInterval(() => dispatchEvent(new Event('keydown')), ${9 * MINUTE})`);
      await page.clock.runFor(3.5 * MINUTE);
      expect(await asked()).toBe(8);
      await page.clock.runFor((24 * 60 - 3.5) * MINUTE);
      expect(await asked()).toBe(285);
    });

    test.each([
      ['still', 53],
      ['changing', 64],
    ])('left open all day on a %s board, asks %i times, and wakes', async (board, requests) => {
      const { page, asked } = await watchOnOurClock(board);
      await page.clock.runFor(24 * 60 * MINUTE);
      expect(await asked()).toBe(requests);
      expect(await page.locator('header').innerText()).toContain('as of');

      await page.mouse.move(20, 20);
      await page.clock.runFor(1);
      expect(await asked()).toBe(requests + 1);
      expect(await page.locator('header').innerText()).not.toContain('as of');
      await page.clock.runFor(6 * MINUTE);
      expect(await asked()).toBeGreaterThan(requests + 1);
    });

    test('names an attribute that is wrong', async () => {
      const { page, api, widget } = await embedWithStandIn('board="../players"');
      await page.getByText('board: an id has only letters, digits, - and _').waitFor();
      await widget.evaluate((element) => {
        element.setAttribute('board', 'chess');
        element.setAttribute('limit', '2.5');
      });
      await page.getByText('limit: use a whole number from 1 to 1,000').waitFor();
      expect(api.asked).toEqual([]);
      api.answer = (route) => route.continue();
      await widget.evaluate((element) => element.removeAttribute('limit'));
      await page.getByText(/board: .chess. is not one of yahtzee/).waitFor();
    });
  });
