import { type Lexicons, useLexicons } from '../shell/lexicons.tsx';
import { type Update, useUrlState } from '../shell/use-url-state.ts';

/** What every mode of the finder shares. */
export interface Settings extends Lexicons {
  lexicon: string;
  /** The name of the tile values that the URL asks for, if any. */
  values: string;
  /** Whether to list everyday words only. */
  common: boolean;
  /** Whether to list base forms only, in the modes that offer it. */
  base: boolean;
  update: Update<'lexicon' | 'tileSet' | 'common' | 'base'>;
}

export function useSettings(): Settings {
  const [state, update] = useUrlState({ lexicon: 'en', tileSet: '', common: '', base: '' });
  const lexicons = useLexicons(state.lexicon);
  const common = lexicons.marksCommon && state.common === 'true';
  const base = lexicons.marksBase && state.base === 'true';
  return { ...lexicons, lexicon: state.lexicon, values: state.tileSet, common, base, update };
}

/** A switch as a field of a query string. */
export const queryFlag = (isOn: boolean) => (isOn ? ('true' as const) : undefined);
