/** The parameters and fields that the routes of leaderboards share. */
import { z } from '@hono/zod-openapi';
import { LIMITS } from '../../engines/common/index.ts';
import { fitsInPath } from '../../library/path-segment.ts';
import { LEADERBOARDS } from '../leaderboards/leaderboards.ts';
import { parsePeriod } from '../leaderboards/periods.ts';
import { SOURCES } from '../leaderboards/settings.ts';
import * as field from './fields.ts';
import { because } from './schema-errors.ts';

/** The handler checks the name, since a leaderboard that does not exist is a 404. */
export const board = z
  .string()
  .toLowerCase()
  .openapi({
    description: `${LEADERBOARDS.join(', ')}, or the id of an app's own.`,
    example: 'yahtzee',
  });

export const period = z
  .string()
  .transform(parsePeriod)
  .openapi('Period', {
    description:
      '`all` (the default), `day`, `week`, `month`, `yesterday`, `last-week`, `last-month`, or one such as `day:2026-12-25`, `week:2026-12-21` or `month:2026-12`. They are in UTC, and weeks start on Monday.',
  })
  .optional();

export const source = () =>
  z
    .enum(SOURCES)
    .describe(
      'How far the scores can be trusted. `server` played or computed them, and replayed `verified` ones. `reported` ones are an app’s word, and `players` sent their own.',
    );

/** Text that shows as it is written. */
export const plainText = (most: number) =>
  z
    .string()
    .trim()
    .max(most)
    .refine(
      (text) => !/[\p{Cc}\p{Cs}\p{NChar}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(text),
      because('control_character'),
    );

/** A URL cannot hold `.` or `..` as a part of its path. */
export const playerId = plainText(LIMITS.appPlayerId).refine(fitsInPath, because('blank_id'));

export const ownBoard = field.shortText.toLowerCase().openapi({ example: 'maze' });

export const around = field.shortText
  .optional()
  .describe(
    "A player's id, or on an app's board the app's own. The page centres on their entry, or starts at the top if they have none.",
  );

export const task = field.shortText.optional().describe('For `speed`: one of its `tasks`.');
