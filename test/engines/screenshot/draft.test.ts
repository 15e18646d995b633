import { expect, test } from 'vitest';
import { compileLexicon } from '../../../src/engines/lexicon/lexicon.ts';
import { Draft } from '../../../src/engines/screenshot/draft.ts';

const lexicon = compileLexicon(['cot', 'to']);
const sure = (mark) => [
  { mark, score: 0 },
  { mark: 'Z', score: -20 },
];
const either = (first, second, lead = 1) => [
  { mark: first, score: 0 },
  { mark: second, score: -lead },
];

/** A board of 3 by 3 and then a rack. A `*` is the place that is unsure. */
const choicesOf = (marks, unsure = []) =>
  [...marks].map((mark) => (mark === '*' ? unsure : sure(mark === '.' ? '' : mark)));

test('a word settles a letter that looks like another', () => {
  const choices = choicesOf('...C*T...', either('Q', 'O'));
  expect(new Draft(choices, 3, new Map()).marks[4]).toBe('Q');
  const draft = new Draft(choices, 3, new Map(), lexicon);
  expect(draft.runs()).toEqual(['COT']);
  expect(draft.rivalsAt(4)).toEqual({ lead: 2, others: ['Q'] });
});

test('a clear tile stands though it makes a phony', () => {
  const draft = new Draft(choicesOf('...C*T...', either('Q', 'O', 10)), 3, new Map(), lexicon);
  expect(draft.runs()).toEqual(['CQT']);
});

test("the bag's counts settle a blank, and the rack's tiles count too", () => {
  const bag = new Map([['?', 2]]);
  const read = (rack) =>
    new Draft(choicesOf(`...c*T...${rack}`, either('o', 'O')), 3, bag).marks[4];
  expect([read('A'), read('?')]).toEqual(['o', 'O']);
});

test('clear tiles that the bag cannot hold are kept, and known as surplus', () => {
  const draft = new Draft(
    choicesOf('...QAQ...'),
    3,
    new Map([
      ['Q', 1],
      ['A', 9],
    ]),
  );
  expect([3, 4, 5].map((place) => draft.isSurplus(place))).toEqual([true, false, true]);
});

test('a faint tile with no neighbour is dropped, and a clear one is a stray', () => {
  expect(new Draft(choicesOf('*...OT...', either('I', '')), 3, new Map()).marks[0]).toBe('');
  const draft = new Draft(choicesOf('....OTI..AB'), 3, new Map());
  expect([draft.strays([]), draft.strays([7])]).toEqual([[6], []]);
});

test('a two-letter tile is one tile of a run', () => {
  const marks = ['', '', '', '', '[CH]', '', '', 'a', ''];
  expect(new Draft(marks.map(sure), 3, new Map()).runs()).toEqual(['[CH]A']);
});
