import { describe, expect, test } from 'vitest';
import { eventually, expectAccessible, texts } from './site.ts';

export const puzzlesSuite = (site) =>
  describe("the finder's puzzles", () => {
    const words = (page) => page.locator('.word-list .word');

    test('a crossword takes spaces for empty squares, and Back returns to the tiles', async () => {
      const page = await site.open('/?rack=QI');
      await page.getByRole('radio', { name: 'Missing letters' }).check();
      await page.getByLabel('Your pattern').fill('c o._w??d');
      await texts(words(page)).toEqual(expect.arrayContaining(['CROSSWORD', 'CROSSWIND']));
      expect(await page.locator('.crossword .unknown').count()).toBe(5);
      await page.getByText('9 letters').waitFor();
      await page.getByLabel('Your pattern').fill('cat?');
      await texts(words(page)).toContain('CATS');
      await page.getByLabel('Base forms only').check();
      await texts(words(page)).not.toContain('CATS');
      await expectAccessible(page);
      await page.goBack();
      await texts(words(page)).toEqual(['QI']);
    });

    test('Wordle counts repeated letters, rates a won game after a reload, and names a contradiction', async () => {
      const page = await site.open('/?mode=wordle&common=true');
      const square = (row, place) =>
        page
          .getByRole('group', { name: `Guess ${row}` })
          .getByRole('button')
          .nth(place - 1);
      await page.getByLabel('Your guesses').click();
      await page.keyboard.type('speed\n');
      await square(1, 3).click();
      await square(1, 5).click();
      await page.keyboard.type('abidx');
      await page.keyboard.press('Backspace');
      await page.keyboard.type('e');
      for (const place of [1, 1, 4, 5]) await square(2, place).click();
      await square(2, 3).dblclick();
      await square(2, 2).dblclick();
      await page.getByRole('heading', { name: 'Solved in 2' }).waitFor();
      await page.reload();
      await texts(page.locator('.guess-costs tbody tr')).toEqual([
        expect.stringMatching(/^SPEED [\d,]{5} 0\.\d\d [A-Z]{5}$/),
        expect.stringMatching(/^ABIDE \d+ \d\.\d\d /),
      ]);
      expect(await square(1, 3).getAttribute('aria-label')).toBe('E, square 3: yellow, elsewhere');

      await square(1, 5).click();
      await texts(page.getByRole('alert')).toEqual([
        'E and D cannot both be green in square 5. Check the colours.',
      ]);
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Start again' }).click();
      await page.getByRole('heading', { name: 'Best first guess' }).waitFor();
    });

    test('Wordle plays a suggested guess, with the rules that the URL keeps', async () => {
      const page = await site.open('/?mode=wordle&length=4&guesses=bath&colours=-gg-');
      await texts(words(page)).toContain('DATE');
      expect(await words(page).allInnerTexts()).not.toContain('CATS');
      await page.getByLabel('Hard mode').check();
      await page.getByLabel('Rare words and plurals too').check();
      await texts(words(page)).toContain('CATS');
      await expectAccessible(page);
      const best = page.locator('.best-guess .primary');
      const word = (await best.innerText()).toLowerCase();
      expect(word).toMatch(/^.at.$/);
      await best.dblclick();
      await eventually(() => Object.fromEntries(new URL(page.url()).searchParams)).toMatchObject({
        guesses: `bath${word}`,
        hard: 'true',
        answers: 'all',
      });
    });

    test('a grid of letters is typed or pasted, and draws the path of the chosen word', async () => {
      const page = await site.open('/?mode=grid');
      const path = () => page.locator('.letter-path polyline').getAttribute('points');
      await page.getByLabel('Rows').selectOption('2');
      await page.getByLabel('Row 1, column 1').click();
      await page.keyboard.type('quix');
      await page.keyboard.press('Backspace');
      await page.keyboard.type('et');
      await page.getByRole('radio', { name: 'QUIET, 2 points' }).press('ArrowDown');
      await texts(page.locator('.chosen-word .word')).toEqual(['QUITE']);
      await page.reload();
      await eventually(path).toBe('1,1 2,1 2,2 1,2');
      await expectAccessible(page);

      await page.getByLabel('Row 1, column 1').evaluate((cell) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', 'C A T\nX X S\n');
        cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      });
      await page.getByRole('radio', { name: 'CAT, 1 point' }).check();
      await eventually(path).toBe('1,1 2,1 3,1');
      await page.getByRole('button', { name: 'CAT', exact: true }).click();
      await page.getByRole('dialog').waitFor();
    });

    test('in Spanish, every puzzle counts CH as two letters, and takes K and W', async () => {
      const page = await site.open('/?mode=wordle&lexicon=es&guesses=coche&colours=-gggg');
      await texts(words(page)).toContain('NOCHE');
      await page.getByLabel('Your guesses').click();
      await page.keyboard.type('kiwis');
      await page.getByRole('button', { name: 'W, square 3: grey' }).waitFor();
      await texts(words(page)).toContain('NOCHE');

      await page.getByRole('radio', { name: 'Missing letters' }).check();
      await page.getByLabel('Your pattern').pressSequentially('cal?e');
      await texts(words(page)).toContain('CALLE');
      await page.getByRole('radio', { name: 'Spelling Bee' }).check();
      await page.getByLabel('Centre letter').press('h');
      await page.getByLabel('The other six').pressSequentially('nocerk');
      await texts(words(page)).toContain('COCHE');
    });

    test('Spelling Bee lists its pangrams first, and no word twice', async () => {
      const page = await site.open('/?mode=bee&common=true');
      await page.getByLabel('Centre letter').press('g');
      await page.getByLabel('The other six').fill('wharn');
      await page.getByText('Type 1 more letter').waitFor();
      await page.getByLabel('The other six').fill('w d o r n i');
      await texts(page.locator('.word-list li').first()).toEqual([
        expect.stringMatching(/ pangram$/),
      ]);
      await page.getByLabel('Everyday words only').uncheck();
      await page.getByRole('button', { name: 'More words' }).click();
      const query = 'only=GWDORNI&include=G&minLength=4&limit=1000';
      const answer = await (await fetch(`${site.url}/v1/search?${query}`)).json();
      const all = answer.words.map(({ word }) => word);
      const pangrams = all.filter((word) => new Set(word).size === 7);
      await texts(words(page)).toEqual([...new Set([...pangrams, ...all])]);
      await eventually(() => page.locator('.starred').count()).toBe(pangrams.length);
      await expectAccessible(page);
    });

    test('the judge gives one verdict, and then each word its own', async () => {
      const page = await site.open('/?mode=judge&judge=pawn,emoji');
      await texts(page.locator('.ruling')).toEqual(['Yes: they are all words.']);
      await page.getByLabel('Words to judge').fill('qi, zen, za.');
      await texts(page.locator('.rulings li')).toEqual([
        'QI ✓ a word',
        'ZEN ✓ a word',
        'ZA ✓ a word',
      ]);
      await page.getByLabel('Words to judge').fill('pawn <b>zzz');
      await texts(page.locator('.ruling')).toEqual(['No: 1 of the 2 is not a word.']);
      await texts(page.locator('.rulings li')).toEqual(['PAWN ✓ a word', '<B>ZZZ ✕ not a word']);
      await page.getByText('which is not a letter').waitFor();
      await expectAccessible(page);
    });
  });
