/** Why the board's commands refuse things that the engine never sees. */
import { COMMON_REASONS, printable, quote, refusalsOf } from '../../engines/common/index.ts';

export const refusal = refusalsOf({
  ...COMMON_REASONS,
  record_without_turn: () =>
    'this is a GCG game record, not a position; `board review` reads those, and --turn picks a position from one',
  picture_for_record: () =>
    'this is a picture, which shows one position and not a whole game; give it to a command that takes a position, without --turn',
  undecodable_picture: ({ cause }: { cause: string }) =>
    `it could not be decoded (${printable(cause)}); a picture should be a whole PNG, JPEG or WebP file`,
  unquoted_position: () => 'it has a /; put the whole of a CGP position in quotes',
  not_a_last_move: ({ found }: { found: string }) =>
    `${quote(found)} is no move; write one as 8D ST.IN, exchange 3 or pass`,
  json_by_player_only: () =>
    'with --json it can only be player; leave it out for whole reviews, with every turn',
  files_refused: ({ refused, count }: { refused: number; count: number }) =>
    `${refused} of ${count} files could not be reviewed`,
});
