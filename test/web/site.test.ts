import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { analysisSuite } from './analysis.suite.ts';
import { boardSuite } from './board.suite.ts';

import { configuratorSuite } from './configurator.suite.ts';

import { consoleSuite } from './console.suite.ts';

import { crosswordSuite } from './crossword.suite.ts';
import { dialogsSuite } from './dialogs.suite.ts';
import { finderSuite } from './finder.suite.ts';
import { lateAnswersSuite } from './late-answers.suite.ts';
import { leaderboardsSuite } from './leaderboards.suite.ts';
import { meaningSuite } from './meaning.suite.ts';
import { ownBoardsSuite } from './own-boards.suite.ts';
import { playerSuite } from './player.suite.ts';
import { puzzlesSuite } from './puzzles.suite.ts';
import { referenceSuite } from './reference.suite.ts';
import { reviewSuite } from './review.suite.ts';
import { scorepadSuite } from './scorepad.suite.ts';
import { screenshotSuite } from './screenshot.suite.ts';
import { useSite } from './site.ts';
import { submitSuite } from './submit.suite.ts';
import { widgetSuite } from './widget.suite.ts';

// Starting workerd and Chromium costs more than most suites, so they share one of each.
describeInBrowser('the site', () => {
  const site = useSite();

  test.each([
    ['/', "'self' 'wasm-unsafe-eval'", "'self'"],
    ['/dashboard/', "'self' 'wasm-unsafe-eval'", "'self'"],
    ['/docs', "'self'", "'self' data:"],
  ])('%s answers under a strict policy', async (path, scripts, images) => {
    const response = await fetch(site.url + path, { redirect: 'manual' });
    expect(response.status).toBe(200);
    const policy = response.headers.get('Content-Security-Policy');
    expect(policy).toContain(`default-src 'none'; script-src ${scripts}; style-src 'self';`);
    expect(policy.match(/img-src [^;]*/g)).toEqual([`img-src ${images}`]);
    const page = await site.open(path);
    await page.locator('main > *').first().waitFor();
  });

  test('a page gets its title from its own file, and the rest of its head from the template', async () => {
    const html = await (await fetch(`${site.url}/yahtzee/`)).text();
    expect(html).toMatch(/^<!doctype html>\s*<html lang="en">\s*<head>\s*<meta charset="utf-8"/);
    expect(html).toContain('<title>Yahtzee · Tilewright</title>');
    expect(html).toContain('<meta name="description" content="Play Yahtzee');
  });

  test('other origins may read the OpenAPI document', async () => {
    const { headers } = await fetch(`${site.url}/openapi.json`);
    expect(headers.get('Access-Control-Allow-Origin')).toBe('*');
  });

  test('no text field lets a phone correct what is typed', async () => {
    const page = await site.newPage();
    const fields = page.locator('input:is([type=text], [type=search], :not([type])), textarea');
    const finder = ['tiles', 'crossword', 'wordle', 'bee', 'grid', 'judge'].map(
      (mode) => `?mode=${mode}`,
    );
    const others = ['board/', 'review/', 'scorepad/', 'leaderboards/?board=names', 'widget/'];
    for (const path of [...finder, ...others, 'dashboard/']) {
      await page.goto(`${site.url}/${path}`);
      await fields.first().waitFor({ state: 'attached' });
      const settings = await fields.evaluateAll((all) =>
        all.map((field) =>
          ['autocorrect', 'spellcheck', 'autocapitalize'].map((name) => field.getAttribute(name)),
        ),
      );
      for (const each of settings) {
        expect(each, path).toEqual(['off', 'false', expect.stringMatching(/^(off|none|words)$/)]);
      }
    }
  });

  finderSuite(site);
  puzzlesSuite(site);
  meaningSuite(site);
  dialogsSuite(site);
  lateAnswersSuite(site);
  boardSuite(site);
  screenshotSuite(site);
  analysisSuite(site);
  crosswordSuite(site);
  reviewSuite(site);
  scorepadSuite(site);
  leaderboardsSuite(site);
  configuratorSuite(site);
  referenceSuite(site);
  widgetSuite(site);
  submitSuite(site);
  ownBoardsSuite(site);
  consoleSuite(site);
  playerSuite(site);
});
