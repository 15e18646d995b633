/**
 * Many names hold a rude word by chance, as Harshit and DianaLee do. So most rude words count only
 * where they stand alone, or are joined to a word that shows what was meant.
 */
import { findRudeWords, type Span } from './rude-words.ts';

/** Spelt out in full, these are in next to no innocent word. */
const NEVER_BY_CHANCE =
  /^(f[u*]+c+k|nigg[ae3]|faggot|c[u*]nt|b[i1!]tch|be(a)?stiality|blowjob|handjob|bukkake|cuckold|deepthroat|dildo|doggystyle|ejaculat|fellatio|gangbang|hentai|jizz|masturba|orgasm|porno|testicle|vagina|whore)/i;

/** Words that make an insult of a rude word beside them, as in Big Dick. */
const CRUDE =
  'big|small|huge|fat|hot|stupid|dumb|dirty|ape|bull|horse|dip|jack|holy|my|your|you|suck|lick|kiss|eat|munch|head|face|hole|hat|bag|wad|wipe|stain|cheese|dump|slave|shot|lord|lover|star|hub';
/** A plural, or an ending such as that of "shitty", which may double the last letter. */
const ENDING = '(e?s|z|[gmpt]?(y|ies|ed|ers?|ing?))?';
const BEFORE = new RegExp(`^(${CRUDE}|mr|the|x)*$`, 'i');
const AFTER = new RegExp(`^${ENDING}((${CRUDE})${ENDING})*x*$`, 'i');
const HAS_CRUDE_WORD = new RegExp(`\\b(${CRUDE}|on|me)\\b`, 'i');

/** Real names that read as a rude word, or as one with an ending. Model-labelled. */
const REAL_NAME =
  /^(abb?o|annal|an+aly|bich|bol+ock|cocks|cocker|cum[mp]?(ing?|er)|dick(s|e?y|er|es|in)?|dyke[rs]?|f[aeo]ck(s|er)?|fag(er|in)|felcher|fu(ks)?|hooker|penister|r?annals|rappe|semmens|slut(t?er|z)|waddick|fucka(lo|r))$/i;

/** Phrases in which a rude word is innocent: a code, a bird, an honour or a full name. Model-labelled. */
const INNOCENT_PHRASE =
  /\b((player|guest|user|team|table|room) [a-z]\d+|(blue|coal|crested|marsh|willow) tit|cum laude|b[ií]ch m[yỹ]|mỹ bích|semen \p{L}+(ov|ev|enko|chuk))(?![\p{L}\d])/giu;

/** A run of letters, with the digits and signs that stand for letters. A capital starts a new one. */
const WORD = /[\p{Lu}\d@$*]+(?!\p{Ll})|[\p{Lu}@$]?[\p{Ll}\d@$*!]+|\p{L}/gu;

const withoutAccents = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');

export function isObscene(name: string): boolean {
  // Most names stop here, before any of the long regexes above has to be compiled.
  if (findRudeWords(withoutAccents(name)).length === 0) return false;
  const rest = name.replace(INNOCENT_PHRASE, ' ');
  const text = withoutAccents(HAS_CRUDE_WORD.test(rest) ? name : rest);
  const rudeWords = rudeWordsIn(text);
  const words = Array.from(text.matchAll(WORD), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
  const isCrude = HAS_CRUDE_WORD.test(
    words.map(({ start, end }) => text.slice(start, end)).join(' '),
  );
  // Another rude word beside one, or a number, hides nothing.
  const lettersBetween = (from: number, to: number) =>
    text
      .slice(from, to)
      .replace(/./gs, (char, i) =>
        rudeWords.some(({ start, end }) => start <= from + i && from + i < end) ? '' : char,
      )
      .replace(/\P{L}/gu, '');

  return rudeWords.some((rude) => {
    const { start } = words.findLast((word) => word.start <= rude.start) ?? rude;
    const { end } = words.find((word) => word.end >= rude.end) ?? rude;
    if (!isCrude && REAL_NAME.test(text.slice(start, end))) return false;
    if (NEVER_BY_CHANCE.test(text.slice(rude.start))) return true;
    return (
      BEFORE.test(lettersBetween(start, rude.start)) && AFTER.test(lettersBetween(rude.end, end))
    );
  });
}

function rudeWordsIn(text: string): Span[] {
  return findRudeWords(text).flatMap(({ word, ...match }) => {
    const found = text.slice(match.start, match.end);
    // 455 is a number, though it looks like three letters.
    if (!/\p{L}/u.test(found)) return [];
    // A pattern may take in a letter on either side.
    const offset = found.toLowerCase().indexOf(word);
    const start = match.start + Math.max(0, offset);
    return { start, end: start + (offset < 0 ? found : word).length };
  });
}
