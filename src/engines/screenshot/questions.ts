/** What the network is asked of each square, and the answers that it chooses among. */

/** The letters of every built-in tile set. */
export const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÅÆĄÇĆĘŁÑŃÓÖØŚÜŹŻ', 'CH', 'LL', 'RR'];

export const QUESTIONS = {
  /** `bare` is an empty square or an unmarked tile. `other` is no square at all, such as a button. */
  face: ['bare', 'other', '?', ...LETTERS],
  /** The small number on a tile. */
  value: ['none', ...Array.from({ length: 11 }, (_, value) => `${value}`)],
  /** A blank's letter may be ringed, boxed or in lower case. */
  style: ['plain', 'marked'],
  /** What an empty square's text, such as `DL` or `3W`, says it is, in a layout's marks. */
  label: ['.', 'd', 't', 'D', 'T'],
};

export type Question = keyof typeof QUESTIONS;
