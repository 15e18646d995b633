import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser, seriousAxeFindings } from '../support/browser.ts';
import { type Server, startServer } from '../support/server.ts';

export const OPERATOR_SECRET = 'the secret of the site tests';

/**
 * Playwright turns Chromium's interception on for a page's first route, and off after its last. A
 * request made at that moment can slip past the route, or hang. So one route stays from the start.
 * That turns the browser's cache off, and Playwright then answers CORS preflights itself. A test of
 * either asks for a page with `routes: false`.
 */
const keepIntercepting = (page) => page.context().route('never://', (route) => route.abort());

/** One server and one browser for a file. A test fails on any uncaught error or CSP violation. */
export function useSite() {
  let server: Server;
  let browser: Browser;
  let faults = [];

  // Someone else's site: another origin, with a strict policy of its own.
  let hostedHtml = '';
  const host = createServer((_request, response) => {
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.setHeader('Content-Security-Policy', `default-src ${server.url}; style-src 'none'`);
    response.end(`<!doctype html><html lang="en"><title>A club</title>
      <link rel="icon" href="${server.url}/favicon.svg">${hostedHtml}`);
  });

  beforeAll(async () => {
    [server, browser] = await Promise.all([
      startServer({ vars: { RATE_LIMIT: 'off', OPERATOR_SECRET } }),
      launchBrowser(),
      once(host.listen(0, '127.0.0.1'), 'listening'),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop(), host.close()]));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });

  async function newPage({ routes = true, ...options } = {}) {
    const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
    page.setDefaultTimeout(10_000);
    if (routes) await keepIntercepting(page);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    return page;
  }

  return {
    get url() {
      return server.url;
    },
    newPage,
    async open(path, options = {}) {
      const page = await newPage(options);
      await page.goto(server.url + path);
      return page;
    },
    visitHost(page, html) {
      hostedHtml = html;
      return page.goto(`http://127.0.0.1:${host.address().port}/`);
    },
    /** Makes an app's board, reports each `[name, score]` as players u1, u2…, and gives its key. */
    async createBoard(board, scores = []) {
      const { key } = await this.post('/v1/leaderboards', board, OPERATOR_SECRET);
      const report = ([name, score], i) =>
        this.post(`/v1/leaderboards/${board.id}/scores`, { player: `u${i + 1}`, name, score }, key);
      await Promise.all(scores.map(report));
      return key;
    },
    async post(path, body, token) {
      const response = await fetch(server.url + path, {
        method: 'POST',
        headers: {
          ...(body && { 'Content-Type': 'application/json' }),
          ...(token && { Authorization: `Bearer ${token}` }),
        },
        body: JSON.stringify(body),
      });
      const answer = await response.json();
      expect(response.ok, answer.detail).toBe(true);
      return answer;
    },
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 10_000 });

/** The text of each match, with its white space collapsed. */
export const texts = (locator) =>
  eventually(async () =>
    (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim()),
  );

/** No serious axe finding when wide and light, nor when dark on a phone, where nothing overflows. */
export async function expectAccessible(page) {
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await seriousAxeFindings(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
}

/** Does `act` while requests to `path` fail, until the page gives up. With `arrives`, only the answers are lost. */
export async function failing(page, path, act, { arrives = false } = {}) {
  const tried = Promise.withResolvers();
  await page.route(path, async (route) => {
    if (arrives) await route.fetch();
    tried.resolve();
    await route.fulfill({ status: 503, headers: { 'Retry-After': '0.001' } });
  });
  await act();
  await tried.promise;
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await page.unroute(path);
}
