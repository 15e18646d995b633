/** The causes of errors in asking for a daily puzzle. */
import { COMMON_REASONS, quote, refusalsOf } from '../common/index.ts';

export const DAILY_REASONS = {
  not_a_day: ({ found }: { found: string }) =>
    `${quote(found)} is not a day; write its year, month and day, as in 2027-01-31`,
};

export const refusal = refusalsOf({ ...COMMON_REASONS, ...DAILY_REASONS });
