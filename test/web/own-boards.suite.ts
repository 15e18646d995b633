import { beforeAll, describe, expect, test } from 'vitest';
import { eventually, expectAccessible, texts } from './site.ts';

const HEBREW = 'שרה לוי';
const ARABIC = 'محمد';
const LONG = 'W'.repeat(30);

const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

/** How far from the left a part of an element's text is drawn. */
const leftOf = (locator, part) =>
  locator.evaluate((element, part) => {
    const text = [...element.childNodes].find((node) => node.data?.includes(part));
    const range = new Range();
    range.setStart(text, text.data.indexOf(part));
    range.setEnd(text, text.data.indexOf(part) + part.length);
    return range.getBoundingClientRect().left;
  }, part);

export const ownBoardsSuite = (site) =>
  describe("an app's own board", () => {
    const rows = (page) => page.locator('tbody tr');

    beforeAll(() => {
      const names = [HEBREW, ARABIC, LONG, LONG, LONG];
      const scores = Array.from({ length: 60 }, (_, i) => [names[i] ?? `P${i + 1}`, 1001 + i]);
      const board = { id: 'maze', title: 'Maze [2] <b>', unit: 'ms', better: 'lower' };
      return site.createBoard(board, scores);
    });

    test('is found by its id, and marked as reported', async () => {
      const page = await site.open('/leaderboards/');
      await page.getByText('Scored by the server').waitFor();
      await page.getByRole('radio', { name: 'An app’s' }).check();
      for (const [id, answer] of [
        ['../x', 'an id has only letters'],
        ['mace', /no leaderboard called .mace./],
        [' Maze ', 'Reported by the app'],
      ]) {
        await page.getByLabel('Board id').fill(id);
        await page.keyboard.press('Enter');
        await page.getByText(answer).waitFor();
      }
      await texts(page.locator('h2')).toEqual(['Maze [2] <b>']);
      await texts(page.locator('thead th')).toContain('Time');
      expect(page.url()).toBe(`${site.url}/leaderboards/?board=maze`);
      await expectAccessible(page);
    });

    test("brings a player's row into view, and pages upward from it to the top", async () => {
      const viewport = { width: 390, height: 844 };
      const page = await site.open('/leaderboards/?board=maze&around=u53', { viewport });
      await texts(page.locator('tr[aria-current] th')).toEqual(['P53']);
      expect(await isInView(page.locator('tr[aria-current]'))).toBe(true);
      expect(await isInView(page.getByText('P53 is 53rd of 60.'))).toBe(true);

      const higher = page.getByRole('button', { name: 'Higher entries' });
      await higher.click();
      await eventually(() => rows(page).count()).toBe(45);
      expect(await isInView(page.getByText('P41'))).toBe(true);
      await higher.click();
      const ranks = Array.from({ length: 60 }, (_, i) => `${i + 1}`);
      await texts(page.locator('tbody td:first-child')).toEqual(ranks);
      expect(await higher.count()).toBe(0);

      await page.goto(`${site.url}/leaderboards/?board=maze&around=nobody`);
      await page.getByText('That player has no entry yet.').waitFor();
    });

    test('fills its frame on a dark page, and fits every row however long the names', async () => {
      // An emulated colour scheme would override the one that a frame takes from its host.
      const page = await site.newPage({ colorScheme: null });
      const frame = (query, width) =>
        `<iframe src="${site.url}/embed/maze?limit=5&${query}" width="${width}" height="310"></iframe>`;
      const frames = frame('period=day', 600) + frame('around=u3', 240) + frame('around=x', 360);
      await site.visitHost(page, `<meta name="color-scheme" content="dark">${frames}`);
      const [wide, narrow, stranger] = page.mainFrame().childFrames();
      for (const inside of [wide, narrow, stranger]) {
        await eventually(() => rows(inside).count()).toBe(5);
        const fit = await inside.locator('section').evaluate((section) => {
          const box = (selector) => section.querySelector(selector).getBoundingClientRect();
          return {
            lastRow: box('tbody tr:last-child').bottom <= box('footer').top + 1,
            footer: box('footer').bottom <= innerHeight,
            scores: box('td:last-child').right <= innerWidth,
            ground: [innerWidth - section.offsetWidth, innerHeight - section.offsetHeight],
            corners: getComputedStyle(section).borderRadius,
          };
        });
        const whole = { lastRow: true, footer: true, scores: true };
        expect(fit).toEqual({ ...whole, ground: [0, 0], corners: '0px' });
      }
      const ground = (box) => getComputedStyle(box).backgroundColor;
      expect(await wide.locator('section').evaluate(ground)).toBe('rgb(35, 31, 26)');
      await narrow.getByText('You are 3rd of 60.').waitFor();
      await stranger.getByText('You have no entry yet.').waitFor();
    });

    test('keeps a long title to one line in a frame, so that the last row is whole', async () => {
      await site.createBoard({ id: 'long', title: LONG }, [['Zoë', 1]]);
      const page = await site.open('/embed/long', { viewport: { width: 360, height: 114 + 36 } });
      await page.getByText('Zoë').waitFor();
      const hidden = (box) => [
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      ];
      for (const part of ['header', '.rows']) {
        expect(await page.locator(part).evaluate(hidden)).toEqual([0, 0]);
      }
    });

    test('keeps a right-to-left name before its score in the badge', async () => {
      const page = await site.open('/badge/maze.svg');
      const line = page.locator('text').last();
      expect(await leftOf(line, HEBREW)).toBeLessThan(await leftOf(line, '1.001'));
    });

    test('keeps the widest letters inside the badge', async () => {
      await site.createBoard({ id: 'wide', title: 'ǷѠ'.repeat(15) }, [['Ꙍ﷽Щ'.repeat(10), 1]]);
      const page = await site.open('/badge/wide.svg?v=2');
      const edges = await page.locator('svg').evaluate((svg) =>
        ['text', 'path', 'text + text', 'rect'].map((part) => {
          const { left, right } = svg.querySelector(part).getBoundingClientRect();
          return part.startsWith('text') ? [left, right] : right;
        }),
      );
      const inOrder = [0, ...edges.flat()];
      expect(inOrder).toEqual(inOrder.toSorted((a, b) => a - b));
    });

    test('in a right-to-left page keeps a minus before its number, and links to the same view', async () => {
      await site.createBoard({ id: 'debts', title: 'Debts' }, [[HEBREW, -46]]);
      const page = await site.newPage();
      await site.visitHost(
        page,
        `<script type="module" src="${site.url}/widget.js"></script><div dir="rtl">
        <tilewright-leaderboard board="debts" period="month" around="u1"></tilewright-leaderboard>`,
      );
      const [score, place] = [page.getByText('-46'), page.getByText('You are 1st of 1.')];
      expect(await leftOf(score, '-')).toBeLessThan(await leftOf(score, '46'));
      expect(await leftOf(place, 'You')).toBeLessThan(await leftOf(place, '.'));
      expect(await page.getByRole('link', { name: 'See all' }).getAttribute('href')).toBe(
        `${site.url}/leaderboards/?board=debts&period=month&around=u1`,
      );
    });

    test('in a dark frame shows a refusal in light letters', async () => {
      const page = await site.open('/embed/gone?theme=dark');
      const colours = await page.evaluate(() => {
        const { color, backgroundColor } = getComputedStyle(document.body);
        return [color, backgroundColor];
      });
      expect(colours).toEqual(['rgb(255, 255, 255)', 'rgb(35, 31, 26)']);
    });

    test.each([1, 5])('in an outage hides none of the %i scores of a frame', async (limit) => {
      const viewport = { width: 300, height: 114 + 36 * limit };
      const page = await site.open(`/embed/maze?limit=${limit}`, { viewport });
      await page.getByText(HEBREW).waitFor();
      await page.route('**/v1/leaderboards/*', (route) => route.fulfill({ status: 503 }));
      await page.locator('tilewright-leaderboard').evaluate((widget) => widget.refresh());
      const boxes = [rows(page).last(), page.getByText('out of date'), page.locator('footer')];
      const [row, warning, footer] = await Promise.all(boxes.map((each) => each.boundingBox()));
      expect(row.y + row.height).toBeLessThanOrEqual(warning.y + 1);
      expect(footer.y + footer.height).toBeLessThanOrEqual(viewport.height);
    });
  });
