import { describe, expect, test } from 'vitest';
import { eventually, expectAccessible, texts } from './site.ts';
import { boardPath, button, cgp, expectInView, PHONE, see, shared, square } from './tabletop.ts';

export const boardSuite = (site) =>
  describe('the board page', () => {
    const open = (position, options = {}) => site.open(boardPath(position), options);
    const paste = (page, position) => page.getByLabel('The position as CGP').fill(position);

    test('ranks the moves of a typed position, previews one, plays it and takes it back', async () => {
      const page = await site.open('/board/');
      await button(page, 'Clear').click();
      await square(page, 'H8').click();
      await page.keyboard.type('almahs');
      await page.getByLabel('Your tiles').fill('a r f o a u s');
      const typed = cgp({ 8: '7ALMAHS2' }, 'ARFOAUS/ 0/0 0');
      await shared(page).toBe(typed);
      await see(page, '666 moves');

      await button(page, /7I AUFS/).click();
      await texts(page.locator('.proposed > span')).toEqual(['A', 'U', 'F', 'S']);
      await texts(page.locator('.proposal p')).toEqual(['AUFS 8 + AL 3 + UM 4 + FA 5 + SH 5 = 25']);
      await expectAccessible(page);

      await button(page, 'Play it').click();
      await shared(page).toBe(cgp({ 7: '8AUFS3', 8: '7ALMAHS2' }, 'AOR/ 25/0 0'));
      expect(await page.locator('.proposed').count()).toBe(0);
      await button(page, 'Undo').click();
      await shared(page).toBe(typed);
      await page.reload();
      await see(page, '666 moves');
    });

    test('a position gets the latest word list that suits its language', async () => {
      const page = await site.open('/board/?cgp=&lexicon=en-full');
      const list = page.getByLabel('Word list');
      for (const [language, name] of [
        ['french', 'fr'],
        ['english', 'en-full'],
      ]) {
        await paste(page, cgp({}, `TEA/ 0/0 0 ld ${language};`));
        await page.getByLabel('The position as CGP').blur();
        await eventually(() => list.inputValue()).toBe(name);
      }
    });

    test("plays by another game's squares and tiles, through Clear, Undo and a reload", async () => {
      const page = await open(cgp({}, 'CLUMP/ 0/0 0 bdn standard;'));
      const move = (name) => button(page, new RegExp(name));
      await page.getByLabel('Your tiles').fill('PLUMC');
      await page.getByLabel('Game').selectOption({ label: 'Words With Friends' });
      await shared(page).toBe(cgp({}, 'PLUMC/ 0/0 0 bdn words-with-friends;'));
      await texts(move('8D CLUMP')).toEqual(['8D CLUMP Keeps Score 32']);
      await texts(move('8G CLUMP')).toEqual(['8G CLUMP Keeps Score 16']);
      await page.getByLabel('D1, triple-word').waitFor();
      await texts(page.locator('.palette sub').nth(2)).toEqual(['4']);

      await move('Clear').click();
      await shared(page).toBe(cgp({}, '/ 0/0 0 bdn words-with-friends;'));
      await move('Undo').click();
      await move('Undo').click();
      await shared(page).toBe(cgp({}, 'CLUMP/ 0/0 0 bdn words-with-friends;'));
      await page.reload();
      await texts(move('8D CLUMP')).toEqual(['8D CLUMP Keeps Score 32']);

      await page.getByLabel('Game').selectOption('wordfeud');
      await page.getByLabel('A1, triple-letter').waitFor();
      await page.getByLabel('Word list').selectOption('fr');
      await page.getByText('tile values are known only for English').waitFor();
      await page.getByLabel('Game').selectOption('standard');
      await shared(page).toBe(cgp({}, 'CLUMP/ 0/0 0'));
    });

    test('turns, moves, erases and lays blanks from the keyboard, and refuses what does not fit', async () => {
      const page = await open('');
      await square(page, 'A1').click();
      await page.keyboard.type(' c?ax');
      for (const key of ['Backspace', 'ArrowRight', 't']) await page.keyboard.press(key);
      await shared(page).toBe(cgp({ 1: 'C14', 2: 'a14', 3: '1T13' }));
      await page.keyboard.type('7');
      await texts(page.getByRole('alert')).toEqual([
        'The board: "7" is not one of the English tiles',
      ]);
      await page.keyboard.type('ñ');
      await page.getByText('choose the Spanish word list').waitFor();

      await paste(page, cgp({}));
      await square(page, 'L1').click();
      await page.keyboard.type(' WORDS');
      await texts(page.getByRole('alert')).toEqual(['S would run off the board.']);
      await shared(page).toBe(cgp({ 1: '11WORD' }));
    });

    test('names the row of a broken position, a word list that stands in, and a tile too many', async () => {
      const page = await open(cgp({ 3: 'CAT' }));
      await texts(page.getByRole('alert')).toEqual([
        'The position, row 3: "CAT" has 3 squares, not 15',
      ]);
      await paste(page, cgp({ 8: '7ZA6' }, 'ZOO/ 0/0 0 lex NWL23;'));
      await see(page, 'Using Standard English in place of "NWL23"');
      await see(page, 'There are 2 Z tiles in play');
    });

    test('Erase and Backspace take the tile just laid, and typing goes on after a click on any tool', async () => {
      const page = await open(cgp({ 6: '7C7' }));
      await square(page, 'F6').click();
      for (const name of ['A', 'X', 'Erase']) await button(page, name).click();
      await shared(page).toBe(cgp({ 6: '5A1C7' }));
      await page.keyboard.type('x');
      await shared(page).toBe(cgp({ 6: '5AXC7' }));
      await page.keyboard.press('Backspace');
      await shared(page).toBe(cgp({ 6: '5A1C7' }));

      await square(page, 'H8').click();
      await button(page, 'Blank').click();
      await page.keyboard.type('a');
      await page.getByRole('radio', { name: 'Down' }).click();
      await page.keyboard.type('b');
      await button(page, 'C').click();
      await page.keyboard.type('d');
      await shared(page).toBe(cgp({ 6: '5A1C7', 8: '7aB6', 9: '8C6', 10: '8D6' }));
    });

    test('keeps the board and its Undo through another page, a reload and Clear', async () => {
      const page = await open('');
      await square(page, 'H8').click();
      await page.keyboard.type('cat');
      await square(page, 'H9').click();
      await page.keyboard.type('at');
      await button(page, 'Clear').click();
      await page.reload();
      await button(page, 'Undo').click();
      for (const name of ['Words', 'Board']) {
        await page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
      }
      await shared(page).toBe(cgp({ 8: '7CAT5', 9: '7AT6' }));
      await button(page, 'Undo').click();
      await shared(page).toBe(cgp({ 8: '7CAT5' }));
    });

    test('in Spanish, CH and LL are one tile, on the board and in the rack', async () => {
      const page = await site.open('/board/?cgp=&lexicon=es');
      await square(page, 'A1').click();
      await page.keyboard.type('[ch]ico');
      await shared(page).toBe(cgp({ 1: '[CH]ICO11' }));
      await button(page, 'Clear').click();
      await square(page, 'H8').click();
      await page.keyboard.type('chico');
      await page.getByLabel('Your tiles').pressSequentially('CH LL s');
      await shared(page).toBe(cgp({ 8: '7[CH]ICO4' }, '[CH][LL]S/ 0/0 0'));
      await button(page, /8H CHICOS/).waitFor();
    });

    test('a paste sets the language and its tiles, whatever was chosen, and Clear keeps it', async () => {
      const page = await open('');
      const list = page.getByLabel('Word list');
      await list.selectOption('en-common');
      await paste(page, cgp({}, 'OISEAUX/ 0/0 0 lex FRA20;'));
      await button(page, /8B OISEAUX/).waitFor();
      await see(page, 'Using French in place of "FRA20"');
      await button(page, 'Clear').click();
      await shared(page).toBe(cgp({}, '/ 0/0 0 lex FRA20;'));
      expect(await list.inputValue()).toBe('fr');
      await list.selectOption('en');
      await shared(page).toBe(cgp({}));

      await paste(page, cgp({}, '/ABC 12/30 0 ld spanish;'));
      for (const name of ['O', 'Blank', 'CH', 'O']) await button(page, name).click();
      await shared(page).toBe(cgp({ 8: '7O[ch]O5' }, '/ABC 12/30 0 ld spanish;'));
    });

    test('a paste with a typo stays to be corrected, and so does the board', async () => {
      const page = await open(cgp({ 8: '7CAT5' }));
      const field = page.getByLabel('The position as CGP');
      await field.fill(cgp({ 8: '7DOG6' }));
      await page.getByLabel('Your tiles').fill('s');
      await shared(page).toBe(cgp({ 8: '7CAT5' }, 'S/ 0/0 0'));
      await page.reload();
      await see(page, 'row 8: "7DOG6" has 16 squares');
      expect(await field.inputValue()).toBe(cgp({ 8: '7DOG6' }));
      await field.fill(cgp({ 8: '7DOG5' }));
      await page.getByLabel('H8, D').waitFor();
      expect(await page.getByRole('alert').count()).toBe(0);
    });

    test('one Undo takes back a whole rack, and Play it adds to the score', async () => {
      const page = await open(cgp({ 8: '7CAT5' }, '/ 10/20 2'));
      await page.getByLabel('Your tiles').pressSequentially('dogs');
      await button(page, 'Undo').click();
      await shared(page).toBe(cgp({ 8: '7CAT5' }, '/ 10/20 2'));
      await page.getByLabel('Your tiles').fill('s');
      await button(page, /8H CATS/).click();
      await button(page, 'Play it').click();
      await shared(page).toBe(cgp({ 8: '7CATS4' }, '/ 16/20 0'));
      await button(page, 'Swap sides').click();
      expect(await page.getByLabel('Their score').inputValue()).toBe('16');
    });

    test('letters go to the rack after Play it, Swap sides and Clear, until a square is chosen', async () => {
      const page = await open(cgp({ 8: '7CAT5' }, 'SQ/ 0/0 0'));
      await button(page, /8H CATS/).click();
      await button(page, 'Play it').click();
      await page.keyboard.type('ui');
      await shared(page).toBe(cgp({ 8: '7CATS4' }, 'QUI/ 6/0 0'));
      await square(page, 'H8').click();
      await button(page, 'Swap sides').click();
      await page.keyboard.type('dog');
      await shared(page).toBe(cgp({ 8: '7CATS4' }, 'DOG/QUI 0/6 0 oru; lm 8H.(CAT)S;'));
      await square(page, 'H8').click();
      await button(page, 'Clear').click();
      await page.keyboard.type('ox');
      await shared(page).toBe(cgp({}, 'OX/ 0/0 0'));
    });

    test('on a phone, a picked move is seen, and entry has large squares and tiles', async () => {
      const page = await site.open('/board/', PHONE);
      await expectInView(page, button(page, 'Clear'));
      const move = page.locator('.moves [aria-pressed]').nth(12);
      await move.tap();
      await expectInView(page, page.locator('.board'), move, button(page, 'Play it'));

      await square(page, 'B14').tap();
      expect(await page.locator('.proposed').count()).toBe(0);
      await expectInView(
        page,
        square(page, 'B14'),
        page.locator('.palette'),
        button(page, 'Erase'),
      );
      expect((await square(page, 'B14').boundingBox()).width).toBeGreaterThan(40);
      for (const name of 'PHONETICS') await button(page.locator('.palette'), name).tap();
      await expectInView(page, page.locator('.cursor'));
      await shared(page).toContain('/1PHONETICS5/');
    });

    test("takes Android's keys, which come as input events and name no key", async () => {
      const page = await open('', PHONE);
      await square(page, 'H8').tap();
      await button(page, 'Keyboard').tap();
      expect(await page.locator('.key-field:focus').getAttribute('inputmode')).toBe('text');
      const device = await page.context().newCDPSession(page);
      for (const text of ['c', 'ca', 'cax', 'ca', 'cat']) {
        const [selectionStart, selectionEnd] = [text.length, text.length];
        await device.send('Input.imeSetComposition', { text, selectionStart, selectionEnd });
      }
      await device.send('Input.insertText', { text: 'cat' });
      await shared(page).toBe(cgp({ 8: '7CAT5' }));
      // This deletes from the field, with an input event of `deleteContentBackward` and no key.
      for (const left of ['7CA6', '7C7']) {
        await page.evaluate(`document.execCommand('delete')`);
        await shared(page).toBe(cgp({ 8: left }));
      }
    });

    test('keeps the position while the server is slow or failing', async () => {
      const page = await open(cgp({ 8: '7CAT5' }));
      const held = Promise.withResolvers();
      await page.route('**/v1/board/moves', (route) => held.resolve(route), { times: 1 });
      await page.getByLabel('Your tiles').fill('s');
      await see(page, 'Still waiting for the server');
      await (await held.promise).fulfill({ status: 503 });
      await button(page, 'Try again').click();
      await button(page, /8H CATS/).waitFor();
    });
  });
