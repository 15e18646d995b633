import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openApiDocument } from '../../src/server/parts/every-part.ts';
import { apiShape } from './api-shape.ts';
import { cliShape, program } from './cli-shape.ts';
import { libraryShapes } from './library-shape.ts';
import { breaks, objectOf, type Shape } from './shape.ts';

const ROOT = join(import.meta.dirname, '../..');

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const manifest = readJson(join(ROOT, 'package.json'));

/** Something promised to users, and the snapshot that pins it. */
function surface<T>(
  name: string,
  describe: () => T | Promise<T>,
  shapeOf = (it: T) => it as Shape,
) {
  const snapshot = join(import.meta.dirname, 'fixtures', `${name}.json`);
  return {
    name,
    snapshot,
    describe,
    /** `current` goes through JSON, as the snapshot has. */
    breaksIn: (current: unknown) =>
      breaks(shapeOf(readJson(snapshot)), shapeOf(JSON.parse(JSON.stringify(current)))),
  };
}

const namesOf = (object: object) => objectOf(Object.keys(object).map((name) => [name, {}]));

export const SURFACES = [
  surface('openapi', () => openApiDocument(manifest.version), apiShape),
  // The built declarations, which have lost what is marked as internal.
  surface('library', () => libraryShapes([join(ROOT, 'dist/library/index.d.ts')])[0]),
  ...['crossword', 'screenshot', 'drop', 'yahtzee'].map((game) =>
    surface(game, () => libraryShapes([join(ROOT, `dist/library/${game}.d.ts`)])[0]),
  ),
  surface('cli', async () => cliShape(await program())),
  // The client's types are the routes', so its names are all that is left to pin.
  surface('entries', async () =>
    objectOf([
      ['bin', namesOf(manifest.bin)],
      ['exports', namesOf(manifest.exports)],
      ['conditions', namesOf(manifest.exports['.'])],
      ['client', namesOf(await import('../../src/library/client.ts'))],
    ]),
  ),
];
