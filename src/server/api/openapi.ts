import { app } from './app.ts';

/** The build writes this to `/openapi.json`: making it takes longer than a request may. */
export function openApiDocument(version: string) {
  return app.getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'Tilewright',
      version,
      description:
        'Exact word and dice game solvers. Letters are read in any case and returned in upper ' +
        'case. An unknown parameter or field is an error, and every error is a problem document.',
      license: { name: 'MIT' },
    },
  });
}
