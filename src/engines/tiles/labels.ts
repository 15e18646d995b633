/** What people call the built-in tile sets. */
import type { TileSetName } from './tile-sets.ts';

export const TILE_SET_LABELS: Record<TileSetName, string> = {
  en: 'Standard',
  'words-with-friends': 'Words With Friends',
  wordfeud: 'Wordfeud',
  contest: 'Contest',
  fr: 'French',
  es: 'Spanish',
  de: 'German',
  nl: 'Dutch',
  it: 'Italian',
  pt: 'Portuguese',
  sv: 'Swedish',
  da: 'Danish',
  no: 'Norwegian',
  pl: 'Polish',
};

/** A set's label, where its language is meant: "English" for en. */
export function languageLabel(tileSet: string): string {
  const labels: Partial<Record<string, string>> = { ...TILE_SET_LABELS, en: 'English' };
  return labels[tileSet] ?? tileSet;
}

/** A set as a sentence names it: "the Spanish tiles" for es, and "the custom tiles" for a user's own. */
export const theTiles = (tileSet: string): string => `the ${languageLabel(tileSet)} tiles`;
