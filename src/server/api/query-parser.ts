import type { z } from '@hono/zod-openapi';
import { schemaError } from './schema-errors.ts';

/** Each parameter's values, in the order in which they were sent. */
export type Sent = Record<string, string[]>;

/** Throws the error that a caller is to see. A parameter that comes twice stays a list, for the schema to refuse. */
export function parseWholeQuery<Schema extends z.ZodObject>(schema: Schema, sent: Sent) {
  const query = Object.fromEntries(
    Object.entries(sent).map(([name, values]) => [name, values.length === 1 ? values[0] : values]),
  );
  const { data, error } = schema.safeParse(query);
  if (error) throw schemaError(error.issues, 'query', query);
  return data;
}

/**
 * The same, but quicker: most requests send one or two of a dozen parameters, so this parses only
 * those. It leaves anything amiss to the whole schema, which may have no checks of its own.
 */
export function queryParser<Schema extends z.ZodObject>(schema: Schema) {
  const fields = new Map<string, z.ZodType>(Object.entries(schema.shape));
  const needed = [...fields.keys()].filter((name) => fields.get(name)?.type !== 'optional');
  return (sent: Sent): z.output<Schema> => {
    const query: Record<string, unknown> = {};
    for (const name in sent) {
      const values = sent[name];
      const parsed = values.length === 1 ? fields.get(name)?.safeParse(values[0]) : undefined;
      if (!parsed?.success) return parseWholeQuery(schema, sent);
      query[name] = parsed.data;
    }
    const isWhole = needed.every((name) => name in query);
    return isWhole ? (query as z.output<Schema>) : parseWholeQuery(schema, sent);
  };
}
