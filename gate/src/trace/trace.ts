/** Runs a task under watch, to count its work and to list all that its speed rests on. */
import { basename, dirname } from 'node:path';
import { performance } from 'node:perf_hooks';
import { sum } from 'simple-statistics';
import type { Task } from '../define.ts';
import { isAdopted } from '../harnesses/case.ts';
import { loader } from '../loader/hooks.ts';
import type { Source } from '../source.ts';
import { Contender } from '../worker/contender.ts';
import { CLOCKS } from '../worker/stopwatch.ts';
import { bytesAllocatedBy } from './allocation.ts';
import { Coverage, type Script } from './coverage.ts';
import { type Footprint, footprintOf, PACKAGE } from './footprint.ts';
import { seedRandomBytes } from './seed-random.ts';
import { stepsByFunction } from './steps.ts';
import { WasmSteps } from './wasm.ts';
import { WAITS_FOR_OTHERS, watch } from './watch.ts';

export interface Trace extends Footprint {
  /** How many calls the counts are of. */
  inputs: number;
  /** The steps of those calls, by function, as `extend (subsets.ts)`. */
  functions: Record<string, number>;
  wasmSteps: number;
  /** Set if some Wasm ran uncounted. */
  isIncomplete?: boolean;
  bytes: number;
  /** Set on a task that waits for a timer, a server or another process, which CPU time would miss. */
  waits?: boolean;
  /** Why the footprint cannot be known to be whole, as in "starts another process". */
  unseen?: string;
}

/** An adopted task that is this quick is called many times, as its calls may share work. */
const QUICK_CALL_MS = 2;
const QUICK_CALLS = 64;

/** Traces tasks of one file, in their order. It must start before the file does. */
export class Tracer {
  readonly #source: Source;
  readonly #coverage: Coverage;
  readonly #wasm = new WasmSteps(() => {
    const modules = [...this.#seen.files, ...this.#seen.modules].filter((path) =>
      path.endsWith('.wasm'),
    );
    return [...modules.reverse().map(dirname), this.#source.tree.projectDir];
  });
  readonly #seen = watch();
  /** What the file has run by itself, outside any task. */
  readonly #loading: Script[] = [];

  private constructor(source: Source, coverage: Coverage) {
    this.#source = source;
    this.#coverage = coverage;
  }

  static async start(source: Source): Promise<Tracer> {
    seedRandomBytes();
    return new Tracer(source, await Coverage.start());
  }

  async trace(task: Task): Promise<Trace> {
    const coverage = this.#coverage;
    this.#loading.push(...(await coverage.take()));
    await using contender = await Contender.load(task);
    const call = isAdopted(task) ? await watchOneCall(contender) : undefined;
    const inputs =
      call && call.cpuMs < QUICK_CALL_MS && !call.waits ? QUICK_CALLS : contender.inputs.length;
    // What is built on first use is not the work of an ordinary call.
    if (inputs > 1) await contender.run(0, call ? inputs : 1);
    const preparing = await coverage.take();
    this.#wasm.take();
    const [idleBefore, timersBefore] = [idleMs(), this.#seen.timers];
    const bytes = await bytesAllocatedBy(() => contender.run(0, inputs));
    // To wait for Node's own threads, as for a digest, is no wait: CPU time includes theirs.
    const awaitsTimer = idleMs() > idleBefore && this.#seen.timers > timersBefore;
    const [working, wasm] = [await coverage.take(), this.#wasm.take()];

    const seen = structuredClone(this.#seen);
    const scripts = [...working, ...preparing, ...this.#loading];
    // The trace's own reading of files is no part of the next task's footprint.
    loader.isBusy = true;
    const footprint = await footprintOf(this.#source, seen, coverage, scripts);
    loader.isBusy = false;
    return {
      inputs,
      functions: { ...(await this.#stepsOf(working)), ...Object.fromEntries(wasm) },
      wasmSteps: sum([...wasm.values()]),
      isIncomplete: this.#wasm.isIncomplete || undefined,
      bytes,
      waits:
        awaitsTimer ||
        seen.sleeps ||
        (call && (call.waits || WAITS_FOR_OTHERS.includes(`${seen.unseen}`))),
      unseen: seen.unseen,
      ...footprint,
    };
  }

  async #stepsOf(scripts: Script[]): Promise<Trace['functions']> {
    const functions: Trace['functions'] = {};
    for (const script of scripts) {
      const syntax = await this.#coverage.syntaxOf(script);
      for (const [name, steps] of stepsByFunction(syntax, script.functions)) {
        // Without folders, a function keeps its label when its file moves.
        const label = script.path ? `${name} (${homeOf(script.path)})` : 'code made from a string';
        functions[label] = (functions[label] ?? 0) + steps;
      }
    }
    return functions;
  }
}

const homeOf = (path: string) => PACKAGE.exec(path)?.[1] ?? basename(path);

/** How long the event loop has had nothing to do but wait. */
const idleMs = () => performance.nodeTiming.idleTime;

/**
 * A call waits if it gives up its core by itself, and spends most of its time without one. On a busy
 * machine its core is also taken from it, and then only the event loop's idle time is sure to be a wait.
 */
async function watchOneCall(contender: Contender) {
  function read() {
    const { voluntaryContextSwitches, involuntaryContextSwitches } = process.resourceUsage();
    return [
      CLOCKS.cpu(),
      CLOCKS.wall(),
      idleMs(),
      voluntaryContextSwitches,
      involuntaryContextSwitches,
    ];
  }
  const before = read();
  await contender.run(0, 1);
  const [cpuMs, wallMs, idledMs, sleeps, preemptions] = read().map((now, i) => now - before[i]);
  const gaveUpCore = preemptions > 0 ? idledMs > wallMs / 2 : sleeps > 0;
  return { cpuMs, waits: gaveUpCore && cpuMs < wallMs / 2 };
}
