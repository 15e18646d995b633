/** Why the crossword engine refuses things. */

import { COMMON_REASONS, counted, quote, refusalsOf } from '../common/index.ts';
import { theTiles } from '../tiles/index.ts';

const LOWER_CASE_MEANS = 'lower case marks a blank, so write other tiles in upper case';
const EXAMPLE_EVENT = '>ada: AEINRST 8D STAIN +12 12';

type Found = { found: string };

export const CROSSWORD_REASONS = {
  // Boards and layouts
  row_count: ({ wanted, count, first }: { wanted: number; count: number; first?: string }) =>
    `it must have ${wanted} rows, but has ${count}${first === undefined ? '' : `, starting with ${quote(first)}`}`,
  cgp_row_count: ({ wanted, count }: { wanted: number; count: number }) =>
    `it must have ${wanted} rows split by /, but has ${count}`,
  row_length: ({ found, count, wanted }: Found & { count: number; wanted: number }) =>
    `${quote(found)} has ${count} squares, not ${wanted}`,
  row_label: ({ found }: Found) => `it is labelled ${quote(found)}; rows count from 1 at the top`,
  not_a_square: ({ found }: Found) => `${quote(found)} is not a tile; an empty square is .`,
  extra_blank: ({ most }: { most: number }) =>
    `this is blank ${most + 1}, and the set has ${most}; ${LOWER_CASE_MEANS}`,
  layout_size: ({ most, count }: { most: number; count: number }) =>
    `expected an odd number of rows from 3 to ${most}, not ${count}`,

  // Moves
  unknown_place: ({ found }: Found) =>
    `${quote(found)} is not a square of the board; 8D is across, D8 down`,
  off_board: ({ word }: { word: string }) => `${quote(word)} runs off the board`,
  square_differs: ({ found, square, tile }: Found & { square: string; tile?: string }) =>
    `it has ${quote(found)} on ${square}, where the board has ${tile ?? 'no tile'}`,
  too_many_blanks: ({ count }: { count: number }) =>
    `it takes ${count} blanks; ${LOWER_CASE_MEANS}`,
  no_new_tile: () => 'it places no new tile',
  too_many_tiles: ({ count, most }: { count: number; most: number }) =>
    `it places ${count} tiles, and a rack has ${most}`,
  misses_centre: () => 'the first play must cover the centre',
  touches_nothing: () => 'it touches no tile',
  lone_tile: () => 'a word needs at least two tiles',
  tile_not_held: ({ tile }: { tile: string }) =>
    `it has too few ${tile === '?' ? `blanks; ${LOWER_CASE_MEANS}` : `${tile} tiles`}`,
  unknown_words: ({ words }: { words: string[] }) => `the lexicon lacks ${words.join(' and ')}`,
  not_a_move: ({ found }: Found) =>
    `${quote(found)} is no move; write one as 8D STAIN, exchange UVW or pass`,
  empty_exchange: () => 'name at least one tile, or pass',
  exchange_not_held: ({ tiles }: { tiles: string }) => `the rack has too few of ${tiles}`,
  bag_too_low: ({ needed, inBag }: { needed: number; inBag: number }) =>
    `it needs ${counted(needed, 'tile')} in the bag, which has ${inBag}`,

  // Positions
  position_count: ({ count }: { count: number }) =>
    `expected one position on one line, but found ${count}`,
  record_given: () => 'this is a GCG game record, not a position; `board review` reads those',
  unknown_variant: ({ found }: Found) =>
    `the game is ${quote(found)}, and only the classic game is played here`,
  unknown_board: ({ found }: Found) =>
    `the board is ${quote(found)}, which is not built in; give its premium squares as \`layout\``,
  unknown_language: ({ found, offered }: Found & { offered: readonly string[] }) =>
    `the game is in ${quote(found)}, which is not here; set \`lexicon\` to one of ${offered.join(', ')}, or give a \`dictionary\``,
  ended_idle: ({ turns, kind }: { turns: number; kind: string }) =>
    `the game is over, after ${turns} ${kind === 'passes' ? kind : 'scoreless turns'}`,
  not_two_players: () => 'a game can be played out only for two players',
  partial_rack: ({ unshown }: { unshown: number }) =>
    `it lacks ${counted(unshown, 'tile')} that the mover held; give them all`,
  bag_not_empty: ({ inBag }: { inBag: number }) =>
    `it is no endgame, as the bag still has ${counted(inBag, 'tile')}`,
  other_rack_differs: ({ given, unseen }: { given: string; unseen: string }) =>
    `the other rack is ${given}, but the tiles not on the board or the mover's rack are ${unseen || 'none'}`,
  other_rack_too_long: ({ count, held }: { count: number; held: number }) =>
    `the other rack is given ${counted(count, 'tile')}, but holds ${held}`,
  not_on_board: ({ found, square, tile }: Found & { square: string; tile?: string }) =>
    `the board must show it, but has ${tile ?? 'no tile'} on ${square}, not ${quote(found)}`,
  unmarked_tiles: () =>
    'without its tiles the board would be in pieces; write . for each tile that was already there',
  not_pre_endgame: ({ inBag, most }: { inBag: number; most: number }) =>
    inBag === 0
      ? 'the bag is empty, so it is an endgame'
      : `it is no pre-endgame, as the bag has ${inBag} tiles and may have ${most}; simulate it`,
  foreign_checkpoint: () => 'it is not from a search of this position with these words',
  too_few_tiles: ({ fewest }: { fewest: number }) => `its bag must have ${fewest} tiles or more`,

  // Records
  empty_record: () => `it has no players and no turns; a turn is written ${EXAMPLE_EVENT}`,
  stray_line: ({ found }: Found) => `${quote(found)} starts with neither > nor #`,
  no_nickname: ({ found }: Found) =>
    `${quote(found)} must start with a nickname and a colon, as in ${EXAMPLE_EVENT}`,
  no_score: ({ found }: Found) =>
    `it must end with a score and a total, not ${quote(found)}, as in ${EXAMPLE_EVENT}`,
  unknown_event: ({ found }: Found) =>
    `${quote(found)} is no play, exchange, pass or adjustment, as in ${EXAMPLE_EVENT}`,
  unknown_nickname: ({ found, nicknames }: Found & { nicknames: string[] }) =>
    `${quote(found)} is not one of ${nicknames.map(quote).join(', ')}`,
  not_an_alias: ({ found }: Found) =>
    `${quote(found)} must be a name, an = and its other names, as in Ada King = ada, A. King`,
  alias_twice: ({ alias, names }: { alias: string; names: string[] }) =>
    `${quote(alias)} is given to both ${names.map(quote).join(' and ')}`,
  nothing_to_withdraw: () => "it withdraws a play, but the last move was not this player's",

  // Leave values
  model_letters: ({ tileSet }: { tileSet: string }) =>
    `it was fitted to other letters than ${theTiles(tileSet)}`,
  model_weights: () => 'some of its weights are missing or out of range',
};

export const refusal = refusalsOf({ ...COMMON_REASONS, ...CROSSWORD_REASONS });
