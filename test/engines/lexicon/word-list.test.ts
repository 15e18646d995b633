import { expect, test } from 'vitest';
import { findWords, readWordList } from '../../../src/library/index.ts';

const WORDS = ['ACT', 'CAT', 'DOG'];

test.each([
  ['plain', 'cat\ndog\nact'],
  ['any case, CRLF and a BOM', '\ufeffCat\r\n\r\n DOG \r\nact\r\n'],
  ['old Mac line ends', 'cat\rdog\ract\r'],
  ['a title', 'Club words, 2nd edition\n\nCAT\nDOG\nACT\n'],
  ['a title over definitions', 'Club words\ncat a pet\ndog a friend\nact to do\n'],
  ['a title in capitals over definitions', 'CLUB WORDS\nCAT a pet\nDOG a friend\nACT to do\n'],
  ['a title in lower case', 'our words\nact\ncat\ndog\n'],
  ['a definition on the first word alone', 'act to do\ncat\ndog\n'],
  ['a column name', 'Word\ncat\ndog\nact\n'],
  ['comments', '# ours\ncat # a pet\n// more\ndog\n; last\nact\n'],
  ['definitions', 'CAT\ta pet [n -S]\nDOG a friend, of sorts\nACT: to do\n'],
  ['a table', 'word,definition\ncat,a pet\ndog,a friend\nact,to do\n'],
  ['a quoted table', '"Word";"Score"\n"cat";5\n"dog";5\n"act";5\n'],
  ['a table under a title', 'sep=,\nOur list,\n,\nword,definition\ncat,a pet\ndog,pal\nact,do\n'],
  ['a table of single words', 'word,pos,kind\ncat,noun,pet\ndog,noun,pet\nact,verb,deed\n'],
  ['a Markdown table', '| word | meaning |\n|---|---|\n| cat | pet |\n| dog | pal |\n| act | do |'],
  ['a spelling dictionary', '3\ncat/SM\ndog/SM\nact/DGS\n'],
  ['one line with commas', 'cat, dog, act'],
  ['one line with spaces', 'CAT DOG ACT'],
  ['JSON, a word a line', JSON.stringify(['cat', 'dog', 'act'], null, 2)],
])('reads the same words from: %s', async (_, text) => {
  for (const source of [text, [...text]]) {
    const { lexicon } = await readWordList(source);
    expect(findWords(lexicon, 'CATDOG').sort()).toEqual(WORDS);
    expect(lexicon.size).toBe(WORDS.length);
  }
});

test.each([
  ['words\nbus\nsub\n', 3],
  ['score, word, tile', 3],
  ['AA a volcanic rock', 1],
])('%j has %i words', async (text, size) => {
  expect((await readWordList(text)).lexicon.size).toBe(size);
});

test('reports what it skipped, why, and where', async () => {
  const text = 'Mi lista\n# nota\nchico\nCHICO\nkilo\nch\naño doce meses\nabcdefghijlmnopq\nsol\n';
  const { lexicon, skipped } = await readWordList(text, { tileSet: 'es' });
  expect(lexicon.size).toBe(3);
  expect(Object.fromEntries(skipped.map((s) => [s.reason, s.examples[0].line]))).toEqual({
    title: 1,
    comment: 2,
    duplicate: 4,
    'no such tile': 5,
    'a lone tile': 6,
    definition: 7,
    'too long': 8,
  });
});

test('counts every skipped line of a long list, and quotes three', async () => {
  const { skipped } = await readWordList('cat\n'.repeat(200));
  const examples = [2, 3, 4].map((line) => ({ line, text: 'cat' }));
  expect(skipped).toEqual([{ reason: 'duplicate', count: 199, examples }]);
});

test.each([
  ['', 'it has no word that the en tiles can spell'],
  ['1\n2\n', 'it has no word that the en tiles can spell'],
  ['definition,word\na pet,cat\n', 'line 1: the words are in column 2'],
])('%j is refused: %s', async (text, cause) => {
  await expect(readWordList(text)).rejects.toThrow(cause);
});
