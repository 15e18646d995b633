/** The games that can be chosen by name: each one's rules, squares, bonus and English tiles. */

import { oneOf } from '../../common/index.ts';
import { type Lexicon, scoringSet } from '../../lexicon/index.ts';
import {
  isEnglish,
  type TileSet,
  type TileSetOption,
  theTiles,
  tileSetNamed,
} from '../../tiles/index.ts';
import { type Layout, STANDARD_LAYOUT } from './layout.ts';
import { type Rules, STANDARD_RULES } from './rules.ts';

export const PRESETS = ['standard', 'words-with-friends', 'wordfeud'] as const;

export type Preset = (typeof PRESETS)[number];

export interface PresetOption {
  /** Sets the rules, the squares, the bonus and the tiles. A `layout` or a `tileSet` overrules its part. */
  preset?: Preset;
}

/** The rows down to the middle one are given, and mirrored below it. */
const mirrored = (bonus: number, top: string[]): Layout =>
  Object.freeze({ bonus, premiums: Object.freeze([...top, ...top.toReversed().slice(1)]) });

const LAYOUTS: Record<Preset, Layout> = {
  standard: STANDARD_LAYOUT,
  'words-with-friends': mirrored(35, [
    '...T..t.t..T...',
    '..d..D...D..d..',
    '.d..d.....d..d.',
    'T..t...D...t..T',
    '..d...d.d...d..',
    '.D...t...t...D.',
    't...d.....d...t',
    '...D.......D...',
  ]),
  wordfeud: mirrored(40, [
    't...T..d..T...t',
    '.d...t...t...d.',
    '..D...d.d...D..',
    '...t...D...t...',
    'T...D.d.d.D...T',
    '.t...t...t...t.',
    '..d.d.....d.d..',
    'd..D.......D..d',
  ]),
};

const RULES: Record<Preset, Rules> = {
  standard: STANDARD_RULES,
  'words-with-friends': {
    idleTurns: 'scoreless',
    idleLimit: 3,
    endsAtNil: false,
    outGain: 1,
    outLoss: 1,
    exchangeNeeds: 1,
  },
  wordfeud: { ...STANDARD_RULES, idleTurns: 'passes', idleLimit: 3, outGain: 1, outLoss: 1 },
};

/** Spanish players may exchange as long as the bag has a tile. */
const SPANISH_RULES: Rules = { ...STANDARD_RULES, exchangeNeeds: 1 };

export const rulesOf = ({ preset = 'standard' }: PresetOption, tileSet: TileSet): Rules =>
  preset === 'standard' && tileSet.name === 'es' ? SPANISH_RULES : RULES[preset];

export interface BoardOptions extends PresetOption {
  layout?: Layout;
}

/** Which game a board is for, and its squares. */
export interface BoardKind extends PresetOption {
  layout: Layout;
}

/** The standard preset is left unnamed. */
export function boardKindFrom(options: BoardOptions): BoardKind {
  const preset = oneOf('preset', options.preset ?? 'standard', PRESETS);
  const layout = options.layout ?? LAYOUTS[preset];
  return preset === 'standard' ? { layout } : { layout, preset };
}

/** The board as it is under a solver's `preset`, if that is not the one it was read with. */
export function underPreset<Board extends BoardKind>(
  board: Board,
  { preset }: PresetOption,
): Board {
  if (preset === undefined) return board;
  const { preset: own = 'standard', layout } = board;
  const isOwnLayout =
    `${layout.premiums}` !== `${LAYOUTS[own].premiums}` || layout.bonus !== LAYOUTS[own].bonus;
  return {
    ...board,
    preset: undefined,
    ...boardKindFrom({ preset, layout: isOwnLayout ? layout : undefined }),
  };
}

/** A preset's own tiles are English, so another language keeps its standard ones. */
export const tileSetUnder = (own: TileSet, preset: Preset = 'standard'): TileSet =>
  preset !== 'standard' && isEnglish(own) ? tileSetNamed(preset) : own;

/** The tiles to play a lexicon with under a preset. The presets' own are English. */
export function tilesUnder(lexicon: Lexicon, { preset }: PresetOption, options: TileSetOption) {
  const tileSet = scoringSet(lexicon, options);
  if (!preset || preset === 'standard' || options.tileSet) return { tileSet, warnings: [] };
  if (isEnglish(tileSet))
    return { tileSet: scoringSet(lexicon, { tileSet: preset }), warnings: [] };
  const warning = `This game's tile values are known only for English, so ${theTiles(tileSet.name)} were used.`;
  return { tileSet, warnings: [warning] };
}
