import { globSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';

/** Data stays outside the code, as it does on upload, and is imported from beside it. */
const dataBeside: Plugin = {
  name: 'data-beside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/.*\bdata\/[^/]+$|\.wasm$/ }, ({ path }) => ({
      path: `./${basename(path)}`,
      external: true,
    })),
};

export const WORKER_ENTRY = 'src/server/worker.ts';
export const MCP_ENTRY = 'src/server/mcp/http.ts';
export const MCP_BUNDLE = 'mcp.js';

/** MCP's SDK is nearly as large as all the rest, so it is a module that the start does not load. */
const mcpApart: Plugin = {
  name: 'mcp-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/mcp\/http\.ts$/ }, () => ({
      path: `./${MCP_BUNDLE}`,
      external: true,
    })),
};

/** The names of the files that a Worker's bundle imports from beside it. */
export const filesBeside = (bundle: string): string[] =>
  Array.from(bundle.matchAll(/(?:from|import\()"\.\/([^"]+)"/g), ([, name]) => name);

/** Zod's messages in other languages would be a third of the bundle. Its English is imported apart. */
const noLocales: Plugin = {
  name: 'no-locales',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: 'export {}' })),
};

/** Only MCP's tools write JSON Schema, and our own Worker's database is migrated before it is deployed. */
const noSchemasOrMigrations: Plugin = {
  name: 'no-schemas-or-migrations',
  setup(bundler) {
    bundler.onLoad({ filter: /zod.v4.core.json-schema-processors\.js$/ }, () => ({
      contents: 'export const toJSONSchema = undefined, allProcessors = {}',
    }));
    bundler.onLoad({ filter: /zod.v4.core.to-json-schema\.js$/ }, async ({ path }) => {
      const names = Object.keys(await import(pathToFileURL(path).href));
      return { contents: names.map((name) => `export function ${name}() {}`).join('\n') };
    });
    bundler.onLoad({ filter: /built-migrations\.js$/ }, () => ({ contents: 'export default []' }));
  },
};

/** A field's description is only for the OpenAPI document, which the build writes. */
const noDescriptions: Plugin = {
  name: 'no-descriptions',
  setup: (bundler) =>
    bundler.onLoad({ filter: /src.server.api.*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /\.describe\(\s*(['"])(?:(?!\1).)*\1,?\s*\)/g,
        '',
      ),
      loader: 'ts',
    })),
};

/** The routes take `z` as one object, of which a bundler can drop nothing. This one has only what they name. */
const usedZod: Plugin = {
  name: 'used-zod',
  setup(bundler) {
    bundler.onResolve({ filter: /^zod$/ }, ({ importer }) =>
      importer.includes('zod-openapi') ? { path: 'zod', namespace: 'used' } : undefined,
    );
    bundler.onLoad({ filter: /^zod$/, namespace: 'used' }, async () => {
      const files = globSync('src/server/**/*.ts', { exclude: ['src/server/mcp/**'] });
      const source = files.map((path) => readFileSync(path, 'utf8')).join('');
      // Of `z.core`, they take only types.
      const members = Object.keys(await import('zod'))
        .filter((name) => name !== 'core' && new RegExp(`\\bz\\s*\\.${name}\\b`).test(source))
        .map((name) => `${name}: all.${name}`);
      const contents = `import * as all from 'zod'; export const z = { ${members} };`;
      return { contents, resolveDir: '.' };
    });
  },
};

/** A Worker's code in one minified module. */
export async function bundleWorker(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:*', 'node:*'],
    supported: { 'import-attributes': false },
    legalComments: 'none',
    alias: { '@asteasolutions/zod-to-openapi': './scripts/without-openapi.ts' },
    plugins: [
      dataBeside,
      mcpApart,
      noLocales,
      usedZod,
      ...(entry === WORKER_ENTRY ? [noSchemasOrMigrations, noDescriptions] : []),
    ],
    logOverride: { 'import-is-undefined': 'silent' },
  });
  return outputFiles[0].text;
}

/** The project's own files that a module imports, directly or not, with the module itself. */
export async function sourcesOf(entry: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    absWorkingDir: dirname(import.meta.dirname),
    format: 'esm',
    platform: 'node',
    packages: 'external',
    external: ['#built/*'],
  });
  return Object.keys(metafile.inputs);
}
