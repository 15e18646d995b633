import { Session } from 'node:inspector/promises';
import { compileFunction } from 'node:vm';
import { sum } from 'simple-statistics';
import { figure, task } from 'tilewright-gate';
import { readData } from './support/data.ts';

/** Unlike a module, a function can be evaluated many times in one process and then collected. */
function asFunctionBody(bundle: string): string {
  const body = bundle
    .replace(/import ?(\{[\w$ ,]+\}|[\w$]+) ?from ?("[^"]+")/g, (_, names, path) => {
      return `const ${names.replaceAll(' as ', ':')}=require(${path})`;
    })
    .replace(/export\{([\w$]+) as default\}/, 'return $1');
  return `return (async () => { 'use strict'; ${body} })()`;
}

/** Node's stand-ins for what the bundle imports, made beforehand as workerd's are. */
function platformModules(bundle: string): Map<string, unknown> {
  const standIn = (name: string) => {
    if (name.startsWith('node:')) return process.getBuiltinModule(name);
    // It changes with every recorded run, and a start does not read it.
    if (name === './speed.json') return [];
    if (name.endsWith('.json')) return JSON.parse(`${readData(name)}`);
    if (name.endsWith('.wasm')) return new WebAssembly.Module(readData(name));
    return Uint8Array.from(readData(name)).buffer;
  };
  const imports = bundle.matchAll(/require\("((?:node:|\.\/)[^"]+)"\)/g);
  return new Map(Array.from(imports, ([, name]) => [name, standIn(name)]));
}

type Worker = { fetch(request: Request, env: object): Promise<Response> };

const FIRST_REQUEST = 'http://localhost/v1/words?rack=TOINEMA';
const FILENAME = 'worker-bundle';

/** Gives a function that starts the Worker afresh, and asks it for one URL. */
function starter(wasm: Pick<typeof WebAssembly, 'Instance'> = WebAssembly) {
  const bundle = asFunctionBody(`${readData('worker.js')}`);
  const modules = platformModules(bundle);
  let starts = 0;
  return async (url: string) => {
    // V8 keeps the compiled code of a source that it has seen, so no two may be the same.
    const source = `${bundle}\n// ${starts++}`;
    const evaluate = compileFunction(source, ['require', 'WebAssembly'], { filename: FILENAME });
    const worker: Worker = await evaluate((name: string) => modules.get(name), wasm);
    const response = await worker.fetch(new Request(url), {});
    if (!response.ok) throw new Error(`The Worker answered ${response.status}`);
    return response.text();
  };
}

/** How often one start enters a function, a branch or a loop of the bundle, by V8's own count. */
async function stepsOfStart(): Promise<number> {
  const start = starter();
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  await start(FIRST_REQUEST);
  const { result } = await session.post('Profiler.takePreciseCoverage');
  session.disconnect();
  const [{ functions }] = result.filter(({ url }) => url === FILENAME);
  return sum(functions.flatMap(({ ranges }) => ranges.map(({ count }) => count)));
}

/** Steps inside a kernel are not counted, so this shows a start that fills one more, or one further. */
async function kernelBytesOfStart(): Promise<number> {
  const memories: WebAssembly.Memory[] = [];
  class Instance extends WebAssembly.Instance {
    constructor(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
      super(module, imports);
      memories.push(this.exports.memory as WebAssembly.Memory);
    }
  }
  await starter({ Instance })(FIRST_REQUEST);
  return sum(memories.map(({ buffer }) => buffer.byteLength));
}

export default [
  task({
    name: 'startup/worker',
    description: "Compiling and evaluating the Worker's bundle afresh, and its first /v1/words",
    inputs: () => [FIRST_REQUEST],
    async: true,
    ours: () => starter(),
  }),
  figure({
    name: 'startup/worker-steps',
    description: "The calls, branches and turns of loops in the Worker's start and first /v1/words",
    unit: 'steps',
    measure: stepsOfStart,
    budget: 135_000,
  }),
  figure({
    name: 'startup/kernel-bytes',
    description: "The kernels' memory, after the Worker's start and first /v1/words",
    unit: 'bytes',
    measure: kernelBytesOfStart,
    budget: 11_000_000,
  }),
  figure({
    name: 'startup/worker-bytes',
    description: "The Worker's code, bundled and minified, without its data",
    unit: 'bytes',
    measure: () => readData('worker.js').length,
    budget: 620_000,
  }),
];
