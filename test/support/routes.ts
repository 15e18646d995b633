/** Every route, as the OpenAPI document describes it. */
import { openApiDocument } from '../../src/server/api/openapi.ts';

export interface Schema {
  type?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  example?: unknown;
}

export interface Route {
  name: string;
  method: string;
  path: string;
  tags: string[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

export const ROUTES = Object.entries(openApiDocument('0').paths ?? {}).flatMap(([path, methods]) =>
  Object.entries(methods).map(([verb, operation]): Route => {
    const method = verb.toUpperCase();
    return { ...operation, name: `${method} ${path}`, method, path };
  }),
);

export const isStored = ({ tags }: Route) => /Players|Games|Leaderboards/.test(tags.join());
