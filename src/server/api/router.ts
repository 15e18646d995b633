import { OpenAPIHono, z } from '@hono/zod-openapi';
import { PROBLEM_TYPE, problemSchema } from './problem.ts';
import { schemaError } from './schema-errors.ts';
import type { ApiEnv } from './services.ts';

/** A group of routes, whose failed validations become errors that name the field and the cause. */
export function router() {
  return new OpenAPIHono<ApiEnv>({
    defaultHook(result) {
      if (!result.success) {
        // The validator passes the input as `data`, although the hook's type leaves that out.
        throw schemaError(result.error.issues, result.target, Reflect.get(result, 'data'));
      }
    },
  });
}

const failure = (description: string) => ({
  description,
  content: { [PROBLEM_TYPE]: { schema: problemSchema } },
});

export const FAILURES = {
  '4XX': failure(
    'The request is at fault. `code` gives the kind of error, and `reason` the cause.',
  ),
  '5XX': failure('The server or its database failed.'),
};

/** Only the OpenAPI document reads an answer's schema, so a Worker's start does not make it. */
export const json = <Schema extends z.ZodType>(description: string, make: () => Schema) => ({
  description,
  content: {
    'application/json': {
      get schema() {
        return make();
      },
    },
  },
});

/** The `request` of a route that takes JSON. */
export const jsonBody = <Schema extends z.ZodType>(schema: Schema) => ({
  body: { required: true as const, content: { 'application/json': { schema } } },
});

/** The `responses` of a route that answers 200 with JSON. */
export const answers = <Schema extends z.ZodType>(description: string, make: () => Schema) => ({
  200: json(description, make),
  ...FAILURES,
});

/** The `responses` of a route that answers 200 with text of this media type. */
export const answersText = (type: string, description: string) => ({
  200: { description, content: { [type]: { schema: z.string() } } },
  ...FAILURES,
});
