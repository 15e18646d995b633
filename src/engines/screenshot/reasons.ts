/** Why a picture is not read. */

import { COMMON_REASONS, grouped, refusalsOf } from '../common/index.ts';

export const SCREENSHOT_REASONS = {
  pixel_count: ({ wanted, count }: { wanted: number; count: number }) =>
    `expected ${grouped(wanted)} bytes, four for each pixel, but there are ${grouped(count)}`,
  no_board: () =>
    'no board was found in it; it should be a screenshot of a game, as photographs of real boards cannot be read',
  board_size: ({ columns, rows }: { columns: number; rows: number }) =>
    `it shows about ${columns} by ${rows} squares; it should show a whole board of 15 by 15, or one of 11 by 11 with its rack, so zoom out, and close whatever lies over the board; photographs of real boards cannot be read`,
  no_premiums: () =>
    'it has a grid, but no premium squares could be made out; a board that is not built in needs labels on them, such as DL or 3W',
  unclear_board: () =>
    'too much of its board is unclear; it should be a sharp screenshot with nothing over the board, as photographs of real boards cannot be read',
};

export const refusal = refusalsOf({ ...COMMON_REASONS, ...SCREENSHOT_REASONS });
