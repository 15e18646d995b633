/**
 * Stands in for zod-to-openapi in the Worker's bundle. The build has written the OpenAPI document to
 * the site, so the Worker's schemas need no descriptions, and it needs no generator.
 */
import type { ZodType } from 'zod';

export function extendZodWithOpenApi(z: { ZodType: { prototype: ZodType } }): void {
  Object.assign(z.ZodType.prototype, {
    openapi() {
      return this;
    },
  });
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
