/** The check itself: each change is made on purpose, and must be reported as just what it is. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { beforeAll, describe, expect, test } from 'vitest';
import { apiShape } from './api-shape.ts';
import { cliShape } from './cli-shape.ts';
import { libraryShapes } from './library-shape.ts';
import { breaks } from './shape.ts';

/** With no `report` the change is an addition, and nothing may be reported. */
function expectReport(found: string[], report?: string) {
  if (report) expect(found).toContainEqual(expect.stringContaining(report));
  else expect(found).toEqual([]);
}

describe('a change to the API', () => {
  const text = readFileSync(join(import.meta.dirname, 'fixtures/openapi.json'), 'utf8');
  const partsOf = (document) => {
    const { paths, components } = document;
    const schemaOf = ({ content }) => {
      const { schema } = content['application/json'];
      return schema.$ref ? components.schemas[schema.$ref.split('/').at(-1)] : schema;
    };
    const words = paths['/v1/words'].get;
    return {
      paths,
      words,
      limit: words.parameters.find(({ name }) => name === 'limit'),
      page: schemaOf(words.responses[200]),
      body: schemaOf(paths['/v1/rack/best'].post.requestBody),
      codes: components.schemas.ProblemCode.enum,
      tileSets: components.schemas.TileSetName.enum,
    };
  };
  const set = Object.assign;

  test.each([
    [({ paths }) => delete paths['/v1/check'], 'GET /v1/check: removed'],
    [({ limit }) => set(limit, { name: 'size' }), 'query limit: removed'],
    [({ limit }) => set(limit, { required: true }), 'query limit: now required'],
    [({ limit }) => set(limit.schema, { maximum: 99 }), 'maximum is now 99'],
    [({ words }) => set(words, { security: [{ player: [] }] }), 'token: now required'],
    [({ words }) => delete words.responses[200], '200: removed'],
    [({ body }) => delete body.properties.cursor, 'cursor: removed'],
    [({ body }) => body.required.push('limit'), 'limit: now required'],
    [({ tileSets }) => tileSets.shift(), 'tileSet: no longer "en"'],
    [({ body }) => set(body.properties.rack, { pattern: '^A' }), 'pattern is now ^A'],
    [({ body }) => set(body.properties.dictionary.items, { enum: ['A'] }), 'no longer string'],
    [({ page }) => delete page.properties.total, 'total: removed'],
    [({ page }) => set(page, { required: ['words', 'next'] }), 'total: may now be missing'],
    [({ page }) => set(page.properties.total, { type: ['integer', 'null'] }), 'may now be null'],
    [({ codes }) => codes.shift(), 'code: no longer "invalid_input"'],
    [({ paths, words }) => set(paths, { '/v1/more': { get: words } })],
    [({ words, limit }) => words.parameters.push({ ...limit, name: 'more' })],
    [({ words }) => set(words, { summary: 'Reworded' })],
    [({ limit }) => set(limit.schema, { maximum: 1e6 })],
    [({ tileSets }) => tileSets.push('nl')],
    [({ body }) => set(body, { required: [] })],
    [({ page }) => set(page.properties, { more: {} }) && page.required.push('more')],
    [({ codes }) => codes.push('teapot')],
  ])('%s', (change, report = undefined) => {
    const changed = JSON.parse(text);
    change(partsOf(changed));
    expectReport(breaks(apiShape(JSON.parse(text)), apiShape(changed)), report);
  });
});

describe('a change to the types', () => {
  const source = `
    declare class Words { size: number; has(word: string): boolean }
    declare class Failure { field: string }
    type Move = { keep: number[] } | { box: 'ones' | 'twos' };
    export interface Options { limit?: number; set?: 'en' | 'fr' }
    export interface Page { total: number; moves: Move[] }
    export declare function load(names: readonly string[]): Promise<Words>;
    export declare function find(words: Words, rack: string | string[], options?: Options): Page;
    export { Failure, type Words };`;
  const changes = [
    ['export declare function load', 'declare function load', 'load: removed'],
    ['export interface Page', 'interface Page', 'Page: removed'],
    ['export { Failure', 'export { type Failure', 'Failure: may now be anything'],
    ['options?:', 'options:', 'argument 3: now required'],
    ['?: Options', '?: Options, more?: string'],
    ['limit?: number; ', '', 'limit: removed'],
    ['limit?:', 'limit:', 'limit: now required'],
    ["'en' | 'fr'", "'en'", 'set: no longer "fr"'],
    ['string | string[]', 'string[]', 'argument 2: no longer string'],
    ['readonly string[]', 'string[]', 'no longer ReadonlyArray'],
    ['total: number; ', '', 'total: removed'],
    ['total:', 'total?:', 'total: may now be missing'],
    ['total: number', 'total: number | null', 'total: may now be null'],
    ['keep: number[]', 'keep: string[]', 'keep > items: no longer number'],
    ['Promise<Words>', 'Words', 'no longer Promise'],
    ['has(word: string)', 'has(word: string, exact: boolean)', 'argument 2: now required'],
    ['export {', 'export declare const more: number; export {'],
    ['limit?: number', 'limit?: number | string; more?: boolean'],
    ["'en' | 'fr'", "'en' | 'fr' | 'nl'"],
    ['total: number', 'total: number; more: string'],
    ['size: number', 'size: number; more: string'],
    ['rack: string', 'tiles: string'],
  ];
  let shapes = [];
  beforeAll(() => {
    const dir = mkdtempSync(join(tmpdir(), 'tilewright-types-'));
    const texts = [source, ...changes.map(([from, to]) => source.replace(from, to))];
    const files = texts.map((_, i) => join(dir, `${i}.d.ts`));
    for (const [i, file] of files.entries()) writeFileSync(file, texts[i]);
    shapes = libraryShapes(files);
    rmSync(dir, { recursive: true });
  });

  test.each(changes.map(([from, to, report], i) => ({ from, to, report, i })))(
    '$from to $to',
    ({ from, report, i }) => {
      expect(source).toContain(from);
      expectReport(breaks(shapes[0], shapes[i + 1]), report);
    },
  );
});

describe('a change to the CLI', () => {
  const before = {
    name: 'words',
    alias: 'w',
    operands: '<file> [rack...]',
    flags: ['-n, --limit <count>', '--json'],
    mandatory: [],
    isDefault: true,
  };
  function shapeOf({ name, alias, operands, flags, mandatory, isDefault }) {
    const command = new Command(name).alias(alias).arguments(operands);
    for (const flag of flags) command.option(flag);
    for (const flag of mandatory) command.requiredOption(flag);
    return cliShape(new Command('tool').addCommand(command, { isDefault }));
  }

  test.each([
    [{ name: 'find' }, 'words: removed'],
    [{ alias: 'x' }, 'w: removed'],
    [{ isDefault: false }, 'the default has changed'],
    [{ operands: '<file> <rack...>' }, 'argument 2: now required'],
    [{ operands: '<file> [rack]' }, 'argument 2: no longer array'],
    [{ flags: ['-n, --limit <count>'] }, '--json: removed'],
    [{ flags: ['--limit <count>', '-n, --json'] }, '-n: no longer "--limit"'],
    [{ flags: ['-n, --limit <count>', '--json <style>'] }, '--json: no longer boolean'],
    [{ mandatory: ['--key <key>'] }, '--key: now required'],
    [{ flags: ['-n, --limit <size>', '-j, --json', '--more'] }],
    [{ operands: '[file] [rack...]' }],
  ])('%j', (change, report = undefined) => {
    expectReport(breaks(shapeOf(before), shapeOf({ ...before, ...change })), report);
  });
});
