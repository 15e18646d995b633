/** The main path through each page, in a second browser. Playwright cannot drive an unpatched Firefox. */
import { type Browser, launch, type Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, pathOf } from '../support/browser.ts';
import { drawn, pngOf } from '../support/screenshots.ts';
import { type Server, startServer } from '../support/server.ts';
import { eventually } from './site.ts';

/** Firefox would keep starting spare processes, which no test uses. */
const FEW_PROCESSES = { 'dom.ipc.processPrelaunch.enabled': false };

function mainPaths() {
  let server: Server;
  let browser: Browser;
  let page: Page;
  const faults = [];

  beforeAll(async () => {
    [server, browser] = await Promise.all([
      startServer({ vars: { RATE_LIMIT: 'off' } }),
      launch({
        browser: 'firefox',
        executablePath: pathOf('firefox'),
        extraPrefsFirefox: FEW_PROCESSES,
      }),
    ]);
    page = await browser.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  afterEach(() => expect(faults.splice(0)).toEqual([]));

  const open = (path) => page.goto(server.url + path);
  const click = (selector) => page.locator(selector).click();
  const press = (name) => click(`button::-p-text(${name})`);
  const textsOf = (selector) =>
    eventually(() => page.$$eval(selector, (all) => all.map((each) => each.textContent.trim())));
  const see = (text) =>
    eventually(() => page.$eval('main', (main) => main.textContent)).toContain(text);

  test('the finder answers as you type, and pages', async () => {
    await open('/?rack=');
    await page.type('.rack-input', 'cat');
    await textsOf('.word-list li').toEqual(['ACT 5', 'CAT 5', 'AT 2', 'TA 2']);
    await open('/?rack=TOINEM?');
    await press('More words');
    await textsOf('.word-list li').toHaveLength(276);
  });

  test('the board takes typed tiles, and plays a move', async () => {
    await open('/board/?cgp=');
    await click('[aria-label^="H8,"]');
    await page.keyboard.type('almahs', { delay: 50 });
    await page.type('.rack-input', 'arfoaus');
    await see('666 moves');
    await click('.moves button');
    await press('Play it');
    await eventually(
      async () => (await page.$$('.board .tile:not(.proposed)')).length,
    ).toBeGreaterThan(6);
    await click('.analysis .segments label:last-child input');
    await press('Simulate');
    await see('rollouts');
  });

  test('the board reads a screenshot that is dropped on it', async () => {
    const { picture, board } = await drawn(1, { turns: 12 });
    await open('/board/?cgp=');
    await page.evaluate(
      (base64) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], 'a.png'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      (await pngOf(picture)).toString('base64'),
    );
    await see('No square is in doubt');
    await textsOf('.board .tile > span').toEqual(
      board.squares
        .flat()
        .filter(Boolean)
        .map((mark) => mark.toUpperCase()),
    );
  });

  test('Word Drop is played by key and by click, and resumes', async () => {
    await open('/drop/');
    await click('.lobby button');
    await see('Your move');
    await page.keyboard.type('q4', { delay: 50 });
    await see('You dropped Q in column 4');
    await page.reload();
    await see('Your move');
    await click('.hint .ask button');
    await click('.hint li button');
    await click('.suggested');
    await textsOf('.piece').toHaveLength(4);
  });

  test('Yahtzee is played to its review, and is replayed and ranked', async () => {
    await open('/yahtzee/');
    await press('Roll the dice');
    for (let turn = 1; turn <= 13; turn++) {
      await see(`Turn ${turn} of 13`);
      await click('.scorecard button');
    }
    await see('You scored');
    await Promise.all([page.waitForNavigation(), click('a::-p-text(Replay)')]);
    await click('[aria-label="Next move"]');
    await see('Turn 1 of 13');
    await open('/leaderboards/');
    await textsOf('.standings tr[aria-current]').toHaveLength(1);
    await open('/embed/yahtzee');
    await textsOf('tilewright-leaderboard >>> tbody th').toHaveLength(1);
  }, 120_000);

  test('the API reference and the dashboard are drawn', async () => {
    await open('/docs');
    await see('Every word from a rack');
    await open('/dashboard/');
    await textsOf('canvas').not.toHaveLength(0);
  });
}

describeInBrowser('the site in Firefox', mainPaths, 'firefox');
