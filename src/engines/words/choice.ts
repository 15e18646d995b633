/** Which kinds of word a search keeps. Only the built-in English lexicons can tell them apart. */
import { assertKnowsCommon, BASE, DEFINED, type Lexicon } from '../lexicon/index.ts';
import { refusal } from './reasons.ts';

export interface ChoiceOptions {
  /** Only everyday words. */
  common?: boolean;
  /** Only base forms: no plural, and no form of a verb or an adjective. */
  base?: boolean;
  /** Only words that have a meaning. */
  defined?: boolean;
}

export interface Choice {
  onlyCommon: boolean;
  /** A word must have all of these bits of its traits. */
  traits: number;
}

export const choiceOf = ({ common = false, base, defined }: ChoiceOptions): Choice => ({
  onlyCommon: common,
  traits: (base ? BASE : 0) | (defined ? DEFINED : 0),
});

export function assertCanChoose(lexicon: Lexicon, options: ChoiceOptions, isByUse = false): void {
  assertKnowsCommon(lexicon, options);
  const field = options.base ? 'base' : options.defined ? 'defined' : isByUse && 'sort';
  if (field && !lexicon.knowsTraits) throw refusal(field, 'no_word_traits');
}
