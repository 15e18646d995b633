/** The causes of the server's own errors. */
import {
  COMMON_REASONS,
  counted,
  grouped,
  LIMIT_REASONS,
  quote,
  refusalsOf,
} from '../engines/common/index.ts';

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  boolean: 'true or false',
  array: 'an array',
  object: 'an object',
  null: 'null',
};

/** A type of JSON, as it stands in a sentence. */
export const typeName = (type: string): string => TYPE_NAMES[type] ?? `a ${type}`;

/** `retryAfter` is a number of seconds. It is sent as the `Retry-After` header too. */
type Wait = { retryAfter: number };

export const SERVER_REASONS = {
  // The request as a whole
  no_such_route: ({ path }: { path: string }) =>
    `nothing is at ${quote(path)}; openapi.json lists the routes`,
  wrong_method: ({ method, allowed }: { method: string; allowed: string[] }) =>
    `use ${allowed.join(' or ')}, not ${method}`,
  wrong_content_type: ({ type }: { type: string }) => `send the body as ${type}`,
  malformed_body: () => 'it is not well-formed JSON',
  too_many_bytes: ({ most }: { most: number }) => `at most ${grouped(most)} bytes are allowed`,
  too_many_requests: ({ allowance }: { allowance: string } & Wait) =>
    `too many ${allowance === 'sign-ins' ? "sign-ins or operator's requests" : allowance} ${allowance === 'reports' ? 'for this board' : 'from this address'}; wait a minute`,
  daily_writes_spent: ({ writer, most }: { writer: string; most: number } & Wait) =>
    `a ${writer} may make ${grouped(most)} writes a day. Nothing is lost; come back after midnight UTC`,
  batch_not_taken: () => 'send one message in each request',

  // Its fields and parameters
  unknown_field: ({ name }: { name: string }) => `there is no field called ${quote(name)}`,
  unknown_parameter: ({ name }: { name: string }) => `there is no parameter called ${quote(name)}`,
  parameter_beside_body: ({ method, name }: { method: string; name: string }) =>
    `a ${method} takes no parameters; put ${quote(name)} in the body`,
  takes_no_fields: () => 'this route takes no fields',
  wrong_type: ({ expected, found }: { expected: string; found: string }) =>
    `expected ${typeName(expected)}, but found ${typeName(found)}`,
  number_too_large: ({ most }: { most: number }) => `it can be at most ${grouped(most)}`,
  number_too_small: ({ least }: { least: number }) => `it must be at least ${grouped(least)}`,
  number_too_long: () => 'it has too many digits',
  too_short: ({ least }: { least: number }) => `its length must be at least ${grouped(least)}`,
  board_or_cgp: () => 'give either a board or a cgp',
  dictionary_and_lexicon: () => 'give a dictionary or a lexicon, not both',
  private_lexicon: ({ name }: { name: string }) =>
    `this server keeps the list ${name} private, and finds its words only for a rack`,
  chances_not_served: ({ rules }: { rules: string }) =>
    `chances are served for official and yatzy; the library and the CLI have ${rules} too`,
  table_not_served: () => 'this server has no table for Yatzy, or for a target or a win',

  // Tokens, keys and secrets
  no_token: () => 'send the header as "Bearer TOKEN"',
  unknown_token: () => 'no player has this token',
  unknown_key: () => 'no board has this key',
  other_boards_key: () => "this is another board's key",
  wrong_secret: () => "that is not the operator's secret",
  no_secret_set: () => 'this route is closed until a secret is set',

  // Names and ids
  invisible_character: ({ codePoint }: { codePoint: string }) =>
    `${codePoint} is a control, direction or invisible character`,
  control_character: () => 'it has a control or direction character',
  blank_name: () => 'it needs a letter, a digit or an emoji',
  blank_id: () => 'it needs more than dots and spaces',
  too_many_accents: () => 'too many accents are on one letter',
  obscene_name: () => 'it reads as obscene; choose another',
  name_changed: () => 'it changed while it was being entered; try again',

  // Stored games
  no_such_game: ({ id }: { id: string }) => `there is no game ${quote(id)}, or it has expired`,
  other_players_game: () => "it is another player's game",
  wrong_move_fields: ({ shapes }: { shapes: string[] }) =>
    `a move in this game is ${shapes.join(' or ')}`,
  wrong_game_version: ({ current, found }: { current: number; found: number }) =>
    `the game is at ${current}, not ${found}`,
  move_overtaken: () => 'another move came first; read the game',
  finished_game_stays: () => 'the game is over, and only an unfinished one can be discarded',
  newer_game_format: ({ format }: { format: number } & Wait) =>
    `a later release saved this game, in format ${format}`,
  bad_games_cursor: () => 'it is not the `next` of this list',

  // Leaderboards
  no_such_leaderboard: ({ id, names }: { id: string; names: readonly string[] }) =>
    `${quote(id)} is not one of ${names.join(', ')}, nor an app's own`,
  no_such_app_board: ({ id }: { id: string }) => `no app has a board called ${quote(id)}`,
  not_on_leaderboard: ({ player, board }: { player: string; board: string }) =>
    `${quote(player)} is not on ${board}`,
  board_id_reserved: () => 'the server has a board of that name',
  board_id_taken: () => 'there is already such a board',
  board_changed: () => 'it was changed meanwhile, and nothing was written; send the request again',
  board_not_empty: () => 'it can change only while the board is empty; reset the board first',
  board_of_other_source: ({ source, intake }: { source: string; intake: string }) =>
    `its source is ${source}, but it is now set up as ${intake}; its operator must reset it, or undo that`,
  app_stays: () => 'a board cannot leave its app',
  min_above_max: ({ max }: { max: number }) => `it is above the max of ${grouped(max)}`,
  unknown_period: ({ found, names }: { found: string; names: string[] }) =>
    `${quote(found)} is not one of ${names.join(', ')}, nor such as day:2026-12-25, week:2026-12-21 or month:2026-12`,
  week_not_by_monday: ({ id }: { id: string }) => `a week is named by its Monday; use ${id}`,
  search_stands_alone: () => 'it cannot be used with around or players',
  bad_leaderboard_cursor: () => 'it is not the `next` or `previous` of this board',
  board_has_no_tasks: () => 'only the speed board has tasks',
  board_has_no_players: () => 'speed has no players',
  no_benchmarks: () => 'no benchmark has been recorded yet',
  badge_not_svg: ({ file }: { file: string }) => `${quote(file)} does not end in .svg`,

  // Scores and runs
  board_takes_no_scores: () => 'the server works out its scores, and takes none',
  board_needs_key: () => 'this board takes scores only with its key',
  board_needs_token: () => "this board takes scores only with each player's own token",
  field_not_taken: ({ fields }: { fields: string[] }) =>
    `a score on this board has only ${fields.join(', ')}`,
  too_many_decimals: ({ decimals }: { decimals: number }) =>
    decimals === 0
      ? 'this board takes whole numbers; round it first'
      : `this board takes at most ${counted(decimals, 'decimal')}; round it first`,
  sum_too_large: () => "it would give the player's sum too many digits",
  no_such_player: ({ player }: { player: string }) =>
    `no player has the id ${quote(player)}; search the board by name to find their id`,
  time_not_in_ms: ({ unit }: { unit: string }) =>
    `a time is in milliseconds; for ${quote(unit)}, use the format number`,
  banned: () => 'this player is banned from the board',
  board_not_verified: () => 'it has no verifier, so it has no runs',
  no_such_run: () => 'this board has no such run',
  other_players_run: () => "it is another player's run",
  run_spent: ({ score }: { score?: number }) =>
    `it was sent before, and ${score === undefined ? 'was refused' : 'has counted'}`,
  run_expired: ({ hours }: { hours: number }) => `it began over ${hours} hours ago`,
  run_refused: () => 'they do not replay as a finished run',

  // The server itself
  database_down: (_: Wait) => 'it is not answering. Nothing is lost; try again shortly',
  database_quota_spent: (_: Wait) =>
    "today's quota is spent. Nothing is lost; come back after midnight UTC",
  database_full: () => "it is full, so nothing can be saved until the server's operator makes room",
  database_in_use: () => 'another process is using its database',
  server_failed: () => 'The server failed. The fault is ours, and it has been logged.',
};

export const SERVER_LIMIT_REASONS = {
  too_long: ({ most }: { most: number }) => `it can have at most ${grouped(most)} characters`,
  too_many_json_parts: ({ most }: { most: number }) =>
    `at most ${grouped(most)} arrays, objects and fields are allowed`,
};

const REASONS = { ...COMMON_REASONS, ...SERVER_REASONS };

export type Reason = keyof typeof REASONS;
/** The arguments that follow a reason: its values, or none. */
export type ValuesOf<Each extends Reason> = Parameters<(typeof REASONS)[Each]>;

export const refusal = refusalsOf(REASONS);
export const overLimit = refusalsOf(
  { ...LIMIT_REASONS, ...SERVER_LIMIT_REASONS },
  'limit_exceeded',
);
