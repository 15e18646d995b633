/** Every executor gives a job's one answer, reports its progress, and stops when it is told to. */
import { describe, expect, test, vi } from 'vitest';
import { runInline } from '../../src/jobs/inline.ts';
import { runInThreads } from '../../src/jobs/threads.ts';
import { runInWebWorkers } from '../../src/jobs/web-workers.ts';
import square, { planSquares } from './squares.ts';

/** Stands for a Web Worker whose results come back out of order. */
const startWorker = () => (piece) =>
  new Promise((resolve) => setTimeout(resolve, 3 - (piece % 3))).then(() => square(piece));

const filename = new URL('squares.ts', import.meta.url).href;

describe.each([
  ['inline', async (job, watch) => runInline(job, watch)],
  [
    'threads',
    (job, watch) => runInThreads(job, { count: 2, filename, workerData: () => null }, watch),
  ],
  ['Web Workers', (job, watch) => runInWebWorkers(job, { count: 3, start: startWorker }, watch)],
])('%s', (_, run) => {
  test('absorbs results in order, and reports each piece and each stage', async () => {
    const [lengths, steps] = [[], []];
    const answer = await run(planSquares([[1], [2, 3, 4, 5], [6, 7]]), {
      onProgress: (work) => steps.push(work),
      onAnswer: ({ length }) => lengths.push(length),
    });
    expect(answer).toEqual([1, 4, 9, 16, 25, 36, 49]);
    expect([lengths, steps.length]).toEqual([[1, 5, 7], 7]);
  });

  test('ends with the answer so far when it is stopped', async () => {
    const stop = new AbortController();
    const watch = { signal: stop.signal, onProgress: () => stop.abort() };
    expect(await run(planSquares([[2, 3, 4], [5]]), watch)).toEqual([4]);
  });

  test("passes on a piece's failure", async () => {
    await expect(run(planSquares([[1, -1, -2, 2]]), {})).rejects.toThrow('-1 is negative');
  });
});

test.each([
  ['a job that ends in its first moments starts no worker', Infinity, 0],
  ['a longer job starts each worker once', 0, 2],
])('%s', async (_, msAlone, started) => {
  const workers = { count: 2, msAlone, start: vi.fn(startWorker) };
  expect(await runInWebWorkers(planSquares([[1, 2, 3]]), workers)).toEqual([1, 4, 9]);
  expect(workers.start).toHaveBeenCalledTimes(started);
});
