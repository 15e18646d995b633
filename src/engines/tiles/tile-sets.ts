import { oneOf } from '../common/index.ts';
import { TileSet } from './tile-set.ts';

const A_TO_Z = 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z';
const ENGLISH_BAG = '9 2 2 4 12 2 3 2 9 1 1 4 2 6 8 2 1 6 4 6 4 2 2 1 2 1';

/** Each set's letters, their values, and how many of each are in the bag. Only a blank can play a letter that has none. */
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
  nl: [
    'A B C D  E F G H I J K L M  N O P  Q R S T U V W X Y Z',
    '1 3 5 2  1 4 3 4 1 4 3 3 3  1 1 3 10 2 2 2 4 4 5 8 8 4',
    '6 2 2 5 18 2 3 2 4 2 3 3 3 10 6 2  1 5 5 5 3 2 2 1 1 2',
  ],
  it: [
    ' A B C D  E F G H  I J K L M N  O P  Q R S T U V W X Y Z',
    ' 1 5 2 5  1 5 8 8  1 0 0 3 3 3  1 5 10 2 2 2 3 5 0 0 0 8',
    '14 3 6 3 11 3 2 2 12 0 0 5 5 5 15 3  1 6 6 6 5 3 0 0 0 2',
  ],
  pt: [
    ' A B C Ç D  E F G H  I J L M N  O P Q R S T U V X Z',
    ' 1 3 2 3 2  1 4 4 4  1 5 2 1 3  1 2 6 1 1 1 1 4 8 8',
    '14 3 4 2 5 11 2 2 2 10 2 5 6 4 10 4 1 6 8 5 7 2 1 1',
  ],
  sv: [
    'A B C D E F G H I J K L M N O P Q R S T U V W X Y Ü  Z Å Ä Æ Ö',
    '1 4 8 1 1 3 2 2 1 7 2 1 2 1 2 4 0 1 1 1 4 3 0 8 7 0 10 4 3 0 4',
    '8 2 1 5 7 2 3 2 5 1 3 5 3 6 5 2 0 8 8 8 3 2 0 1 1 0  1 2 2 0 2',
  ],
  da: [
    'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Æ Ø Å',
    '1 3 8 2 1 3 3 4 3 4 3 2 3 1 2 4 0 1 2 2 3 3 0 8 4 8 4 4 4',
    '7 4 2 5 9 3 3 2 4 2 4 5 3 6 5 2 0 6 5 5 3 3 0 1 2 1 2 2 2',
  ],
  no: [
    'A B  C D E F G H I J K L M N O P Q R S T U V W X Y Z Æ Ø Å',
    '1 4 10 1 1 2 2 3 1 4 2 1 2 1 2 4 0 1 1 1 4 4 8 0 6 0 6 5 4',
    '7 3  1 5 9 4 4 3 5 2 4 5 3 6 4 2 0 6 6 6 3 3 1 0 1 0 1 2 2',
  ],
  pl: [
    'A Ą B C Ć D E Ę F G H I J K L Ł M N Ń O Ó P R S Ś T U W Y Z Ź Ż',
    '1 5 3 2 6 2 1 5 5 3 3 1 3 2 2 3 2 1 7 1 5 2 1 1 5 2 3 1 2 1 9 5',
    '9 1 2 3 1 3 7 1 1 2 2 8 2 3 3 2 3 5 1 6 1 3 4 4 1 3 2 4 4 5 1 1',
  ],
  'words-with-friends': [
    'A B C D  E F G H I  J K L M N O P  Q R S T U V W X Y  Z',
    '1 4 4 2  1 4 3 3 1 10 5 2 4 2 1 4 10 1 1 1 2 5 4 8 3 10',
    '9 2 2 5 13 2 3 4 8  1 1 4 2 5 8 2  1 6 5 7 4 2 2 1 2  1',
  ],
  wordfeud: [
    ' A B C D  E F G H I  J K L M N O P  Q R S T U V W X Y  Z',
    ' 1 4 4 2  1 4 3 4 1 10 5 1 3 1 1 4 10 1 1 1 2 4 4 8 4 10',
    '10 2 2 5 12 2 3 3 9  1 1 4 2 6 7 2  1 6 5 7 4 2 2 1 2  1',
  ],
};

/** The sets that do not have two blanks. */
const BLANKS: Partial<Record<TileSetName, number>> = { pt: 3 };

export type TileSetName = keyof typeof TABLES;

export const TILE_SET_NAMES = Object.keys(TABLES) as [TileSetName, ...TileSetName[]];

/** Each is made on first use, so that a program builds only those that it needs. */
const made = new Map<TileSetName, TileSet>();

export function tileSetNamed(text = 'en'): TileSet {
  const name = oneOf('tileSet', text, TILE_SET_NAMES);
  const tileSet = made.get(name) ?? make(name);
  made.set(name, tileSet);
  return tileSet;
}

function make(name: TileSetName): TileSet {
  const [letters, values, counts] = TABLES[name].map((line) => line.trim().split(/ +/));
  return new TileSet({
    name,
    letters,
    values: values.map(Number),
    counts: counts.map(Number),
    blanks: BLANKS[name] ?? 2,
  });
}

/** The sets that English is played with. */
export const ENGLISH_SETS: readonly TileSetName[] = [
  'en',
  'words-with-friends',
  'wordfeud',
  'contest',
];

/** Each of the other sets is named for its language. */
export const OTHER_LANGUAGES = TILE_SET_NAMES.filter((name) => !ENGLISH_SETS.includes(name));

export const isEnglish = ({ name }: TileSet): boolean => ENGLISH_SETS.some((set) => set === name);

/** `en` for any English tiles, and else the name of the set. */
export const languageOfSet = (tileSet: TileSet): string =>
  isEnglish(tileSet) ? 'en' : tileSet.name;
