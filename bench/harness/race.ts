import { shuffle, sum } from 'simple-statistics';
import type { Task } from '../define.ts';
import type { Runner } from './runner.ts';

/** A shared machine's speed wanders within milliseconds, so turns must be about that short. */
const TURN_MS = 2;
/** A call cannot be cut into turns, but the kernel can slice two that share a core. */
const LONG_TURN_MS = 20;
const TIMED_MS = 120;
/** The warm-up goes on, a stretch at a time, until the JIT has all but stopped compiling. */
const STRETCH_MS = 70;
const STRETCH_TURN_MS = 15;
const SETTLED_BYTES_PER_MS = 200;
const MOST_STRETCHES = 14;
/**
 * A stretch varies by this share either way. Otherwise one compilation or collection could fall
 * just inside the timed calls on one side, and just outside them on the other, in every sample.
 */
const JITTER = 0.3;
/** A single call this long warms itself up, and is too dear to throw away. */
const SLOW_CALL_MS = 200;

export interface Course extends Pick<Task, 'warmup' | 'clock'> {
  /** How many inputs each runner has loaded. */
  inputs: number;
  /** Called after each timed turn with its length in milliseconds. */
  afterTurn?: (ms: number) => Promise<void>;
}

/**
 * Times loaded runners over whole passes of their inputs and returns each one's nanoseconds per
 * input. They take short turns on the same inputs, in random order, so that whatever slows the
 * machine slows them all alike.
 */
export async function race(runners: Runner[], course: Course): Promise<number[]> {
  const { inputs, warmup = 0, clock = 'cpu', afterTurn } = course;
  let spent = runners.map(() => 0);
  let calls = 0;
  let last = { count: 1, ms: Infinity };

  const elapsed = () => sum(spent) / runners.length;
  const nsPerInput = () => spent.map((ms) => (ms * 1e6) / calls);
  const callsIn = (ms: number) => Math.min(last.count * 2, Math.ceil((last.count * ms) / last.ms));
  async function turn(count: number): Promise<number> {
    const before = elapsed();
    const order = shuffle([...runners.keys()]);
    const run = async (side: number) => {
      spent[side] += await runners[side].ask('time', calls, count);
    };
    if (clock === 'cpu' && last.ms >= LONG_TURN_MS) await Promise.all(order.map(run));
    else for (const side of order) await run(side);
    calls += count;
    last = { count, ms: elapsed() - before };
    return last.ms;
  }

  const first = await turn(1);
  if (inputs === 1 && first >= SLOW_CALL_MS) {
    await afterTurn?.(first);
    return nsPerInput();
  }

  const codeSizes = () => Promise.all(runners.map((runner) => runner.ask('codeSize')));
  let sizes = await codeSizes();
  for (let stretch = 1, isSettled = false; !isSettled || elapsed() < warmup; stretch++) {
    const [start, before] = [elapsed(), sizes];
    const length = STRETCH_MS * (1 + JITTER * (2 * Math.random() - 1));
    while (elapsed() < start + length) await turn(callsIn(STRETCH_TURN_MS));
    sizes = await codeSizes();
    const compiled = Math.max(...sizes.map((size, side) => size - before[side]));
    isSettled = compiled < SETTLED_BYTES_PER_MS * (elapsed() - start) || stretch >= MOST_STRETCHES;
  }

  spent = runners.map(() => 0);
  calls = 0;
  while (elapsed() < TIMED_MS || calls % inputs !== 0) {
    const most = elapsed() < TIMED_MS ? Infinity : inputs - (calls % inputs);
    const ms = await turn(Math.min(callsIn(TURN_MS), most));
    await afterTurn?.(ms);
  }
  return nsPerInput();
}
