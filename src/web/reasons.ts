/** The causes of the errors that the pages find themselves. */
import { refusalsOf } from '../engines/common/index.ts';

export const PAGE_REASONS = {
  draft_not_in_line: () => 'the tiles must lie in one row or one column',
  draft_has_gap: ({ square }: { square: string }) => `there is a gap at ${square}`,
  undecodable_picture: () => 'this browser cannot open it; it should be a PNG, JPEG or WebP file',
  own_list_empty: () => 'it has no words',
};

export const refusal = refusalsOf(PAGE_REASONS);
