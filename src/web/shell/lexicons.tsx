import type { TileSet } from '../../engines/tiles/tile-set.ts';
import { TILE_SET_NAMES, tileSetNamed } from '../../engines/tiles/tile-sets.ts';
import { api, read } from './api.ts';
import { Select } from './controls.tsx';
import { useRequest } from './use-request.ts';

const LANGUAGES: Record<string, string> = {
  en: 'English',
  'en-full': 'English, unfiltered',
  fr: 'French',
  es: 'Spanish',
  de: 'German',
  contest: 'Contest',
};

/** A club's own list goes by its own name. */
export const languageOf = (name: string) =>
  Object.hasOwn(LANGUAGES, name) ? LANGUAGES[name] : name;

/** A name from the URL, if it is a tile set's. */
export const knownTileSet = (name?: string) => TILE_SET_NAMES.find((known) => known === name);

export interface Lexicons {
  names: string[];
  /** The chosen lexicon's tiles. */
  tileSet: TileSet;
}

export function useLexicons(chosen: string): Lexicons {
  const { data } = useRequest(() => read(api.v1.lexicons.$get({ query: {} })), []);
  const lexicons = data?.lexicons ?? [];
  // Until the list arrives, the lexicon's name is the best guess at its tile set's.
  const tileSet = lexicons.find(({ name }) => name === chosen)?.tileSet ?? chosen;
  return {
    names: [...new Set([...lexicons.map(({ name }) => name), chosen])],
    tileSet: tileSetNamed(knownTileSet(tileSet)),
  };
}

export function LexiconSelect(props: {
  names: string[];
  value: string;
  onValue(name: string): void;
}) {
  const options = props.names.map((name) => [name, languageOf(name)] as const);
  return <Select label="Word list" options={options} {...props} />;
}
