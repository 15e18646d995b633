import { composed, counted, type Line, quote } from '../common/index.ts';
import { isPlayedPlain, setWith, type TileSet, theTiles } from '../tiles/index.ts';

export interface Folded {
  /** How many entries had a letter turned into its base letter. */
  count: number;
  examples: { line: number; text: string }[];
  /** A tile set that has those letters. */
  tileSet?: string;
}

const EXAMPLES = 3;
/** Another tile set is suggested only if more than this share of the accented words need it. */
const SUGGESTING_SHARE = 0.05;

/** Counts the words of a list that lose an accent to the tile set. */
export class FoldTally {
  readonly #tileSet: TileSet;
  readonly #folded: Folded = { count: 0, examples: [] };
  /** By another set's name: how many of the words have one of its own tiles. */
  readonly #votes = new Map<string, number>();
  /** How many words have accents that are all tiles of this set. */
  #kept = 0;

  constructor(tileSet: TileSet) {
    this.#tileSet = tileSet;
  }

  add({ number, text }: Line): void {
    if (!/[^\0-\x7f]/.test(text)) return;
    const lacked = [...composed(text.toUpperCase())].filter(
      (letter) => letter > 'Z' && !this.#tileSet.shows(letter),
    );
    if (lacked.length === 0) {
      this.#kept++;
      return;
    }
    if (this.#folded.count++ < EXAMPLES) this.#folded.examples.push({ line: number, text });
    const [other] = lacked.flatMap((it) =>
      isPlayedPlain(it, this.#tileSet) ? [] : (setWith(it) ?? []),
    );
    if (other) this.#votes.set(other, (this.#votes.get(other) ?? 0) + 1);
  }

  get folded(): Folded {
    const [tileSet, votes = 0] = [...this.#votes].sort((a, b) => b[1] - a[1])[0] ?? [];
    return votes > SUGGESTING_SHARE * (this.#folded.count + this.#kept)
      ? { ...this.#folded, tileSet }
      : this.#folded;
  }

  get warnings(): string[] {
    const { count, examples, tileSet } = this.folded;
    if (count === 0) return [];
    const such = examples.map(({ text }) => quote(text)).join(', ');
    const advice = tileSet ? ` To keep those letters, choose ${theTiles(tileSet)}.` : '';
    return [
      `Accents were folded in ${counted(count, 'word')}, as ${theTiles(this.#tileSet.name)} lack them: ${such}.${advice}`,
    ];
  }
}
