/** Tile sets, racks and the scores of words. Code outside this folder imports only from here. */

export { isPlayedPlain, setWith } from './accents.ts';
export { TILE_SLOTS } from './constants.ts';
export { digraphWarning, isDigraphWarning, withDigraphs, withDigraphWarning } from './digraphs.ts';
export { languageLabel, TILE_SET_LABELS, theTiles } from './labels.ts';
export { lettersOf, lettersOfWord, marksOf, readTile } from './notation.ts';
export { FLAG_BIT, lastTile, maskOfKinds, pack, type TileMask, withoutLast } from './packing.ts';
export { bareWord, strayIn, wordsIn } from './punctuation.ts';
export { BLANK_MARKS, parseRack, Rack } from './rack.ts';
export { TILES_REASONS } from './reasons.ts';
export { type Ranking, rankTexts, scoreText, type TextScore } from './score.ts';
export { inOrderOf, type TileData, type TileSetOption, tileSetFrom } from './tile-data.ts';
export { NO_TILE, type Tile, TileSet } from './tile-set.ts';
export {
  ENGLISH_SETS,
  isEnglish,
  languageOfSet,
  OTHER_LANGUAGES,
  TILE_SET_NAMES,
  type TileSetName,
  tileSetNamed,
} from './tile-sets.ts';
