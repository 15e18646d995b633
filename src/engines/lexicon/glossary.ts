/**
 * Definitions as lines of UTF-8, sorted by word and searched where they lie. Tabs separate the fields:
 *
 *   WORD  part of speech  text               a meaning of the word itself
 *   WORD  part of speech  text        label  a meaning that does not suit a family
 *   WORD  part of speech        BASE         it is a form of another word, and has that one's meanings
 */

/** The reasons why a meaning may not suit a family. */
export const SENSE_LABELS = ['sexual', 'insulting', 'drug', 'vulgar'] as const;

export type SenseLabel = (typeof SENSE_LABELS)[number];

export interface Definition {
  /** Such as `noun`. Null if a word list did not say. */
  partOfSpeech: string | null;
  text: string;
  /** The word that this defines, if the one asked for is a form of it: GO for WENT. */
  baseForm?: string;
  /** Why it does not suit a family, if it does not. Such meanings come last. */
  label?: SenseLabel;
}

export type GlossaryLine = [
  word: string,
  partOfSpeech: string,
  text: string,
  baseForm?: string,
  label?: SenseLabel,
];

const NEWLINE = 10;
const decoder = new TextDecoder();

const definitionOf = ([, partOfSpeech, text, , label]: GlossaryLine): Definition => ({
  partOfSpeech: partOfSpeech || null,
  text,
  ...(label && { label }),
});

export class Glossary {
  /** @internal */
  readonly bytes: Uint8Array;

  /** @internal */
  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.bytes = bytes;
  }

  /** @internal A word's lines keep their order. No field may hold a tab or a line end. */
  static of(lines: readonly GlossaryLine[]): Glossary {
    const sorted = lines.toSorted(([a], [b]) => Number(a > b) - Number(a < b));
    return new Glossary(
      new TextEncoder().encode(sorted.map((line) => `${line.join('\t')}\n`).join('')),
    );
  }

  /** @internal The word must be in upper case. */
  define(word: string): Definition[] {
    const all = this.#linesOf(word).flatMap((line): Definition[] => {
      const [, partOfSpeech, , baseForm] = line;
      if (!baseForm) return [definitionOf(line)];
      return this.#linesOf(baseForm)
        .filter((other) => other[1] === partOfSpeech && !other[3])
        .map((other) => ({ ...definitionOf(other), baseForm }));
    });
    // Two spellings of a base form, such as AX and AXE, have the same meanings.
    const seen = new Set<string>();
    return all
      .filter(({ partOfSpeech, text }) => seen.size < seen.add(`${partOfSpeech} ${text}`).size)
      .sort((a, b) => Number('label' in a) - Number('label' in b));
  }

  #linesOf(word: string): GlossaryLine[] {
    let [low, high] = [0, this.bytes.length];
    while (low < high) {
      const { start, end, line } = this.#lineAround((low + high) >>> 1);
      if (line[0] < word) low = end;
      else high = start;
    }
    const lines: GlossaryLine[] = [];
    while (low < this.bytes.length) {
      const { end, line } = this.#lineAround(low);
      if (line[0] !== word) break;
      lines.push(line);
      low = end;
    }
    return lines;
  }

  #lineAround(at: number) {
    const { bytes } = this;
    const start = at === 0 ? 0 : bytes.lastIndexOf(NEWLINE, at - 1) + 1;
    const end = bytes.indexOf(NEWLINE, at) + 1 || bytes.length;
    const line = decoder.decode(bytes.subarray(start, end - 1)).split('\t') as GlossaryLine;
    return { start, end, line };
  }
}
