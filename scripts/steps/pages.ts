import { globSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { BuildEnvironmentOptions, InlineConfig, Plugin, Rolldown } from 'vite';
import { compactFile, LEXICONS } from '../../src/library/catalog.ts';
import { SHARE_PATH } from '../../src/web/board/screenshot/shared-picture.ts';
import { sourcesOf } from '../bundle.ts';
import { notices } from '../notices.ts';
import { digest, type Step, write } from '../step.ts';
import { bundleServiceWorker, drawIcons } from '../web-app.ts';

const TEMPLATE = 'src/web/shell/template.html';
/** This page is built by a step of its own. */
export const SCOREPAD = 'src/web/scorepad/index.html';

/** A page's HTML file holds only its title, description and script. The template has the rest. */
const pageTemplate: Plugin = {
  name: 'page-template',
  transformIndexHtml: {
    order: 'pre',
    handler: (page) =>
      readFileSync(TEMPLATE, 'utf8')
        .replace('<!-- page -->', () => page.trim())
        .replace('</title>', ' · Tilewright</title>'),
  },
};

/** All that the Yahtzee tables follow from. The package is built without the largest of them. */
export const TABLE_SOURCES = ['src/engines/yahtzee/**', 'data/yahtzee-*.bin'];

/** The first browsers with light-dark(). Its polyfill would ignore the widget's host page. */
const BROWSERS = ['chrome123', 'firefox120', 'safari17.5'];
/** The widget, and the part of it that only a page that sends scores loads. */
const WIDGET_SCRIPTS = {
  'widget.js': 'src/web/widget/element.ts',
  'widget-sender.js': 'src/web/widget/sender.ts',
};

/** Vite's settings for both the build and `npm run dev`. */
export const pagesConfig = (): InlineConfig => ({
  root: resolve('src/web'),
  configFile: false,
  logLevel: 'warn',
  plugins: [pageTemplate],
  // A module worker can leave the readers of word lists in a chunk of their own.
  worker: { format: 'es' },
  define: { HAS_SITE: true, TABLES_EDITION: JSON.stringify(digest(TABLE_SOURCES)) },
});

export async function bundle(
  rolldownOptions: BuildEnvironmentOptions['rolldownOptions'],
  assetsDir = 'assets',
): Promise<void> {
  const { build } = await import('vite');
  await build({
    ...pagesConfig(),
    build: {
      outDir: resolve('site'),
      emptyOutDir: false,
      assetsDir,
      // The package ships these bundles, so the licences of the libraries in them go with them.
      license: { fileName: `${assetsDir}/licences.md` },
      target: BROWSERS,
      // The Content-Security-Policy allows no data: URL.
      assetsInlineLimit: 0,
      // In kB. Swagger UI comes as one file, which only the API reference loads.
      chunkSizeWarningLimit: 2000,
      modulePreload: { polyfill: false },
      // On a busy machine the bundler would print a report on its own speed.
      rolldownOptions: { ...rolldownOptions, checks: { bundlerTimings: false } },
    },
  });
}

/** By file name. Each is built apart, so that it shares no chunk with another and stays one file. */
export async function bundleWidget({ hasSite }: { hasSite: boolean }) {
  const { build } = await import('vite');
  const scripts: Record<string, string> = {};
  for (const [name, source] of Object.entries(WIDGET_SCRIPTS)) {
    const rolldownOptions = { output: { minify: true }, checks: { bundlerTimings: false } };
    // As a library it is spared the 1.4 kB that Vite adds to a page for a dynamic import.
    const lib = { entry: resolve(source), formats: ['es' as const] };
    const [built] = (await build({
      ...pagesConfig(),
      define: { HAS_SITE: hasSite },
      build: { write: false, target: BROWSERS, lib, rolldownOptions },
    })) as Rolldown.RolldownOutput[];
    scripts[name] = built.output[0].code;
  }
  return scripts;
}

/** Every HTML file under src/web/ but the template is a page, served at the same path. */
export const pagesStep: Step = {
  name: 'the pages',
  inputs: [
    ...(await sourcesOf(import.meta.filename)),
    'src/**',
    ...Object.keys(LEXICONS).map((name) => `data/${compactFile(name)}`),
    'data/kernel-*.js',
    ...TABLE_SOURCES,
    'tsconfig.json',
    'package{,-lock}.json',
  ],
  outputs: ['site/index.html', 'site/widget.js', 'site/notices.txt', 'site/_headers'],
  async run() {
    // Other steps write to site/ too, so only what would pile up is cleared.
    rmSync('site/assets', { recursive: true, force: true });
    const pages = globSync('src/web/**/*.html', { exclude: [TEMPLATE, SCOREPAD] });
    await bundle({ input: pages.map((page) => resolve(page)) });
    for (const [name, script] of Object.entries(await bundleWidget({ hasSite: true }))) {
      await write(`site/${name}`, script);
    }
    // Once it is installed, the board page is offered in a phone's share sheet.
    await drawIcons('src/web/public/favicon.svg', 'site/board', [192, 512]);
    await bundleServiceWorker('src/web/board/screenshot/service-worker.ts', `site${SHARE_PATH}`);
    await write('site/notices.txt', notices());
  },
};
