import { beforeAll, describe, expect, test } from 'vitest';
import { stepFrom } from '../../src/web/leaderboards/periods.ts';
import { eventually, expectAccessible, texts } from './site.ts';

export const leaderboardsSuite = (site) =>
  describe('the leaderboards', () => {
    const rows = (page) => page.locator('tbody tr');

    // More than a page of names, each worth more than "Al".
    beforeAll(() =>
      Promise.all(
        Array.from({ length: 27 }, async (_, i) => {
          const { token } = await site.post('/v1/players', { name: i ? `Max ${i}` : 'Jazz & Co' });
          await site.post('/v1/leaderboards/names', undefined, token);
        }),
      ),
    );

    test('pages through a board, enters a name and shows the entries around it', async () => {
      const page = await site.open('/leaderboards/?board=names');
      await eventually(() => rows(page).count()).toBe(25);
      await page.getByRole('button', { name: 'More entries' }).click();
      await eventually(() => rows(page).count()).toBe(27);

      await page.getByLabel('Your name').fill('Al');
      await page.getByRole('button', { name: 'Enter', exact: true }).click();
      const mine = page.locator('tr[aria-current]');
      await texts(mine).toEqual([expect.stringMatching(/^28 Al you 2 /)]);
      await page.getByText('You are 28th of 28.').waitFor();
      expect(await page.getByText('Jazz & Co').count()).toBe(0);
      await expectAccessible(page);
      await page.getByLabel('Around me').uncheck();
      await page.getByText('Jazz & Co').waitFor();
      await page.getByText('You are 28th of 28.').waitFor();
      await page.getByRole('radio', { name: 'Word Drop' }).check();
      await page.getByRole('radio', { name: 'Today' }).check();
      await page.getByText('You have no entry today.').waitFor();
    });

    test('shows a finished game with its mistakes and its replay', async () => {
      const { token } = await site.post('/v1/players', { name: 'Zoë' });
      let game = await site.post('/v1/games', { game: 'yahtzee' }, token);
      while (!game.finished) {
        const { card, dice, yahtzeeBonuses } = game.state;
        const { options } = await site.post('/v1/yahtzee/score', { card, dice, yahtzeeBonuses });
        const json = { version: game.version, move: { category: Object.keys(options)[0] } };
        game = await site.post(`/v1/games/${game.id}/moves`, json, token);
      }
      const page = await site.open('/leaderboards/?board=drop');
      await page.getByText('No entries yet').waitFor();
      await page.getByRole('radio', { name: 'Yahtzee' }).check();
      const row = new RegExp(`^1 Zoë \\d+\\.\\d given up ${game.state.totals.grand} `);
      await texts(rows(page)).toEqual([expect.stringMatching(row)]);
      const replay = await page.getByRole('link', { name: 'Replay' }).getAttribute('href');
      expect(replay).toBe(`/replay/?game=${game.id}`);
      await page.goBack();
      await page.getByText('No entries yet').waitFor();
    });

    test("chooses among the speed board's tasks, even from an unknown one", async () => {
      const page = await site.newPage();
      // The real board is whatever has been recorded, which may be nothing.
      await page.route('**/v1/leaderboards/speed?*', (route) => {
        const task = new URL(route.request().url()).searchParams.get('task') ?? 'first';
        const problem = {
          field: 'task',
          reason: 'not_one_of',
          values: { found: task },
          explanation: 'no',
        };
        if (task === 'third') return route.fulfill({ status: 400, json: problem });
        const entries = [
          { rank: 1, name: task, display: '1,230×', achievedAt: '2026-01-02T23:59Z' },
        ];
        return route.fulfill({ json: { board: 'speed', tasks: ['first', 'second'], entries } });
      });
      await page.goto(`${site.url}/leaderboards/?board=speed&task=third`);
      await page.getByText('Task: "third" is not one of the choices').waitFor();
      await page.getByLabel('Task').selectOption('second');
      await texts(rows(page)).toEqual(['1 second 1,230× 2 Jan 2026']);

      await page.goto(`${site.url}/widget/?board=speed&task=third`);
      await page.getByText('Task: choose one from the list').waitFor();
      await page.getByLabel('Task').selectOption('second');
      await texts(page.locator('.snippet')).toEqual([expect.stringContaining('task="second"')]);
    });

    test('shows nothing of the old board while a new one loads, or hangs', async () => {
      const page = await site.newPage();
      await page.clock.install();
      await page.goto(`${site.url}/leaderboards/?board=names`);
      await rows(page).first().waitFor();
      await page.route('**/v1/leaderboards/*', () => {});
      await page.getByRole('radio', { name: 'Yahtzee' }).check();
      await page.getByRole('heading', { name: 'Yahtzee' }).waitFor();
      expect(await rows(page).count()).toBe(0);
      await page.clock.runFor(16_000);
      await page.getByText('The server has not answered in time.').waitFor();
      await page.unrouteAll({ behavior: 'ignoreErrors' });
    });

    const see = (page, text) => page.getByText(text).waitFor();
    const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
    const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

    /** Lets `change` alter the server's answers, for boards that a test cannot make. */
    const alter = (page, change) =>
      page.route('**/v1/leaderboards/*', async (route) => {
        const answer = await (await fetch(route.request().url())).json();
        await route.fulfill({ json: { ...answer, ...change(answer) } });
      });

    test.each([
      ['day', -1, 'yesterday'],
      ['yesterday', -1, 'day:2020-02-29'],
      ['day:2020-02-29', 1, 'yesterday'],
      ['yesterday', 1, 'day'],
      ['day', 1, undefined],
      ['day:2020-03-02', 1, undefined],
      ['last-week', -1, 'week:2020-02-17'],
      ['week:2020-01-06', -1, 'week:2019-12-30'],
      ['last-week', 1, 'week'],
      ['last-month', -1, 'month:2020-01'],
      ['month:2019-12', 1, 'month:2020-01'],
      ['day:2999-01-01', -1, undefined],
      ['day:soon', -1, undefined],
      ['all', -1, undefined],
    ])('on Monday 2 March 2020, from %s a step of %i is to %s', (from, step, to) => {
      expect(stepFrom(from, step, Date.UTC(2020, 2, 2, 23, 59))).toBe(to);
    });

    test('steps through the past, and says what is wrong with a period', async () => {
      const page = await site.open('/leaderboards/?board=drop&period=month:2020-01');
      await see(page, 'No entries in this period.');
      await see(page, 'You have no entry in this period.');
      await press(page, 'Previous month');
      await texts(page.locator('.period-steps b')).toEqual(['Dec 2019']);
      expect(queryOf(page)).toEqual({ board: 'drop', period: 'month:2019-12' });
      await page.getByRole('radio', { name: 'This week' }).check();
      await see(page, 'First place is free.');
      expect(await page.getByRole('button', { name: 'Next week' }).isDisabled()).toBe(true);
      await press(page, 'Previous week');
      await texts(page.locator('.place, .empty')).toEqual([
        'You have no entry last week.',
        'No entries last week.',
      ]);

      await page.goto(`${site.url}/leaderboards/?board=names&period=week:2020-02-25`);
      await see(page, 'Period: a week is named by its Monday; use week:2020-02-24');
      expect(await page.locator('table, .place, [value=all]:checked').count()).toBe(0);
    });

    test('says that an old period lists only its best', async () => {
      const page = await site.newPage();
      await alter(page, () => ({ total: 3000, dropped: 2880 }));
      await page.goto(`${site.url}/leaderboards/?board=drop&period=day:2020-02-29&around=x`);
      await see(page, 'An old period keeps only its best: 120 of the 3,000 who took part.');
      await see(page, 'That player has no entry among the best.');
      await page.unrouteAll({ behavior: 'ignoreErrors' });
    });

    describe('of an app', () => {
      beforeAll(() =>
        site.createBoard({ id: 'golf', title: 'Golf', better: 'lower', decimals: 1 }, [
          ['שרה לוי', -4.5],
          ['Zoë', -2],
          ['Bo', 0],
          ['Zoltan', 1],
          ['Zoe', 3],
        ]),
      );
      const cells = (page) => page.locator('tbody :is(th, td:first-child)');

      test('ranks some players alone, finds a name, and centres on it', async () => {
        const page = await site.open('/leaderboards/?board=golf&players=u3,u5&around=u5');
        await texts(cells(page)).toEqual(['1', 'Bo', '2', 'Zoe']);
        await see(page, 'Zoe is 2nd of 2.');
        await press(page, 'Show everyone');
        await see(page, 'Zoe is 5th of 5.');
        await page.goBack();

        await page.getByLabel('Find a name').fill('zx');
        await see(page, 'No name here starts that way.');
        await page.getByLabel('Find a name').fill('zo');
        await page.reload();
        await texts(cells(page)).toEqual(['5', 'Zoe', '2', 'Zoë', '4', 'Zoltan']);
        await expectAccessible(page);
        await press(page, 'Zoltan');
        await see(page, 'Zoltan is 4th of 5.');
        await texts(page.locator('tr[aria-current]:focus th')).toEqual(['Zoltan']);
        expect(queryOf(page)).toEqual({ board: 'golf', around: 'u4' });

        await page.goto(`${site.url}/leaderboards/?board=golf&players=u3&around=u4`);
        await see(page, 'That player is not one of these players.');
      });

      test('shows decimals, with a minus sign first beside a right-to-left name', async () => {
        const page = await site.open('/leaderboards/?board=golf');
        const scores = page.locator('tbody strong');
        await texts(scores).toEqual(['-4.5', '-2.0', '0.0', '1.0', '3.0']);
        const lefts = await scores.first().evaluate(({ firstChild: text }) => {
          document.dir = 'rtl';
          return [0, 1].map((at) => {
            const range = new Range();
            range.setStart(text, at);
            range.setEnd(text, at + 1);
            return range.getBoundingClientRect().left;
          });
        });
        expect(lefts[0]).toBeLessThan(lefts[1]);
      });

      test('says what is ranked, and how far it can be trusted', async () => {
        const page = await site.newPage();
        let settings = {};
        await alter(page, () => settings);
        for (const [changes, said] of [
          [{}, /Reported by the app Each player’s lowest score\. The app sends .* not checked/],
          [
            { source: 'verified', format: 'time', scoring: 'first' },
            /Verified by replay Each player’s first time, with the shortest on top\. The server replayed/,
          ],
          [
            { source: 'players', better: 'higher', scoring: 'sum' },
            /Sent by players Each player’s scores added up, with the highest on top\. .* nobody checks/,
          ],
        ]) {
          settings = changes;
          await page.goto(`${site.url}/leaderboards/?board=golf`);
          await texts(page.locator('.about')).toEqual([expect.stringMatching(said)]);
        }
        await page.unrouteAll({ behavior: 'ignoreErrors' });
      });
    });
  });
