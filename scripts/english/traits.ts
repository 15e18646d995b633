/** Which English words are base forms, which have a meaning, and how often each is used. */
import { BASE, DEFINED, FREQUENCY } from '../../src/engines/lexicon/traits.ts';
import { correction, scowl } from './lists.ts';
import type { Entry } from './meanings.ts';

/** Each ending, with what a base form may have in its place. They judge the words that WordNet lacks. */
const ENDINGS = [
  's: ies:y ses:s xes:x zes:z ches:ch shes:sh oes:o ves:f ves:fe men:man',
  'ae:a i:us i:o a:um a:on ata:a es:is ices:ex ices:ix ides:is aux:au im: oth:ah ot:ah',
  'ed: ed:e ied:y cked:c ing: ing:e ying:ie cking:c ier:y iest:y est: est:e eth:e eth:',
].flatMap((rules) => rules.split(' ').map((rule) => rule.split(':')));
const DOUBLED = /^(.*(.))\2(ed|ing|est|es)$/;

/** SCOWL's sizes, the commonest words first. Each takes so many of the grades. */
const SIZES = [10, 20, 35, 40, 50];
const GRADES_A_SIZE = 12;
/** WordNet counts only base forms. A form is taken to be met this much less often. */
const FORM_SHARE = 1 / 4;
const FUNCTION_WORD = /preposition|pronoun|conjunction|determiner|article|modal|auxiliary/;

const sum = (uses: Entry['uses'] = {}) =>
  Object.values(uses).reduce((a = 0, b = 0) => a + b, 0) ?? 0;

/** Gives the function that works out a word's traits. For `families`, a meaning that has a label does not count. */
export function traitsBy(entries: ReadonlyMap<string, Entry>, everyday: ReadonlySet<string>) {
  const [bases, forms] = ['base-forms', 'inflections'].map((name) => new Set(correction(name)));
  const sizes = new Map(
    SIZES.toReversed().flatMap((size) => scowl(size).map((word) => [word, size])),
  );
  const linesOf = (word: string) => entries.get(word)?.lines ?? [];
  const basesOf = (word: string) =>
    linesOf(word).flatMap(([, , , base]) => (base ? base.toLowerCase() : []));

  /** An everyday word is a form of no rare one: BONUS is not from BONU. */
  const mayBeBaseOf = (word: string, base: string) =>
    base !== word && (everyday.has(word) ? everyday : entries).has(base);

  function looksInflected(word: string): boolean {
    if (word.endsWith('ss')) return false;
    if (word.endsWith('er')) return entries.has(`${word.slice(0, -1)}st`);
    const isByRule = ([ending, inBase]: string[]) =>
      word.endsWith(ending) && mayBeBaseOf(word, word.slice(0, -ending.length) + inBase);
    return ENDINGS.some(isByRule) || mayBeBaseOf(word, DOUBLED.exec(word)?.[1] ?? '');
  }

  function isBase(word: string): boolean {
    if (bases.has(word) || forms.has(word)) return bases.has(word);
    const lines = linesOf(word);
    if (lines.length === 0) return !looksInflected(word);
    if (lines.every(([, , , base]) => base)) return false;
    const from = basesOf(word).filter((base) => mayBeBaseOf(word, base));
    if (/(s|ed)$/.test(word))
      return from.length === 0 && !(word.endsWith('ed') && looksInflected(word));
    if (from.length === 0) return true;
    const { noun, verb } = entries.get(word)?.uses ?? {};
    // ROSE and SAW are words of their own, and BROKEN and BIGGER are not.
    return !word.endsWith('ing') && (noun ?? verb) !== undefined;
  }

  function frequencyOf(word: string): number {
    if (!everyday.has(word)) return 0;
    const size = SIZES.indexOf(sizes.get(word) ?? SIZES[SIZES.length - 1]);
    if (size === 0 && FUNCTION_WORD.test(linesOf(word)[0]?.[1] ?? '') && !word.endsWith('ing'))
      return FREQUENCY;
    const uses = basesOf(word).map((base) => FORM_SHARE * sum(entries.get(base)?.uses));
    const most = Math.max(sum(entries.get(word)?.uses), ...uses);
    const doublings = 32 - Math.clz32(Math.ceil(most));
    return 1 + GRADES_A_SIZE * (SIZES.length - 1 - size) + Math.min(doublings, GRADES_A_SIZE + 1);
  }

  function isDefined(word: string, families: boolean): boolean {
    const counts = ([, , , base, label]: Entry['lines'][number]) => !base && !(families && label);
    return linesOf(word).some((line) =>
      line[3]
        ? linesOf(line[3].toLowerCase()).some((other) => other[1] === line[1] && counts(other))
        : counts(line),
    );
  }

  return (word: string, { families }: { families: boolean }): number =>
    frequencyOf(word) | (isBase(word) ? BASE : 0) | (isDefined(word, families) ? DEFINED : 0);
}
