import type { TileSet } from '../../engines/tiles/tile-set.ts';
import { TILE_SET_NAMES, tileSetNamed } from '../../engines/tiles/tile-sets.ts';
import { api, read } from './api.ts';
import { Select } from './controls.tsx';
import { useRequest } from './use-request.ts';

const DISPLAY_NAMES: Record<string, string> = {
  en: 'English',
  'en-full': 'English, unfiltered',
  fr: 'French',
  es: 'Spanish',
  de: 'German',
  contest: 'Contest',
};

/** The label of a lexicon or a tile set. An operator's own lexicon is shown by its name. */
export const displayName = (name: string) =>
  Object.hasOwn(DISPLAY_NAMES, name) ? DISPLAY_NAMES[name] : name;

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
  const options = props.names.map((name) => [name, displayName(name)] as const);
  return <Select label="Word list" options={options} {...props} />;
}
