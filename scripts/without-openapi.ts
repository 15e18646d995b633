/**
 * Stands in for zod-to-openapi in the Worker's bundle. The build has written the OpenAPI document to
 * the site, so the Worker's schemas need no descriptions, and it needs no generator.
 */
import type { ZodType } from 'zod';

export function extendZodWithOpenApi(z: { ZodType: { prototype: ZodType } }): void {
  // Each of these would copy its schema, and the start makes hundreds.
  for (const name of ['openapi', 'describe']) {
    Object.defineProperty(z.ZodType.prototype, name, {
      value() {
        return this;
      },
      enumerable: true,
      writable: true,
      configurable: true,
    });
  }
}

export class OpenAPIRegistry {
  readonly definitions: object[] = [];

  register(): void {}

  registerPath(route: object): void {
    this.definitions.push({ type: 'route', route });
  }
}

function notInWorker(): never {
  throw new Error("The Worker's OpenAPI document is a static asset.");
}

export {
  notInWorker as getOpenApiMetadata,
  notInWorker as OpenApiGeneratorV3,
  notInWorker as OpenApiGeneratorV31,
};
