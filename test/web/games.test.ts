import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseGrid } from '../../src/engines/drop/grid.ts';
import { scoreDrop } from '../../src/engines/drop/score.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { parseName } from '../../src/server/players/names.ts';
import { exampleWith } from '../../src/web/drop/example.ts';
import { ANIMALS, MOODS } from '../../src/web/play/friendly-name.ts';
import { recoveryLink, tokenIn } from '../../src/web/play/recovery-link.ts';
import { afterRoll, heldFaces } from '../../src/web/yahtzee/tray.ts';
import { describeInBrowser, seriousAxeFindings } from '../support/browser.ts';
import { holds } from '../support/properties.ts';
import { eventually, expectAccessible, failing, texts, useSite } from './site.ts';

test('the server accepts every name that the page can make up', () => {
  for (const name of MOODS.flatMap((mood) => ANIMALS.map((animal) => `${mood} ${animal}`))) {
    expect(parseName(name)).toBe(name);
  }
});

test.each([
  ['en', 8],
  ['en-common', 6],
])('the picture of the rules shows what the engine would score with %s', async (name, points) => {
  const grid = parseGrid(['___B___', '___QU__', '_WORD__']);
  const shown = exampleWith(name).at(-1);
  const { score, words } = scoreDrop(await loadLexicon(name), grid, shown);
  expect([shown.score, score]).toEqual([points, points]);
  expect(new Set(shown.words)).toEqual(new Set(words));
});

test('the tray shows the dice that were rolled, and held ones stay where they lie', async () => {
  const five = (item) => fc.array(item, { minLength: 5, maxLength: 5 });
  const face = fc.integer({ min: 1, max: 6 });
  const tray = five(fc.record({ face, held: fc.boolean() }));
  await holds(
    fc.property(tray, tray, five(face), (before, otherTab, fresh) => {
      const kept = heldFaces(before);
      const dice = [...kept, ...fresh].slice(0, 5);
      const after = afterRoll(before, dice, kept);
      expect(after).toMatchObject(before.map((die) => (die.held ? die : { held: false })));
      for (const shown of [after, afterRoll(otherTab, dice, kept), afterRoll([], dice, kept)]) {
        expect(shown.map(({ face }) => face).sort()).toEqual(dice.toSorted());
        expect(heldFaces(shown).sort()).toEqual(kept.toSorted());
      }
    }),
  );
});

test('a recovery link keeps its token in the fragment, and survives what mail does to it', () => {
  const { hash, pathname, search } = new URL(recoveryLink('https://example.com', 'tw_0a'));
  expect(pathname + search).toBe('/player/');
  for (const fragment of [hash, `${hash}.`, `${hash})%20`, hash.replace('=', '%3D')]) {
    expect(tokenIn(fragment)).toBe('tw_0a');
  }
  for (const fragment of ['#rec', '#recover=', '#recover=é'])
    expect(tokenIn(fragment)).toBeUndefined();
});

describeInBrowser('the games', () => {
  const site = useSite();
  const WHOLE_GAME = { timeout: 180_000 };

  const button = (page, name) => page.getByRole('button', { name });
  const see = (page, text) => page.getByText(text).first().waitFor();
  const idOf = (page) => new URL(page.url()).searchParams.get('game');
  const get = async (path) => (await fetch(site.url + path)).json();
  const stored = (page) => get(`/v1/games/${idOf(page)}`);
  const playerOf = async (page) =>
    JSON.parse(await page.evaluate(`localStorage.getItem('tilewright.player')`));

  async function startYahtzee(options = {}) {
    const page = await site.open('/yahtzee/', options);
    await button(page, 'Roll the dice').click();
    await see(page, 'Roll 1 of 3');
    return page;
  }

  async function startDrop(opponent, options = {}) {
    const page = await site.open('/drop/', options);
    await page.getByRole('radio', { name: opponent }).check();
    await button(page, `Play ${opponent}`).click();
    await see(page, 'Your move');
    return page;
  }

  const PHONE = { viewport: { width: 360, height: 740 } };

  async function expectOnOneScreen(page, top, bottom) {
    const [first, last] = await Promise.all(
      [top, bottom].map((it) => page.locator(it).boundingBox()),
    );
    expect(last.y + last.height - first.y).toBeLessThan(PHONE.viewport.height);
  }

  async function expectRankShown(page, board) {
    const { id } = await playerOf(page);
    const { entries } = await get(`/v1/leaderboards/${board}`);
    const { rank } = entries.find(({ playerId }) => playerId === id);
    await texts(page.locator('.ranks a').last()).toEqual([`#${rank} All time this game`]);
    const link = page.locator('.result').getByRole('link', { name: 'Leaderboard' });
    expect(await link.getAttribute('href')).toBe(`/leaderboards/?board=${board}`);
  }

  describe('Word Drop', () => {
    const gridOn = (page) =>
      page
        .locator('.drop-grid tbody tr')
        .evaluateAll((rows) =>
          rows.map((row) => [...row.cells].map((cell) => cell.textContent || '_').join('')),
        );

    test(
      'is played to the end from the keyboard, then ranked and replayed',
      WHOLE_GAME,
      async () => {
        const page = await startDrop('Expert');
        for (let game = await stored(page); !game.finished; game = await stored(page)) {
          const { grid, hand } = game.state;
          expect(await gridOn(page)).toEqual(grid);
          const { letter, column } = await site.post('/v1/drop/move', { grid, hand });
          await page.keyboard.type(`${letter.toLowerCase()}${column}`);
          await page
            .locator('.log li')
            .nth(2 * game.version + 1)
            .waitFor();
          if (game.version === 9) await page.reload().then(() => see(page, 'Your move'));
        }

        const { state, hinted } = await stored(page);
        const margin = state.score - state.opponentScore;
        const verdict = `${margin > 0 ? 'You' : 'Expert'} won by ${Math.abs(margin)}`;
        await texts(page.locator('.result h2:focus')).toEqual([margin ? verdict : 'A draw']);
        await texts(page.locator('.total')).toEqual([`${state.score}`, `${state.opponentScore}`]);
        expect(hinted).toBe(false);
        await expectRankShown(page, 'drop');
        await expectAccessible(page);

        await page.getByRole('link', { name: 'Replay' }).click();
        await eventually(() => page.locator('.piece').count()).toBe(state.opening);
        const best = state.moves.toSorted((a, b) => b.score - a.score)[0];
        const step = state.moves.indexOf(best) + 1 - state.opening;
        await page.getByRole('slider').fill(`${step}`);
        const cells = best.words.flatMap(({ cells }) => cells.map((c) => `${c.row} ${c.column}`));
        await eventually(() => page.locator('.piece.highlighted').count()).toBe(
          new Set(cells).size,
        );
        await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
        await button(page, 'Copy link').click();
        await see(page, 'Copied');
        await page.goto(await page.evaluate('navigator.clipboard.readText()'));
        await texts(page.locator('.gain')).toEqual([`+${best.score}`]);
        await page.getByRole('slider').press('End');
        await eventually(() => gridOn(page)).toEqual(state.grid);
        await expectAccessible(page);
      },
    );

    test('has an easy game with everyday words, whose meanings open', WHOLE_GAME, async () => {
      const page = await site.open('/drop/');
      await texts(page.locator('.opponents b').first()).toEqual(['Easy']);
      await page.getByRole('radio', { name: 'Everyday words' }).check();
      await see(page, 'WORDS 4 + BUS 1 + SUB 1 = 6 points');
      await texts(page.locator('.gain')).toEqual(['+6']);
      await page.getByRole('radio', { name: 'Easy' }).check();
      await button(page, 'Play Easy').click();
      await see(page, 'Your move');
      const setup = { opponent: 'easy', lexicon: 'en-common', ranked: false };
      let game = await stored(page);
      expect(game.state).toMatchObject(setup);

      const { token } = await playerOf(page);
      async function playUntil(isDone) {
        while (!isDone()) {
          const { grid, hand, lexicon } = game.state;
          const { letter, column } = await site.post('/v1/drop/move', { grid, hand, lexicon });
          const move = { version: game.version, move: { letter, column } };
          game = await site.post(`/v1/games/${game.id}/moves`, move, token);
        }
        await page.reload();
      }
      async function openMeaning(selector) {
        const [request] = await Promise.all([
          page.waitForRequest('**/v1/words/*'),
          page.locator(selector).first().click(),
        ]);
        expect(request.url()).toContain('lexicon=en-common');
        await page.getByRole('dialog').getByText('Anagrams').waitFor();
      }

      await playUntil(() => game.state.score > 0);
      await see(page, 'Only words that suit a family game count');
      await openMeaning('.log .word');
      await page.keyboard.type(game.state.hand[0]);
      await page.evaluate('document.activeElement.blur()');
      await page.keyboard.type(game.state.hand[0]);
      await page.keyboard.press('Escape');
      expect(await page.locator('.hand :checked, .log [aria-pressed=true]').count()).toBe(0);

      await playUntil(() => game.finished);
      await openMeaning('.longest .word');
      await button(page, 'Close').click();
      await button(page, 'Play again').click();
      await see(page, 'Your move');
      expect((await stored(page)).state).toMatchObject({ ...setup, score: 0 });

      await page.goto(`${site.url}/replay/?game=${game.id}&step=99`);
      await see(page, 'against Easy, with everyday words');
      await openMeaning('.log .word');
    });

    test('warns before a hint, and drops the tile before the server answers', async () => {
      const page = await startDrop('Casual', { reducedMotion: 'no-preference' });
      await see(page, 'Asking marks this game as hinted');
      await button(page, 'Hint').click();
      await page.locator('.hint .pick').first().click();
      await see(page, 'This game is marked as hinted');
      const { promise: released, resolve: release } = Promise.withResolvers();
      await page.route('**/moves', (route) => released.then(() => route.continue()));
      await page.locator('.suggested').click();
      await see(page, 'Casual to move');
      expect(await page.locator('.piece').count()).toBe(1);
      release();
      await see(page, 'Your move');
      const { hinted, state } = await stored(page);
      expect(hinted).toBe(true);
      expect(await gridOn(page)).toEqual(state.grid);
      expect(await page.locator('.their-hand .tile').allInnerTexts()).toEqual([
        ...state.opponentHand,
      ]);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await expectAccessible(page);
    });

    test('lets the computer open, and explains a move that cannot be made', async () => {
      const page = await site.open('/drop/');
      await page.getByLabel('Let the computer go first').check();
      await expectAccessible(page);
      await button(page, 'Play Casual').click();
      await see(page, 'Casual dropped');
      await page.keyboard.type('4');
      await see(page, 'Pick one of your tiles first.');
      await page.keyboard.type('q4');
      await see(page, 'You dropped Q in column 4');
      await page.keyboard.type('q4');
      await see(page, 'Pick one of your tiles first.');
      await page.keyboard.type('q');
      await see(page, 'You have no Q left.');
      expect((await stored(page)).version).toBe(1);
    });

    test("plays a move that is typed during the computer's reply", async () => {
      const page = await startDrop('Greedy', { reducedMotion: 'no-preference' });
      const { promise: released, resolve: release } = Promise.withResolvers();
      await page.route('**/moves', (route) => released.then(() => route.continue()));
      await page.keyboard.type('q4z1');
      await see(page, 'Then Z drops in 1');
      release();
      await see(page, 'You dropped Z in column 1');
      expect((await stored(page)).version).toBe(2);
    });

    test('on a phone, shows the grid and its hints together', async () => {
      const page = await startDrop('Casual', PHONE);
      await button(page, 'Hint').click();
      await page.locator('.hint li').nth(2).waitFor();
      await expectOnOneScreen(page, '.drop-grid', '.hint li:last-child');
    });
  });

  describe('Yahtzee', () => {
    const dice = (page) => page.locator('.tray button');
    const faces = (page) =>
      dice(page).evaluateAll((all) => all.map((die) => die.querySelectorAll('circle').length));

    test('is played to the end, then reviewed, ranked and replayed', WHOLE_GAME, async () => {
      const page = await startYahtzee();
      for (let turn = 1; turn <= 13; turn++) {
        await see(page, `Turn ${turn} of 13`);
        const before = await faces(page);
        await page.keyboard.type('25r');
        await see(page, 'Roll 2 of 3');
        const after = await faces(page);
        expect([after[1], after[4]]).toEqual([before[1], before[4]]);
        const { state } = await stored(page);
        expect(after.toSorted()).toEqual(state.dice.toSorted());
        const previews = await page.locator('.scorecard button > b').allInnerTexts();
        expect(previews.map(Number)).toEqual(Object.values(state.options));
        await page.locator('.scorecard button').last().press('Enter');
      }

      await see(page, 'You scored');
      const { review } = (await stored(page)).state;
      await texts(page.locator('.result h2:focus')).toEqual([`You scored ${review.score}`]);
      const number = (text) => Number.parseFloat(text.replace('−', '-'));
      const parts = (await page.locator('.verdict dd').allInnerTexts()).map(number);
      [review.mean, review.luck, -review.mistakes].forEach((part, i) => {
        expect(Math.abs(parts[i] - part)).toBeLessThan(0.051);
      });
      const percent = number(await page.locator('.verdict strong').innerText());
      expect(Math.floor(percent)).toBe(Math.floor(review.betterThan * 100));
      await expectRankShown(page, 'yahtzee');
      await expectAccessible(page);

      const [worst] = review.decisions;
      await page.locator('.mistakes a').first().click();
      await see(page, `Turn ${worst.turn} of 13`);
      await see(page, `−${worst.played.loss.toFixed(1)} against the best`);
      await page.getByRole('slider').fill('25');
      await button(page, 'Play').click();
      await texts(page.locator('.grand strong')).toEqual([`Total ${review.score}`]);
      await see(page, '26/26');
      await expectAccessible(page);

      await page.goto(`${site.url}/yahtzee/`);
      await button(page, 'Roll the dice').waitFor();
      expect(await seriousAxeFindings(page)).toEqual([]);
    });

    test('spends one roll on a double click, however quick the server', async () => {
      const page = await startYahtzee();
      await button(page, 'Roll all five').click();
      await see(page, 'Roll 2 of 3');
      await button(page, 'Roll all five').dispatchEvent('click', { detail: 2 });
      await page.locator('.scorecard button').first().click();
      await see(page, 'Turn 2 of 13');
      expect((await stored(page)).state.turns[0].rolls).toHaveLength(2);
    });

    test('keeps held dice, and a coach that was switched off, across a reload', async () => {
      const page = await startYahtzee(PHONE);
      await page.getByLabel('Coach me').check();
      await page.locator('.coach li').nth(2).waitFor();
      await expectOnOneScreen(page, '.felt', '.scorecard ul:last-of-type');
      await page.getByLabel('Coach me').uncheck();
      await dice(page).nth(3).click();
      const before = await faces(page);
      await page.reload();
      await button(page, 'Roll the other 4').waitFor();
      expect(await faces(page)).toEqual(before);
      expect(await dice(page).nth(3).getAttribute('aria-pressed')).toBe('true');
      expect(await page.getByLabel('Coach me').isChecked()).toBe(false);
    });

    test('at 320 px, nothing spills out of a box of the card', async () => {
      const page = await startYahtzee({ viewport: { width: 320, height: 640 } });
      const spills = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
      expect(await page.locator('.scorecard .box, .scorecard .name').evaluateAll(spills)).toBe(0);
    });

    test('has a coach, who marks the game only once switched on', async () => {
      const page = await startYahtzee();
      await see(page, 'Using it marks this game as hinted');
      const { hinted, state } = await stored(page);
      expect(hinted).toBe(false);
      await page.getByLabel('Coach me').check();
      const advice = await site.post('/v1/yahtzee/advice', { dice: state.dice, rollsLeft: 2 });
      await see(page, `averages ${advice.expected.toFixed(1)}`);
      expect((await stored(page)).hinted).toBe(true);
      await expectAccessible(page);
      await page.locator('.coach li button').first().click();
      const [{ keep, category }] = advice.choices;
      if (keep) await page.locator('button.roll').click();
      await eventually(async () => (await stored(page)).version).toBe(1);
      const { keeps, turns } = (await stored(page)).state;
      expect([keeps[0]?.toSorted(), turns[0]?.category]).toEqual([keep, category]);
    });
  });

  describe('a second ranked game', () => {
    const WARNING = 'Starting a new game ends the ranking of the one that you have in progress.';
    const LOST = 'This game is no longer ranked, as you started another before its end.';
    const notes = (page) => texts(page.locator('.ranking-note'));

    /** Has the page's player start another game like this one, and then play this one out. */
    async function supersedeAndFinish(page, setup, moveIn) {
      const { token } = await playerOf(page);
      await site.post('/v1/games', setup, token);
      await page.reload();
      await notes(page).toEqual([LOST]);
      for (let game = await stored(page); !game.finished; ) {
        const json = { version: game.version, move: moveIn(game.state) };
        game = await site.post(`/v1/games/${game.id}/moves`, json, token);
      }
      await page.reload();
      // "Play again" would do the same to the newer game.
      await notes(page).toEqual([LOST, WARNING]);
      expect(await page.locator('.result :is(.outcome, .ranks)').count()).toBe(0);
      expect(await page.getByText(/get on the leaderboard/).count()).toBe(0);
    }

    test('of Yahtzee is warned of, and the first then shows no ranks', async () => {
      const page = await startYahtzee();
      await notes(page).toEqual([]);
      await button(page, 'New game').click();
      await notes(page).toEqual([WARNING]);
      await page.goBack();
      await supersedeAndFinish(page, { game: 'yahtzee' }, ({ options }) => ({
        category: Object.keys(options)[0],
      }));
    });

    test('of Word Drop is warned of only where both games are ranked', async () => {
      const page = await startDrop('Expert');
      const first = page.url();
      await button(page, 'New game').click();
      await notes(page).toEqual([WARNING]);
      await page.getByRole('radio', { name: 'Easy' }).check();
      await notes(page).toEqual([]);
      await button(page, 'Play Easy').click();
      await see(page, 'Your move');
      await notes(page).toEqual([]);
      await button(page, 'New game').click();
      await page.getByRole('radio', { name: 'Expert' }).check();
      await notes(page).toEqual([WARNING]);

      await page.goto(first);
      await supersedeAndFinish(page, { game: 'drop', opponent: 'expert' }, ({ grid, hand }) => ({
        letter: hand[0],
        column: grid[0].indexOf('_') + 1,
      }));
    });

    test('of the crossword is warned of until the first is discarded', async () => {
      const page = await site.open('/crossword/');
      await page.getByRole('radio', { name: 'Expert' }).check();
      await button(page, 'Play Expert').click();
      await see(page, 'Your move');
      const setup = { game: 'crossword', opponent: 'expert' };
      await supersedeAndFinish(page, setup, () => ({ resign: true }));
      await button(page, 'New game').click();
      await notes(page).toEqual([WARNING]);
      await button(page, 'Discard').click();
      await button(page, 'Discard it').click();
      await notes(page).toEqual([]);
    });
  });

  describe('recovery', () => {
    const MOVES = '**/moves';
    const refuse = (status, headers) => (route) =>
      route.fulfill({ status, headers, json: { detail: 'refused for the test' } });

    test('the last unfinished game resumes, and can be left and found again', async () => {
      const page = await startYahtzee();
      const id = idOf(page);
      await page.goto(`${site.url}/yahtzee/`);
      await see(page, 'Turn 1 of 13');
      expect(idOf(page)).toBe(id);
      await button(page, 'New game').click();
      await page.getByRole('link', { name: 'Carry on playing' }).click();
      await see(page, 'Turn 1 of 13');
      await page.goto(`${site.url}/drop/?game=${id}`);
      await page.waitForURL(`**/yahtzee/?game=${id}`);
    });

    test('starting a game leaves a way back to the one before', async () => {
      const page = await startYahtzee();
      const first = idOf(page);
      await button(page, 'New game').click();
      await button(page, 'Roll the dice').click();
      await see(page, 'You have another game in progress');
      await page.getByRole('link', { name: 'Carry on playing' }).click();
      await page.waitForURL(`**/yahtzee/?game=${first}`);
      await button(page, 'New game').click();
      await see(page, 'You have 2 games in progress');
    });

    test('a stale move is dropped, and the page catches up', async () => {
      const page = await startYahtzee();
      const { token } = await playerOf(page);
      const move = { version: 0, move: { category: 'chance' } };
      await site.post(`/v1/games/${idOf(page)}/moves`, move, token);
      await button(page, 'Roll all five').click();
      await see(page, 'had moved on elsewhere');
      await see(page, 'Turn 2 of 13');
      expect((await stored(page)).version).toBe(1);
    });

    test('a move whose answer is lost counts once', async () => {
      const page = await startDrop('Greedy');
      await page.route(MOVES, (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await page.keyboard.type('e4');
      await see(page, 'Are you offline?');
      await see(page, 'Greedy dropped');
      expect(await page.locator('.piece').count()).toBe(2);
      expect(await page.getByRole('alert').count()).toBe(0);
      expect((await stored(page)).version).toBe(1);
    });

    test('a 429 is waited out for as long as it asks, and a long 503 loses nothing', async () => {
      const page = await startYahtzee();
      await page.clock.install();
      await page.route(MOVES, refuse(429, { 'Retry-After': '60' }), { times: 1 });
      await button(page, 'Roll all five').click();
      await see(page, 'slow down');
      await page.clock.runFor(40_000);
      await see(page, /Trying again in (20|1\d) s/);
      expect((await stored(page)).version).toBe(0);
      await page.clock.runFor(20_000);
      await see(page, 'Roll 2 of 3');

      await page.route(MOVES, refuse(503, {}), { times: 5 });
      await button(page, 'Roll all five').click();
      for (let pause = 0; pause < 4; pause++) {
        await button(page, 'Try now').waitFor();
        await Promise.all([page.waitForResponse(MOVES), page.clock.runFor(1000 * 2 ** pause)]);
      }
      await button(page, 'Try again').click();
      await see(page, 'Roll 3 of 3');
      expect((await stored(page)).version).toBe(2);
    });

    const gamesOf = async (page) => {
      const headers = { Authorization: `Bearer ${(await playerOf(page)).token}` };
      return (await (await fetch(`${site.url}/v1/players/me/games`, { headers })).json()).games;
    };

    test('"Try again" rolls with the dice on show, and never rolls twice', async () => {
      const page = await startYahtzee();
      const die = (place) => page.locator('.tray button').nth(place);
      await failing(page, MOVES, () => button(page, 'Roll all five').click());
      await die(0).click();
      const face = await die(0).locator('circle').count();
      await button(page, 'Try again').click();
      await see(page, 'Roll 2 of 3');
      expect((await stored(page)).state.keeps).toEqual([[face]]);

      await failing(page, MOVES, () => button(page, 'Roll the other 4').click(), { arrives: true });
      await die(1).click();
      await button(page, 'Try again').click();
      await see(page, 'had arrived after all');
      await see(page, 'Roll 3 of 3');
      expect(await page.locator('.tray [aria-pressed=true]').count()).toBe(1);

      await failing(page, MOVES, () => page.locator('.scorecard button').last().click());
      await see(page, 'Chance is still to be filled');
      await button(page, 'Try again').click();
      await see(page, 'Turn 2 of 13');
      expect((await stored(page)).state.turns).toMatchObject([
        { keeps: [[face], [face]], category: 'chance' },
      ]);
    });

    test('"Try again" drops a tile only while that is the one on show', async () => {
      const page = await startDrop('Greedy');
      await failing(page, MOVES, () => page.keyboard.type('q4'));
      await see(page, 'Q is still to drop in column 4');
      await button(page, 'Try again').click();
      await see(page, 'You dropped Q in column 4');
      await failing(page, MOVES, () => page.keyboard.type('z1'));
      await page.keyboard.type('x');
      await Promise.all([page.waitForResponse('**/v1/games/*'), button(page, 'Try again').click()]);
      await see(page, 'Choose a column for X');
      expect((await stored(page)).version).toBe(1);
    });

    test('a start whose answers are lost makes one game, of the setup on show', async () => {
      const page = await site.open('/drop/');
      const lost = (path, act) => failing(page, path, act, { arrives: true });
      await lost('**/v1/players', () => button(page, 'Play Casual').click());
      await lost('**/v1/games', () => button(page, 'Try again').click());
      await page.reload();
      await lost('**/v1/games', () => button(page, 'Play Casual').click());
      expect(await gamesOf(page)).toHaveLength(1);
      await page.getByRole('radio', { name: 'Greedy' }).check();
      await button(page, 'Try again').click();
      await see(page, 'Your move');
      expect((await stored(page)).state.opponent).toBe('greedy');
      expect(await gamesOf(page)).toMatchObject([{ id: idOf(page) }]);
    });

    test('a lobby offers what the server has, says what has gone, and discards', async () => {
      const page = await startYahtzee();
      const { token } = await playerOf(page);
      const headers = { Authorization: `Bearer ${token}` };
      await fetch(`${site.url}/v1/games/${idOf(page)}`, { method: 'DELETE', headers });
      await site.post('/v1/games', { game: 'yahtzee' }, token);
      const other = await site.post('/v1/games', { game: 'drop', opponent: 'easy' }, token);
      await page.reload();
      await see(page, 'That game is gone');
      await see(page, 'You have a game in progress');

      const remember = (record) => localStorage.setItem('tilewright.unfinished.yahtzee', record);
      await page.evaluate(remember, '{"earlier":["expired"]}');
      await page.reload();
      await see(page, 'A game that you left has expired');
      await texts(page.locator('.games li b')).toEqual(['Yahtzee']);
      await button(page, 'Discard').click();
      await button(page, 'Keep it').click();
      expect(await gamesOf(page)).toHaveLength(2);
      await expectAccessible(page);
      await button(page, 'Discard').click();
      await failing(page, '**/v1/games/*', () => button(page, 'Discard it').click(), {
        arrives: true,
      });
      await button(page, 'Try again').click();
      await texts(page.locator(':focus')).toEqual(['The game has been discarded.']);
      expect(await page.locator('.games').count()).toBe(0);
      expect(await gamesOf(page)).toMatchObject([{ id: other.id }]);
    });

    test('a game that has expired is forgotten', async () => {
      const page = await site.open('/replay/?game=expired');
      await see(page, 'There is no such game');
      await page.evaluate(`localStorage.setItem('tilewright.unfinished.drop', '{"id":"expired"}')`);
      await page.goto(`${site.url}/drop/`);
      await see(page, 'That game is gone');
      await button(page, 'Play Casual').waitFor();
      expect(await page.evaluate('localStorage.length')).toBe(0);
    });

    test('a deleted player is replaced, in a game or before one', async () => {
      const page = await startYahtzee();
      async function deleteElsewhere() {
        const { id, token } = await playerOf(page);
        const headers = { Authorization: `Bearer ${token}` };
        await fetch(`${site.url}/v1/players/me`, { method: 'DELETE', headers });
        return id;
      }
      await deleteElsewhere();
      await button(page, 'Roll all five').click();
      await see(page, 'Your player has been deleted');
      await button(page, 'Roll the dice').click();
      await button(page, 'New game').click();
      const deleted = await deleteElsewhere();
      await button(page, 'Roll the dice').click();
      await see(page, 'Turn 1 of 13');
      expect((await stored(page)).playerId).not.toBe(deleted);
    });
  });

  test('a player renames themselves, is watched by name, and deletes everything', async () => {
    const name = '<b>Zoë</b> & r1';
    const page = await startYahtzee();
    const id = idOf(page);
    await button(page, 'Playing as').click();
    await page.getByLabel('Name', { exact: true }).fill('?!');
    await button(page, 'Save').click();
    await see(page, 'it needs a letter');
    expect(await seriousAxeFindings(page)).toEqual([]);
    await page.getByLabel('Name', { exact: true }).clear();
    await page.keyboard.type(`${name}\n`);
    await button(page, `Playing as ${name}`).waitFor();
    expect(await stored(page)).toMatchObject({ playerName: name, version: 0 });

    const onlooker = await site.open(`/yahtzee/?game=${id}`);
    await see(onlooker, `This is ${name}’s game`);
    expect(await onlooker.locator('.scorecard button, .roll').count()).toBe(0);

    await button(page, 'Playing as').click();
    await button(page, 'Delete my data').click();
    await page.evaluate(`localStorage.setItem('tilewright.unfinished.drop', '{"id":"other"}')`);
    const held = Promise.withResolvers();
    await page.route('**/players/me', held.resolve);
    await button(page, 'Delete everything').click();
    await button(page, 'Deleting…').waitFor();
    expect(await button(page, 'Cancel').isDisabled()).toBe(true);
    await (await held.promise).continue();
    await see(page, 'Your data has been deleted');
    await button(page, 'Roll the dice').waitFor();
    expect(await page.evaluate('localStorage.length')).toBe(0);
    expect((await get(`/v1/games/${id}`)).code).toBe('not_found');
  });
});
