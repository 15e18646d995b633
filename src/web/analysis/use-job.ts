import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Failure, failureOf } from '../shell/api.ts';
import { Analyst } from './analyst.ts';
import type { Progress, Report } from './on-every-core.ts';

interface JobState<Answer> extends Progress<Answer> {
  phase: 'idle' | 'running' | 'stopped' | 'done';
  failure?: Failure;
}

export type Work<Answer> = (analyst: Analyst, report: Report<Answer>) => Promise<Answer>;

export interface Job<Answer> extends JobState<Answer> {
  /** A `kept` answer is shown until the work reports another. */
  start(work: Work<Answer>, kept?: Answer): void;
  /** The answer so far is kept. */
  stop(): void;
}

const IDLE = { phase: 'idle' } as const;

/** Long work in a Web Worker of its own. A change of `inputs` stops it and drops its answer. */
export function useJob<Answer>(inputs: unknown[]): Job<Answer> {
  const key = JSON.stringify(inputs);
  const [analyst] = useState(() => new Analyst());
  const [state, setState] = useState<JobState<Answer> & { key?: string }>(IDLE);
  /** Stands for the run whose reports count. */
  const current = useRef<object | undefined>(undefined);

  function halt() {
    if (current.current) analyst.stop();
    current.current = undefined;
  }

  useEffect(() => () => analyst.stop(), []);
  useLayoutEffect(
    () => () => {
      halt();
      setState(IDLE);
    },
    [key],
  );

  return {
    ...(state.key === key ? state : IDLE),
    start(work, kept) {
      halt();
      const run = {};
      current.current = run;
      setState({ key, phase: 'running', answer: kept });
      function update(changes: Partial<JobState<Answer>>) {
        if (current.current !== run) return;
        if (changes.phase) current.current = undefined;
        setState((old) => ({ ...old, ...changes }));
      }
      work(analyst, update).then(
        (answer) => update({ phase: 'done', answer }),
        (error) => update({ phase: 'stopped', failure: failureOf(error) }),
      );
    },
    stop() {
      halt();
      setState((old) => ({ ...old, phase: 'stopped' }));
    },
  };
}
