import { useEffect } from 'preact/hooks';
import { type TileSet, tileSetNamed } from '../../engines/tiles/index.ts';
import { api, read } from './api.ts';
import { Select } from './controls.tsx';
import { knownTileSet, TILE_SET_LABELS } from './tile-set-names.ts';
import { useRequest } from './use-request.ts';

const ENGLISH_LISTS = new Map([
  ['en', { label: 'Standard English', note: 'No slurs, but rare and rude words stay.' }],
  ['en-full', { label: 'Unfiltered English', note: 'Every word that we have, slurs included.' }],
  ['en-common', { label: 'Everyday English', note: 'Everyday words that suit a family game.' }],
]);

/** An operator's own lexicon is shown by its name, unless that is a language's. */
export function labelOf(name: string): string {
  const language = knownTileSet(name);
  return ENGLISH_LISTS.get(name)?.label ?? (language ? TILE_SET_LABELS[language] : name);
}

export interface Lexicons {
  names: string[];
  /** The chosen lexicon's tiles. */
  tileSet: TileSet;
  /** Whether the chosen lexicon tells everyday words from rare ones. */
  marksCommon: boolean;
  /** Whether it tells base forms from plurals and the like, as only the built-in English ones do. */
  marksBase: boolean;
  /** Any lexicon's tiles. */
  tileSetOf(name: string): TileSet;
}

export function useLexicons(chosen: string): Lexicons {
  const { data, failure, reload } = useRequest(() => read(api.v1.lexicons.$get({ query: {} })), []);
  // This request has no "Try again" of its own, so any click asks again.
  useEffect(() => {
    if (!failure) return;
    addEventListener('click', reload, { once: true });
    return () => removeEventListener('click', reload);
  }, [failure]);
  const lexicons = data?.lexicons ?? [];
  const listed = (wanted: string) => lexicons.find(({ name }) => name === wanted);
  // Until the list arrives, the lexicon's name is the best guess at the rest.
  const tileSetOf = (name: string) => tileSetNamed(knownTileSet(listed(name)?.tileSet ?? name));
  return {
    names: [...new Set([...lexicons.map(({ name }) => name), chosen])],
    tileSet: tileSetOf(chosen),
    marksCommon: listed(chosen)?.marksCommon ?? ENGLISH_LISTS.has(chosen),
    marksBase: ENGLISH_LISTS.has(chosen),
    tileSetOf,
  };
}

export function LexiconSelect(props: {
  names: string[];
  value: string;
  onValue(name: string): void;
}) {
  const options = props.names.map((name) => [name, labelOf(name)] as const);
  return <Select label="Word list" options={options} {...props} />;
}

/** What a word list holds, where its name cannot say it all. */
export function LexiconNote({ name }: { name: string }) {
  const note = ENGLISH_LISTS.get(name)?.note;
  return note ? <small class="muted lexicon-note">{note}</small> : null;
}
