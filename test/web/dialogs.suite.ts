import { describe, expect, test } from 'vitest';
import { eventually, texts } from './site.ts';
import { button, PHONE, see } from './tabletop.ts';

/** Taps one place twice, with the times of a real double tap however slow the machine is. */
async function doubleTap(page, target) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [i, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: x + width / 2 + i, y: y + height / 2 }];
    await device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + i / 20 });
  }
}

export const dialogsSuite = (site) =>
  describe('dialogs', () => {
    const isClosed = (page) => eventually(() => page.locator('dialog').count()).toBe(0);
    const isOnPagesEntry = (page) => page.waitForFunction(() => history.state === null);

    test('Back closes one, and closing it any other way leaves no entry behind', async () => {
      const page = await site.open('/?mode=judge');
      await page.getByRole('radio', { name: 'My tiles' }).check();
      await page.getByLabel('Your tiles').fill('went');
      const address = `${site.url}/?rack=went`;
      await page.waitForURL(address);
      for (const close of [
        () => page.goBack(),
        () => page.keyboard.press('Escape'),
        () => button(page, 'Close').press('Enter'),
        () => page.reload(),
      ]) {
        await button(page.locator('.word-list'), 'WENT').press('Enter');
        await see(page, 'With a letter before');
        await close();
        await isClosed(page);
        await isOnPagesEntry(page);
        await eventually(() => page.url()).toBe(address);
      }
      await page.goBack();
      await eventually(() => page.url()).toBe(`${site.url}/?mode=judge`);
    });

    test('a change of address that is made in one outlasts it', async () => {
      const page = await site.open('/board/');
      await button(page, 'Use my own…').click();
      const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('zander\n') };
      await page.getByLabel('Word list file').setInputFiles(file);
      await see(page, 'has 1 word');
      await page.goBack();
      await isClosed(page);
      expect(new URL(page.url()).searchParams.get('lexicon')).toBe('~own');
      await page.goBack();
      expect(page.url()).toBe('about:blank');
    });

    test('Back closes the one that asks for a name', async () => {
      const page = await site.open('/yahtzee/');
      await button(page, 'Choose a name').click();
      await page.getByRole('dialog').waitFor();
      await page.goBack();
      await isClosed(page);
      expect(page.url()).toBe(`${site.url}/yahtzee/`);
    });

    test.each([
      ['tap', PHONE, doubleTap],
      ['click', { viewport: PHONE.viewport }, (_page, target) => target.dblclick()],
    ])('a double %s repeats on one control, and never works a new one', async (_, on, twice) => {
      const page = await site.open('/scorepad/', on);
      await button(page, /^Start/).press('Enter');
      // Their dialogs have points where the second tap lands.
      for (const name of ['Ones', '3 of a Kind', '4 of a Kind']) {
        await twice(page, button(page, new RegExp(`^Write ${name}`)));
        await page.getByRole('dialog', { name }).waitFor();
        await page.keyboard.press('Escape');
      }
      await texts(page.locator('.tip')).toEqual([expect.stringContaining('Tap in your dice')]);
      await page.getByRole('radio', { name: '1st roll' }).press('Space');
      // The fifth die puts "Roll all five again" where the keypad was.
      for (const face of [6, 1, 3]) await twice(page, button(page, `Add a ${face}`));
      await eventually(() =>
        page.locator('.tray button').evaluateAll((dice) => dice.map((it) => it.ariaLabel.at(-1))),
      ).toEqual([...'66113']);
    });
  });
