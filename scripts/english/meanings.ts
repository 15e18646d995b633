/** The meanings of our English words: our own short ones, WordNet's, and the base forms of inflections. */
import { createRequire } from 'node:module';
import { oneOf } from '../../src/engines/common/checks.ts';
import { type GlossaryLine, SENSE_LABELS } from '../../src/engines/lexicon/glossary.ts';
import { dataLines } from './lists.ts';
import { type Sense, sensesOf } from './wordnet.ts';

const require = createRequire(import.meta.url);

const SENSES_A_PART = 3;
/** A base form's meanings come first if it is met this many times as often as the word itself. */
const FORM_LEAD = 20;

/** Regular endings, each with what the base form has in its place. */
const ENDINGS = {
  noun: 's: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y',
  verb: 's: ies:y ses:s xes:x zes:z ches:ch shes:sh oes:o ied:y ed:e ed: ing:e ing:',
  adjective: 'er: est: er:e est:e ier:y iest:y',
};

/** By part of speech. The irregular forms are WordNet's own lists, which its npm package leaves out. */
const FORMS = Object.entries(ENDINGS).map(([part, rules]) => ({
  part,
  regular: rules.split(' ').map((rule) => rule.split(':')),
  irregular: require(`wink-lexicon/src/wn-${part}-exceptions.js`) as Record<
    string,
    string | undefined
  >,
}));

/** One syllable, ending in one vowel and one consonant. */
const DOUBLES = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
/** A form that doubles the verb's last letter, as BLOGGED does. WordNet lists only the older ones. */
const DOUBLED = /^(.*[^aeiou][aeiou]([bdgkmnprtv]))\2(ed|ing)$/;
/** Irregular verbs whose regular past would be another verb's. */
const STRONG_VERB = /^(sing|swing|spring|sting|ting|be|do|go|see)$/;

/** Our own lines, by word. */
export function shortMeanings(): Map<string, GlossaryLine[]> {
  const lines = dataLines('short-meanings').map((line): GlossaryLine => {
    const [word, part, text, label] = line.split('\t');
    const upper = word.toUpperCase();
    if (text.startsWith('=')) return [upper, part, '', text.slice(1).toUpperCase()];
    return lineOf(upper, {
      part,
      text,
      label: label ? oneOf(word, label, SENSE_LABELS) : undefined,
    });
  });
  return Map.groupBy(lines, ([word]) => word.toLowerCase());
}

const lineOf = (
  word: string,
  { part, text, label }: Omit<Sense, 'number' | 'uses'>,
): GlossaryLine => (label ? [word, part, text, '', label] : [word, part, text]);

/** The leading senses of each part of speech, the most used part first. A labelled sense takes no other's place. */
function chosen(senses: Sense[]): Sense[] {
  const isFit = ({ label }: Sense) => label === undefined;
  const uses = (group: Sense[]) => group.filter(isFit).reduce((sum, { uses }) => sum + uses, 0);
  return [...Map.groupBy(senses, ({ part }) => part).values()]
    .sort((a, b) => uses(b) - uses(a))
    .map((group) => group.sort((a, b) => a.number - b.number))
    .flatMap((group) => [
      ...group.filter(isFit).slice(0, SENSES_A_PART),
      ...group.slice(0, SENSES_A_PART).filter((sense) => !isFit(sense)),
    ]);
}

/** What the word could be a form of. */
function basesOf(word: string, forms: (typeof FORMS)[number]): string[] {
  const rules = forms.regular.filter((rule) => word.endsWith(rule[0]));
  const regular = rules.flatMap(([ending, replacement]) => {
    const stem = word.slice(0, -ending.length);
    // HOPING is not from HOP, which doubles its last letter; SINGED is not from SING, nor BOSS from BOS.
    const isMisread =
      ending === 's'
        ? stem.endsWith('s')
        : DOUBLES.test(stem) || (ending === 'ed' && STRONG_VERB.test(stem));
    return replacement !== '' || !isMisread ? stem + replacement : [];
  });
  const undoubled = forms.part === 'verb' ? (DOUBLED.exec(word)?.slice(1, 2) ?? []) : [];
  const listed = forms.irregular[word];
  // A word that is listed as its own base, such as BED, only looks inflected.
  return listed === word ? [] : [...new Set([...(listed ? [listed] : undoubled), ...regular])];
}

export interface Entry {
  lines: GlossaryLine[];
  /** By part of speech: how often WordNet's tagged text has the word itself. */
  uses: Record<string, number | undefined>;
}

/** By word, in lower case. */
export function entriesOf(words: readonly string[]): Map<string, Entry> {
  const everySense = sensesOf(new Set(words));
  const senses = new Map(Array.from(everySense, ([word, all]) => [word, chosen(all)]));
  const short = shortMeanings();
  /** How often the word's first sense of this part is met, or nothing if it has none. */
  const usesAs = (part: string, word: string) =>
    senses.get(word)?.find((sense) => sense.part === part)?.uses ??
    (short.get(word)?.some(([, each, text]) => each === part && text) ? 0 : undefined);
  const linesOf = (word: string) => {
    const upper = word.toUpperCase();
    const own = senses.get(word) ?? [];
    // Our own lines name their word's base forms, so that HIS is not taken for a plural of HI.
    const inherited = (short.has(word) ? [] : FORMS)
      .flatMap((forms) =>
        basesOf(word, forms).flatMap((base) => {
          const uses = usesAs(forms.part, base);
          return uses === undefined ? [] : { part: forms.part, base, uses };
        }),
      )
      .sort((a, b) => b.uses - a.uses);
    const lines = {
      own: own.map((sense) => lineOf(upper, sense)),
      inherited: inherited.map(
        ({ part, base }): GlossaryLine => [upper, part, '', base.toUpperCase()],
      ),
    };
    // SAW is first of all a form of SEE, and only then a tool.
    const isMostlyAForm = (inherited[0]?.uses ?? 0) > FORM_LEAD * (1 + (own[0]?.uses ?? 0));
    return [
      ...(short.get(word) ?? []),
      ...(isMostlyAForm ? [...lines.inherited, ...lines.own] : [...lines.own, ...lines.inherited]),
    ];
  };
  const usesOf = (word: string) => {
    const uses: Entry['uses'] = {};
    for (const sense of everySense.get(word) ?? [])
      uses[sense.part] = (uses[sense.part] ?? 0) + sense.uses;
    return uses;
  };
  return new Map(words.map((word) => [word, { lines: linesOf(word), uses: usesOf(word) }]));
}
