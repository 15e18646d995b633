/** Fields that routes of every kind share. A schema checks the shape; the engines check the meaning. */

import { z } from '@hono/zod-openapi';
import { DEFAULT_PAGE_SIZE, LIMITS } from '../../engines/common/index.ts';
import { because } from './schema-errors.ts';

/** One of a few names, read in any case. */
export const choice = <const Name extends string>(names: readonly Name[]) =>
  z.preprocess(
    (name: Name) => (typeof name === 'string' ? name.trim().toLowerCase() : name),
    z.enum(names),
  );

/** An array of at most `most` items. A longer one is cut first, so that refusing it is cheap. */
export const list = <Item extends z.ZodType>(item: Item, most: number) =>
  z.preprocess(
    (items: z.input<Item>[]) => (Array.isArray(items) ? items.slice(0, most + 1) : items),
    z.array(item).max(most),
  );

/** For a named schema, whose own `.nullable()` would be documented as a type that is never null. */
export const orNull = <Schema extends z.ZodType>(schema: Schema) => z.union([schema, z.null()]);

/** A whole number in a query. It may have commas, as our own messages write 1,000. */
export const queryInt = (min: number, max: number) =>
  z.preprocess(
    (sent: number | string) =>
      /^[1-9]\d{0,2}(,\d{3})+$/.test(`${sent}`) ? `${sent}`.replaceAll(',', '') : sent,
    z.coerce.number<number | string>(because('not_in_range', { min, max })).int().min(min).max(max),
  );

export const shortText = z.string().max(LIMITS.shortText);

/** Fields share these, as each schema that is made adds to the Worker's start. */
export const flag = z.boolean().optional();
export const integer = z.int().optional();
export const text = shortText.optional();
const flagInQuery = z.stringbool(because('unexpected', { wanted: 'true or false' })).optional();

export const queryFlag = (description: string) =>
  flagInQuery.openapi({ type: 'boolean', description });

const limitNote = `How many to return; ${DEFAULT_PAGE_SIZE} by default.`;
const cursor = text.describe('The `next` of the previous page.');

export const queryPage = {
  limit: queryInt(1, LIMITS.pageSize).optional().describe(limitNote),
  cursor,
};
export const bodyPage = {
  limit: z.int().min(1).max(LIMITS.pageSize).optional().describe(limitNote),
  cursor,
};
export const next = z.string().nullable().describe('The cursor of the next page, if any.');
export const warnings = () =>
  z
    .array(z.string())
    .optional()
    .describe('Sentences on what may not have been meant, if anything.');
