/**
 * A kernel is the AssemblyScript in an engine's `kernel` folder, compiled to WebAssembly with SIMD.
 * `#kernels/NAME` gives a function that makes an instance of it. The instance's type comes from the
 * compiler, so `tsc` checks every call against the kernel's real exports.
 */
import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { sourcesOf } from '../bundle.ts';
import { type Step, write } from '../step.ts';

/** Warning 112 is of vectors that JavaScript cannot take, but it also fires when one file exports to another. */
const ALWAYS = '--outFile kernel.wasm --enable simd --runtime stub --disableWarning 112';

const SOURCES = await sourcesOf(import.meta.filename);

/** The kernels allocate nothing, and check no bounds: their callers hand them only valid indexes. */
const FAST = '-O3 --noAssert --use abort= --uncheckedBehavior always --bindings raw';

/** Node and browsers compile the bytes on first use. A Worker may not, and imports them compiled. */
const loaders = (file: string, wasm: Uint8Array) => ({
  '.js': `let module;
const bytes = () => Uint8Array.from(atob('${Buffer.from(wasm).toString('base64')}'), (char) => char.charCodeAt(0));
export default (imports) => new WebAssembly.Instance((module ??= new WebAssembly.Module(bytes())), imports).exports;
`,
  '.workerd.js': `import module from './${file}.wasm';
export default (imports) => new WebAssembly.Instance(module, imports).exports;
`,
});

/** The compiler describes its own wrapper, which turns a `bool` into a boolean. The bare exports give numbers. */
const typesOf = (bindings: string) =>
  `${bindings.slice(0, bindings.indexOf('/** Instantiates')).replaceAll('boolean', 'number')}
export type Kernel = typeof __AdaptedExports;
export default function instantiate(imports?: WebAssembly.Imports): Kernel;
`;

export const KERNELS = globSync('src/engines/*/kernel/index.ts').map((entry) => {
  const engine = entry.split(/[/\\]/)[2];
  return { entry, engine, file: `kernel-${engine}` };
});

export const kernelSteps = () =>
  KERNELS.map(
    ({ entry, engine, file }): Step => ({
      name: `the ${engine} kernel`,
      inputs: [
        ...SOURCES,
        `src/engines/${engine}/kernel/*`,
        'src/engines/*/constants.ts',
        'package-lock.json',
      ],
      outputs: ['.wasm', '.d.ts', '.js', '.workerd.js'].map((ending) => `data/${file}${ending}`),
      async run() {
        // With this map the gate can name a function that the optimiser has inlined.
        const map = `data/maps/${file}.wasm.map`;
        const compiled = await compileKernel(entry, [...FAST.split(' '), '--sourceMap', map]);
        await write(map, compiled[basename(map)]);
        const wasm = compiled['kernel.wasm'] as Uint8Array;
        const types = typesOf(`${compiled['kernel.d.ts']}`);
        const outputs = { '.wasm': wasm, '.d.ts': types, ...loaders(file, wasm) };
        for (const [ending, content] of Object.entries(outputs))
          await write(`data/${file}${ending}`, content);
      },
    }),
  );

/** The compiler's files by name: `kernel.wasm`, and whatever else the flags ask for. */
export async function compileKernel(entry: string, flags: string[]) {
  const { main } = await import('assemblyscript/asc');
  const files = new Map<string, string | Uint8Array>();
  const { error } = await main([entry, ...ALWAYS.split(' '), ...flags], {
    stderr: process.stderr,
    writeFile: (name, content) => void files.set(name, content),
  });
  if (error) throw error;
  return Object.fromEntries(files);
}
