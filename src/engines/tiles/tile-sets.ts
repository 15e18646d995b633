import { oneOf } from '../common/errors.ts';
import { TileSet } from './tile-set.ts';

const A_TO_Z = 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z';
const ENGLISH_BAG = '9 2 2 4 12 2 3 2 9 1 1 4 2 6 8 2 1 6 4 6 4 2 2 1 2 1';

/** Each set's letters, their values, and how many of each are in the bag beside two blanks. */
const TABLES = {
  en: [A_TO_Z, '1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10', ENGLISH_BAG],
  contest: [A_TO_Z, '1 4 2 1 2 2 4 9 10 5 1 1 2 2 4 3 6 7 1 2 8 2 10 1 2 5', ENGLISH_BAG],
  fr: [
    A_TO_Z,
    '1 3 3 2 1 4 2 4 1 8 10 1 2 1 1 3 8 1 1 1 1 4 10 10 10 10',
    '9 2 2 3 15 2 2 2 8 1 1 5 3 6 6 2 1 6 6 6 6 2 1 1 1 1',
  ],
  es: [
    ' A B C CH D  E F G H I J L LL M N Ñ O P Q R RR S T U V X Y  Z',
    ' 1 3 3  5 2  1 4 2 4 1 8 1  8 3 1 8 1 3 5 1  8 1 1 1 4 8 4 10',
    '12 2 4  1 5 12 1 2 2 6 1 4  1 2 5 1 9 2 1 5  1 6 4 5 1 1 1  1',
  ],
  de: [
    'A Ä B C D  E F G H I J K L M N O Ö P  Q R S T U Ü V W X  Y Z',
    '1 6 3 4 1  1 4 2 2 1 6 4 2 3 1 2 8 4 10 1 1 1 1 6 6 3 8 10 3',
    '5 1 2 2 4 15 2 3 4 6 1 2 3 4 9 3 1 1  1 6 7 6 6 1 1 1 1  1 1',
  ],
};

export type TileSetName = keyof typeof TABLES;

export const TILE_SET_NAMES = Object.keys(TABLES) as [TileSetName, ...TileSetName[]];

const TILE_SETS = Object.fromEntries(
  Object.entries(TABLES).map(([name, table]) => {
    const [letters, values, counts] = table.map((line) => line.trim().split(/ +/));
    const data = { name, letters, values: values.map(Number), counts: counts.map(Number) };
    return [name, new TileSet({ ...data, blanks: 2 })];
  }),
);

export function tileSetNamed(name = 'en'): TileSet {
  return TILE_SETS[oneOf('tileSet', name, TILE_SET_NAMES)];
}
