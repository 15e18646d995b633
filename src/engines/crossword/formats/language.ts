import { quote, type Warned, withWarnings } from '../../common/index.ts';
import { languageLabel, OTHER_LANGUAGES } from '../../tiles/index.ts';
import { refusal } from '../reasons.ts';

/** What a position or a record says of its words and its tiles, such as `CSW21` and `english`. */
export interface Language {
  lexicon?: string;
  tiles?: string;
}

/** For each built-in language: what other programs call its tiles, and its tournament lists. */
const LANGUAGES = [
  ['en', /^(en|english|(csw|nwl|twl|owl|otcwl|nswl|ospd|sowpods|ecwl|cel|wow)\d*x?)$/],
  ['fr', /^(fr|french|(fra|ods)\d*)$/],
  ['es', /^(es|spanish|(file|fise)\d*)$/],
] as const;

const builtInLanguageOf = (named: string) =>
  LANGUAGES.find(([, names]) => names.test(named.toLowerCase()))?.[0];

/** Whether a game may be in this language, such as `en` or `de`. Only the built-in languages are known by their lists' names. */
export function mayBeIn(language: string, { lexicon, tiles }: Language): boolean {
  const named = tiles ?? lexicon;
  const tileSet = tileSetNameOf({ tiles });
  if (tileSet) return tileSet === language;
  return named === undefined || builtInLanguageOf(named) === builtInLanguageOf(language);
}

/** The built-in tiles that a game names, such as `nl` for `dutch`. English gives none, as its tiles are the preset's. */
export const tileSetNameOf = ({ tiles = '' }: Language) =>
  OTHER_LANGUAGES.find((name) =>
    [name, languageLabel(name).toLowerCase()].includes(tiles.toLowerCase()),
  );

/** The lexicon, of those on offer, that stands in for the one that a position or record names. */
export function lexiconNameFor({ lexicon, tiles }: Language, offered: readonly string[]): string {
  const own = offered.find((name) => name === lexicon?.toLowerCase());
  const named = tiles ?? lexicon ?? 'en';
  const found = own ?? builtInLanguageOf(named);
  if (found) return found;
  throw refusal('lexicon', 'unknown_language', { found: named, offered });
}

/** The answer, saying so if the lexicon `used` stood in for a list that the game names. */
export function withStandIn<Answer extends Warned>(
  answer: Answer,
  { lexicon }: Language,
  used?: string,
): Answer & { lexicon?: string } {
  if (used === undefined || !lexicon || lexicon.toLowerCase() === used) return answer;
  const warning = `Using ${used} in place of ${quote(lexicon)}, so some words differ; \`dictionary\` takes that list.`;
  return withWarnings({ ...answer, lexicon: used }, [warning]);
}

export function languageOfCgp({ options }: { options: [string, string][] }): Language {
  const named = new Map(options);
  return { lexicon: named.get('lex'), tiles: named.get('ld') };
}
