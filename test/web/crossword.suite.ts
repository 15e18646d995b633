import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { findMoves, parseBoard } from '../../src/library/crossword.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { eventually, expectAccessible, failing, texts } from './site.ts';
import { button, expectInView, flick, PHONE, see, square } from './tabletop.ts';

export const crosswordSuite = (site) =>
  describe('the crossword game', () => {
    async function start(opponent, options = {}, choose = async (_page) => {}) {
      const page = await site.open('/crossword/', options);
      await page.getByRole('radio', { name: opponent }).check();
      await choose(page);
      await button(page, `Play ${opponent}`).click();
      await see(page, 'Your move');
      return page;
    }

    /** The game as its player sees it. */
    async function stored(page) {
      const { token } = JSON.parse(await page.evaluate(`localStorage['tilewright.player']`));
      const id = new URL(page.url()).searchParams.get('game');
      const headers = { Authorization: `Bearer ${token}` };
      return (await fetch(`${site.url}/v1/games/${id}`, { headers })).json();
    }

    const topPlay = async ({ lexicon, board, rack, preset }) =>
      findMoves(await loadLexicon(lexicon), parseBoard(board, { preset }), rack).moves[0];

    const answered = (page, { state }) =>
      page.locator('.history li').nth(state.moves.length).waitFor();

    const rackOf = (page) => page.getByRole('group', { name: 'Your tiles' });
    const nameOf = ({ row, column }) => `${String.fromCharCode(64 + column)}${row}`;
    const lettersOf = ({ tile }) => tile.replace(/[[\]]/g, '').toUpperCase();
    const isBlank = ({ tile }) => tile !== tile.toUpperCase();

    /** Moves the cursor with the arrows, and types the play. */
    async function type(page, { at, tiles }) {
      // An arrow brings the focus to the board from wherever it is.
      await page.keyboard.press('ArrowUp');
      const cursor = await page.locator('#cursor').textContent();
      const steps = [
        [tiles[0].column - (cursor.charCodeAt(0) - 64), 'ArrowLeft', 'ArrowRight'],
        [tiles[0].row - Number.parseInt(cursor.slice(1), 10), 'ArrowUp', 'ArrowDown'],
      ];
      for (const [count, back, on] of steps) {
        for (let i = 0; i < Math.abs(count); i++) await page.keyboard.press(count < 0 ? back : on);
      }
      if (/^\D/.test(at) !== cursor.endsWith('down')) await page.keyboard.press('Space');
      await page.keyboard.type(
        tiles.map((it) => (isBlank(it) ? '?' : '') + lettersOf(it)).join(''),
      );
    }

    /** Passes with keys alone. The dialog opens on Cancel. */
    async function pass(page) {
      await button(page, 'Pass').press('Enter');
      for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    }

    /** Some racks have no opening play, so a test that needs one passes until it has. */
    async function playable(page) {
      for (;;) {
        const game = await stored(page);
        const play = await topPlay(game.state);
        if (play) return { game, play };
        await pass(page);
        await answered(page, game);
      }
    }

    test('is played to the end from the keyboard, then ranked, saved, replayed and reviewed', {
      timeout: 180_000,
    }, async () => {
      const page = await start('Expert');
      for (let game = await stored(page); !game.finished; game = await stored(page)) {
        const play = await topPlay(game.state);
        if (play && game.version !== 1) {
          await type(page, play);
          await texts(page.locator('.turn-buttons .primary')).toEqual([`Play ${play.score}`]);
          await page.keyboard.press('Enter');
        } else await pass(page);
        await answered(page, game);
        if (game.version === 3)
          await page.goto(`${site.url}/crossword/`).then(() => see(page, 'Your move'));
      }

      const { state, playerName } = await stored(page);
      expect(state.moves[2]).toMatchObject({ side: 'player', pass: true });
      const margin = state.score - state.opponentScore;
      const verdict = `${margin > 0 ? 'You' : 'Expert'} won by ${Math.abs(margin)}`;
      await texts(page.locator('.result h2:focus')).toEqual([margin ? verdict : 'A draw']);
      await see(page, 'this game');
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name: 'Download GCG' }).click(),
      ]);
      expect(await readFile(await download.path(), 'utf8')).toBe(state.gcg);

      await page.locator('.result').getByRole('link', { name: 'Leaderboard' }).click();
      const signed = margin.toLocaleString('en', { signDisplay: 'exceptZero' });
      await texts(page.locator('tr[aria-current] strong')).toEqual([signed]);
      await page.getByRole('link', { name: `Replay ${playerName}’s game` }).click();
      const finalScores = [`${playerName} ${state.score}`, `Expert ${state.opponentScore}`];
      await page.getByRole('slider').press('End');
      await texts(page.locator('.seat')).toEqual(finalScores);
      await page.getByRole('link', { name: 'Review this game' }).click();
      await see(page, 'chance of winning:');
      await page.getByRole('slider').press('End');
      await texts(page.locator('.seat')).toEqual(finalScores);
      await see(page, `chance of winning: ${50 + 50 * Math.sign(margin)}%`);

      await site.visitHost(
        page,
        `<script type="module" src="${site.url}/widget.js"></script>
        <tilewright-leaderboard board="crossword"></tilewright-leaderboard>`,
      );
      await page.getByRole('link', { name: `${signed}, replay ${playerName}’s game` }).waitFor();
      expect(await (await fetch(`${site.url}/badge/crossword.svg`)).text()).toContain(playerName);
    });

    test('a pass or an exchange that would end the game says so', async () => {
      const nearlyOver = (page) =>
        page.route('**/v1/games{,/*}', async (route) => {
          const game = await (await route.fetch()).json();
          Object.assign(game.state ?? {}, { scorelessTurns: 5, idleTurnsLeft: 1 });
          await route.fulfill({ json: game });
        });
      const page = await start('Beginner', {}, nearlyOver);
      for (const move of ['Pass', 'Exchange']) {
        await button(page, move).click();
        await see(page, 'That makes 6 turns in a row with no score, so it ends the game.');
        await button(page, 'Cancel').click();
      }
    });

    test('on a phone, in Spanish: taps, a drag by touch, an exchange, a hint and resigning', async () => {
      const page = await start('Beginner', PHONE, async (lobby) => {
        await lobby.getByLabel('Board', { exact: true }).selectOption('wordfeud');
        await lobby.getByLabel('Word list').selectOption('es');
      });
      await expectInView(page, page.locator('.scoreboard'), page.locator('.turn-buttons'));
      const { game, play } = await playable(page);
      for (const [i, tile] of play.tiles.entries()) {
        const source = button(rackOf(page), isBlank(tile) ? 'blank' : lettersOf(tile)).first();
        const target = square(page, nameOf(tile));
        if (i < play.tiles.length - 1) await source.tap().then(() => target.tap());
        else await flick(page, source, target);
        if (isBlank(tile)) await button(page.getByRole('dialog'), lettersOf(tile)).click();
      }
      await button(page, `Play ${play.score}`).tap();
      await answered(page, game);

      const next = await stored(page);
      await button(page, 'Exchange').tap();
      for (const place of [0, 3]) await page.locator('.exchange button').nth(place).tap();
      await button(page, 'Exchange 2 tiles').tap();
      await answered(page, next);
      expect((await stored(page)).state.moves.at(-2)).toMatchObject({ exchanged: 2 });

      await button(page, 'Hint').tap();
      await button(page, 'Show hints').tap();
      await page.locator('.hints').waitFor();
      const { token } = JSON.parse(await page.evaluate(`localStorage['tilewright.player']`));
      const [best] = (await site.post(`/v1/games/${game.id}/hint`, undefined, token)).moves;
      await eventually(() => page.locator('.proposed').count()).toBe(best.tiles?.length ?? 0);
      await expectAccessible(page);

      const visitor = await site.open(`/crossword/?game=${game.id}`);
      await see(visitor, 'you can only look');
      expect(await visitor.locator('.rack, .unseen').count()).toBe(0);

      await button(page, 'Resign').tap();
      await button(page.getByRole('dialog'), 'Resign').tap();
      await see(page, 'You resigned');
    });

    test('drags with a mouse, and names a gap or a false word before anything is sent', async () => {
      const page = await start('Casual');
      // The page is shown a rack of the test's choosing, from which no move is sent.
      await page.route('**/v1/games/*', async (route) => {
        const json = await (await route.fetch()).json();
        await route.fulfill({ json: { ...json, state: { ...json.state, rack: 'AEEQTVZ' } } });
      });
      await page.reload();
      const sent = [];
      page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
      const tile = (name) => button(rackOf(page), name);
      await tile('Z').dragTo(tile('A'));
      await texts(rackOf(page).locator('.tile > span')).toEqual([...'ZAEEQTV']);
      await tile('Q').dragTo(square(page, 'H8'));
      await tile('V').dragTo(square(page, 'J8'));
      await see(page, 'There is a gap at I8.');
      await square(page, 'J8').dragTo(square(page, 'I8'));
      await see(page, 'QV is not in the word list.');
      await texts(page.locator('.move-score')).toEqual(['28']);
      await page.getByLabel('Type on the board').press('Enter');
      await square(page, 'I8').dragTo(rackOf(page));
      await texts(page.locator('.proposed > span')).toEqual(['Q']);
      await page.reload();
      await texts(page.locator('.proposed > span')).toEqual(['Q']);
      await texts(rackOf(page).locator('.tile > span')).toEqual([...'ZAEETV']);
      await button(page, 'Recall').click();
      await button(page, 'Shuffle').click();
      const shuffled = await rackOf(page).locator('.tile > span').allTextContents();
      expect(shuffled.sort().join('')).toBe('AEEQTVZ');
      expect(sent).toEqual([]);
    });

    test('"Try again" sends no play that has been taken off the board', async () => {
      const page = await start('Beginner');
      const { game, play } = await playable(page);
      await type(page, play);
      await failing(page, '**/moves', () => page.keyboard.press('Enter'));
      await button(page, 'Recall').click();
      await Promise.all([page.waitForResponse('**/v1/games/*'), button(page, 'Try again').click()]);
      expect((await stored(page)).version).toBe(game.version);
      await type(page, play);
      await failing(page, '**/moves', () => page.keyboard.press('Enter'));
      await button(page, 'Try again').click();
      await answered(page, game);
      expect((await stored(page)).state.score).toBe(play.score);
    });

    test('loses no move to a slow or failing server, nor to a word list that does not load', async () => {
      const page = await start('Club', {}, (lobby) =>
        lobby.route('**/lexicon-*', (route) => route.abort()),
      );
      await see(page, 'The word list did not load');
      const { game, play } = await playable(page);
      const held = Promise.withResolvers();
      await page.route('**/moves', (route) => held.resolve(route), { times: 1 });
      await type(page, play);
      await page.keyboard.press('Enter');
      await see(page, 'Club is thinking');
      await page.keyboard.press('Escape');
      await (await held.promise).fulfill({ status: 503, headers: { 'Retry-After': '60' } });
      await see(page, 'Nothing is lost');
      expect(await page.locator('.proposed').count()).toBe(play.tiles.length);
      await button(page, 'Try now').click();
      await answered(page, game);
      expect((await stored(page)).state.score).toBe(play.score);
    });
  });
