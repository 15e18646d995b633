import type { TileSetName } from '../engines/tiles/tile-sets.ts';

export interface LexiconSource {
  tileSet: TileSetName;
  description: string;
  /** The npm package that the words come from. */
  source: string;
  licence: string;
}

/** The lexicons that the build compiles. */
export const LEXICONS = {
  en: {
    tileSet: 'en',
    description: 'English, less about 800 words that the list removes as offensive',
    source: 'word-list',
    licence: 'MIT',
  },
  'en-full': {
    tileSet: 'en',
    description: 'English, unfiltered',
    source: 'an-array-of-english-words',
    licence: 'MIT',
  },
  fr: {
    tileSet: 'fr',
    description: 'French, with accents folded',
    source: 'an-array-of-french-words',
    licence: 'MIT',
  },
  es: {
    tileSet: 'es',
    description: 'Spanish, with CH, LL and RR as single tiles',
    source: 'an-array-of-spanish-words',
    licence: 'MIT',
  },
} as const satisfies Record<string, LexiconSource>;

export type LexiconName = keyof typeof LEXICONS;

export const lexiconFile = (name: string) => `lexicon-${name}.bin`;
export const strategyFile = (rules: string) => `yahtzee-${rules}.bin`;

/** What the build tells the Worker about itself, in `data/manifest.json`. */
export interface Manifest {
  /** A digest of the code and the data. */
  version: string;
  lexicons: (Omit<LexiconSource, 'tileSet'> & {
    name: string;
    tileSet: string;
    words: number;
    bytes: number;
  })[];
}
