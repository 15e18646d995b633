import { expect, test } from 'vitest';
import {
  compileLexicon,
  findWords,
  loadLexicon,
  openLexicon,
  rankTexts,
  readWordList,
  scoreText,
  searchWords,
  serializeLexicon,
} from '../../../src/library/index.ts';

const setOf = (letters, value = (_: string) => 1) => ({
  tiles: letters.map((letter) => ({ letter, value: value(letter), count: 2 })),
  blanks: 2,
});

test("tiles given in any order and case score a lexicon's words", async () => {
  const tileSet = setOf([...'zyxwvutsrqponmlkjihgfedcba'], (letter) => (letter === 'c' ? 50 : 1));
  const english = await loadLexicon();
  for (const rack of ['TAC', 'TACQQQQQ'])
    expect(searchWords(english, rack, { tileSet }).words[0]).toMatchObject({
      word: 'ACT',
      score: 52,
    });
  expect(() =>
    searchWords(english, 'TAC', { tileSet: setOf([...'ABCDEFGHIJKLMNOPQRSTUVWXY']) }),
  ).toThrow('they lack Z');
});

test('any alphabet works, with two-letter tiles whose letters have none of their own', async () => {
  const tileSet = setOf(['Д', 'А', 'QU', 'E', 'Ż'], (letter) => (letter === 'QU' ? 8 : 1));
  const lexicon = await openLexicon(
    await serializeLexicon(compileLexicon(['да', 'que', 'qe', 'że'], { tileSet })),
  );
  expect(findWords(lexicon, 'ад[qu]eż').sort()).toEqual(['QUE', 'ŻE', 'ДА']);
  expect(scoreText('que да', { tileSet }).score).toBe(11);
  expect(rankTexts(['que да'], { tileSet }).entries[0].score).toBe(11);
});

test('an accented letter that only a two-letter tile shows is kept, as Q is with QU', async () => {
  const tileSet = setOf(['A', 'D', 'Z', 'DŽ', 'ÁD'], (letter) => (letter.length > 1 ? 8 : 1));
  const words = ['zá', 'dža', 'ádz', 'áda', 'dà'];
  for (const list of [words, words.toReversed()]) {
    const lexicon = compileLexicon(list, { tileSet });
    expect(findWords(lexicon, '[dž][ÁD]adz').sort()).toEqual(['DA', 'DŽA', 'ÁDA', 'ÁDZ']);
  }
  expect(scoreText('dža', { tileSet }).score).toBe(9);
  const { folded } = await readWordList(words.join('\n'), { tileSet });
  expect(folded.examples).toEqual([{ line: 5, text: 'dà' }]);
});

test.each([
  [null, 'tileSet: expected a name, or'],
  [{ tiles: [], blanks: 2 }, 'tileSet: expected a name, or'],
  [{ ...setOf(['A']), blanks: 5 }, 'tileSet.blanks: must be a whole number from 0 to 4'],
  [setOf(['A', 'a']), 'A is there twice'],
  [setOf(['A', '?']), 'tileSet.tiles[1].letter: "?" is not one letter or two'],
  [setOf(['I', 'İ']), '"İ" is not supported'],
  [setOf(['ABC']), 'is not one letter or two'],
  [setOf(['A'], () => 101), 'tileSet.tiles[0].value: must be a whole number from 0 to 100'],
  [setOf([...'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÅÆØÑ']), 'at most 32 kinds of tile'],
])('%j is refused', (tileSet, message) => {
  expect(() => scoreText('a', { tileSet })).toThrow(message);
});
