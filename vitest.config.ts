import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These start a browser. Each takes long, and the longest is first. */
const BROWSER = [
  'test/web/site.test.ts',
  'test/web/games.test.ts',
  'test/library/package/package.test.ts',
  'test/web/firefox.test.ts',
  'test/dashboard/page.test.ts',
];

/** These start workerd or many processes, play a long match, or read many pictures. */
const PROCESSES = [
  'gate/test/!(accept|exports|outcome|race|statistics).test.ts',
  'test/cli/**/*.test.ts',
  'test/engines/drop/varied.test.ts',
  'test/engines/screenshot/read.test.ts',
  'test/fuzz/{pictures,stored-routes}.test.ts',
  'test/library/loading.test.ts',
  'test/server/{api,leaderboards,node,play}/**/*.test.ts',
  'test/server/{deploy,migrations,own-lexicons}.test.ts',
];

/** The API's tests run on workerd with the others above, and then again on `tilewright serve`. */
const ON_BOTH_HOSTS = [
  'test/fuzz/stored-routes.test.ts',
  'test/server/api/{board,drop-and-yahtzee,games,games-crash,mcp,operator,scores-crash,search,words}.test.ts',
];

/** These replace a module or a global, so each needs a process of its own. */
const ISOLATED = [
  'test/server/cloudflare.test.ts',
  'test/server/node-host.test.ts',
  'test/server/play/third-game.test.ts',
  'test/web/replies.test.ts',
];

/** Node runs these itself. Through Vite, each use of an import calls a getter, which slows the engines. */
const PLAIN_TYPESCRIPT =
  /\/(src\/(?!web\/)|data\/(kernel|built)-|test\/reference\/|(?<!test\/)bench\/)/;

// Every process that a test starts inherits this, and so compiles no file twice.
process.env.NODE_COMPILE_CACHE ??= resolve('.cache/compiled-tests');

/** Files that share their processes, and so load each module and lexicon once. */
const sharing = (name: string, include: string[], exclude: string[] = [], env = {}) =>
  ({
    extends: true,
    test: {
      name,
      include,
      exclude,
      env,
      isolate: false,
      server: { deps: { external: [PLAIN_TYPESCRIPT] } },
    },
  }) satisfies TestProjectInlineConfiguration;

/** The slow files start first, so that the run does not end on one of them with the other cores idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const order = ['browser', 'processes', 'node-host', 'isolated', 'quick'];
    const place = ({ project, moduleId }: TestSpecification) =>
      project.name === 'browser'
        ? BROWSER.findIndex((path) => moduleId.endsWith(path))
        : BROWSER.length + order.indexOf(project.name);
    return (await super.sort(files)).sort((a, b) => place(a) - place(b));
  }
}

export default defineConfig({
  test: {
    projects: [
      sharing('quick', ['{gate/,}test/**/*.test.ts'], [...BROWSER, ...PROCESSES, ...ISOLATED]),
      sharing('processes', PROCESSES, ISOLATED),
      sharing('node-host', ON_BOTH_HOSTS, [], { TEST_HOST: 'node' }),
      sharing('browser', BROWSER),
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    // A shared Vite server would hand the isolated files to Node too, where a mock has no effect.
    sharedViteServer: false,
    // Many tests wait on a server or a browser, so there are more processes than cores.
    // Vitest would cut a percentage down to the number of cores.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
