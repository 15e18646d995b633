/** Puts an error in the pages' own words, from its field, its reason and its values. */
import {
  type COMMON_REASONS,
  type Fault,
  grouped,
  type LIMIT_REASONS,
  printable,
  quote,
} from '../../engines/common/index.ts';
import type { CROSSWORD_REASONS } from '../../engines/crossword/index.ts';
import type { LEXICON_REASONS } from '../../engines/lexicon/index.ts';
import { type TILES_REASONS, theTiles } from '../../engines/tiles/index.ts';
import type { WORD_LIST_REASONS } from '../../engines/word-list/index.ts';

/** An `InputError`, or a problem document, whose `field` is null if no field is at fault. */
export type PageFault = Omit<Fault, 'field' | 'code'> & { field: string | null };

/** By a field's name in the API: its label on the pages. */
const LABELS: Record<string, string> = {
  rack: 'Your tiles',
  lexicon: 'Word list',
  tileSet: 'Tile values',
  startsWith: 'Starts with',
  endsWith: 'Ends with',
  contains: 'Contains',
  pattern: 'Pattern',
  include: 'Needed letters',
  exactly: 'Counted letters',
  exclude: 'Ruled-out letters',
  only: 'Allowed letters',
  notAt: 'Misplaced letters',
  common: 'Everyday words only',
  base: 'Base forms only',
  guesses: 'Your guesses',
  length: 'Word length',
  hard: 'Hard mode',
  answers: 'Possible answers',
  grid: 'The grid',
  preset: 'Game',
  words: 'Words to judge',
  minLength: 'Shortest',
  maxLength: 'Longest',
  letterMultipliers: 'Letter×',
  wordMultipliers: 'Word×',
  word: 'A word',
  texts: 'Names',
  of: 'Any number',
  name: 'Name',
  cgp: 'The position',
  board: 'The board',
  position: 'The position',
  gcg: 'The record',
  picture: 'The picture',
  limit: 'Entries',
  task: 'Task',
  period: 'Period',
};

export const MY_MOVE = 'My move';

/** The lists whose items a visitor counts, from 1. */
const ITEMS: Record<string, string> = {
  letterMultipliers: 'square',
  wordMultipliers: 'square',
  texts: 'name',
  words: 'word',
  guesses: 'guess',
};

/** Pages do not import the server, so the reasons of its that they reword are named here. */
type ServerReasons = {
  no_such_leaderboard(values: { id: string }): string;
  no_secret_set(): string;
  min_above_max(values: { max: number }): string;
  database_down(): string;
  database_quota_spent(): string;
  database_full(): string;
  daily_writes_spent(): string;
};

type Reasons = typeof COMMON_REASONS &
  typeof LIMIT_REASONS &
  typeof TILES_REASONS &
  typeof LEXICON_REASONS &
  typeof WORD_LIST_REASONS &
  typeof CROSSWORD_REASONS &
  ServerReasons;

const SAY_WHERE = 'choose where the words are';

/** The causes whose own explanation would not suit a visitor, most often as it names an option. */
const CAUSES: Partial<Reasons> = {
  not_one_of: ({ found }) => `${quote(found)} is not one of the choices`,
  foreign_cursor: () => 'the list has changed; reload the page',
  too_much_work: () => 'it needs more work than the server may do at once; ask for less',

  // Tiles and searches
  unknown_tile({ tile, tileSet, suggestedTileSet, plain }) {
    const cause = `${quote(tile)} is not one of ${theTiles(tileSet)}`;
    // Spanish is the only built-in word list that has tiles besides A to Z.
    if (suggestedTileSet === 'es') return `${cause}; choose the Spanish word list`;
    return plain ? `${cause}; write ${plain}` : cause;
  },
  tile_set_mismatch: ({ tileSet, lexiconTileSet }) =>
    `${theTiles(tileSet)} do not suit this word list; choose ${theTiles(lexiconTileSet)}`,
  no_common_words: () => 'only the English word lists mark everyday words',
  lengths_reversed: ({ minLength, maxLength }) =>
    `${minLength} is more than ${LABELS.maxLength}, ${maxLength}`,

  // A visitor's own files
  unreadable_text: ({ encoding }) =>
    `it cannot be read as ${printable(encoding)}; save it as UTF-8`,
  unmarked_utf16: () => 'it looks like UTF-16; save it as UTF-8',
  no_word_column: () => `no column plainly holds the words; ${SAY_WHERE}`,
  several_word_columns: ({ columns }) =>
    `columns ${columns.join(', ')} might each hold the words; ${SAY_WHERE}`,
  possible_heading: ({ found }) => `${quote(found)} might be a heading; ${SAY_WHERE}`,
  unclear_entry: ({ found }) =>
    `it is not plain which of ${quote(found)} is the word; ${SAY_WHERE}`,
  kwg_other_tiles: ({ tileSet }) =>
    `it is a .kwg word graph, but not for ${theTiles(tileSet)}; choose its language`,

  // The crossword game
  record_given: () => 'this is a GCG game record, not a position; paste it into the game review',
  unknown_board: ({ found }) => `the board is ${quote(found)}, which is not built in`,
  unknown_language: ({ found }) =>
    `the game is in ${quote(found)}, which is not here; choose a word list, or use your own`,
  tile_not_held: ({ tile }) =>
    `the rack has too few ${tile === '?' ? 'blanks; lower case marks a blank' : `${tile} tiles`}`,
  other_rack_differs: ({ given }) => `the unseen tiles do not include ${given}`,
  other_rack_too_long: ({ count, held }) => `there are ${count}, but they hold only ${held}`,
  unknown_words: ({ words }) => `the word list lacks ${words.join(' and ')}`,

  // The server
  no_such_leaderboard: ({ id }) => `there is no leaderboard called ${quote(id)}`,
  no_secret_set: () =>
    'this server has no secret, so nobody can sign in. Set OPERATOR_SECRET, and start or deploy it again',
  min_above_max: ({ max }) => `it is above the highest allowed, ${grouped(max)}`,
  database_down: () => 'the database is not answering. Nothing is lost; try again shortly',
  database_quota_spent: () =>
    "the database's daily quota is spent. Nothing is lost; come back after midnight UTC",
  daily_writes_spent: () =>
    'you have played as much as this server allows in a day. Nothing is lost; come back after midnight UTC',
  database_full: () =>
    "the database is full, so nothing can be saved until the server's operator makes room",
};

/** The start of a field: `texts` for `texts[2]`, and `board` for `board, row 3`. */
export const fieldName = (field: string): string => field.split(/[[,.]/)[0];

/** What the page calls a field. An API name that no page shows has no label. */
function labelOf(field: string): string | undefined {
  const name = fieldName(field);
  // A field of several words, such as `line 3`, is already plain English.
  if (!Object.hasOwn(LABELS, name)) return name.includes(' ') ? field : undefined;
  const rest = field.slice(name.length);
  if (!rest.startsWith('[')) return LABELS[name] + (rest.startsWith(',') ? rest : '');
  return `${LABELS[name]}, ${ITEMS[name] ?? 'item'} ${Number.parseInt(rest.slice(1), 10) + 1}`;
}

/** A sentence for the visitor, such as "Your tiles: it can have at most 200 characters". */
export function inPageWords(fault: PageFault, ownLabel?: string): string {
  const { field, reason, values, explanation } = fault;
  const cause =
    CAUSES[reason as keyof Reasons]?.(values as never) ?? values.innerExplanation ?? explanation;
  // The API calls a leaderboard a `board`, as it does the crossword's.
  const usual = field && reason !== 'no_such_leaderboard' && labelOf(field);
  // A word search's `include` has letters. A board's has moves, which have fields of their own.
  const label = ownLabel ?? (field === 'include' && values.innerField ? MY_MOVE : usual);
  const sentence = `${label ? `${label}: ` : ''}${cause}`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
