import type { ComponentChildren } from 'preact';
import { FailureNotice } from '../shell/outcome.tsx';
import type { Job } from './use-job.ts';

interface JobBarProps<Answer> {
  job: Job<Answer>;
  /** The label of the button that starts it. Without one, there is only Stop. */
  label?: string;
  onStart(): void;
  /** What the job is for, or how far it has come. */
  children: ComponentChildren;
}

/** A job's progress, with one button that starts it and stops it. */
export function JobBar<Answer>({ job, label, onStart, children }: JobBarProps<Answer>) {
  const isRunning = job.phase === 'running';
  return (
    <>
      <div class="job">
        <div>
          <span role="status" aria-live={isRunning ? 'off' : 'polite'}>
            {children}
          </span>
          {isRunning && (
            <span class="share">
              <progress aria-label="Progress" value={job.share} />
              {job.share !== undefined && <small>{Math.floor(100 * job.share)}%</small>}
            </span>
          )}
        </div>
        {(isRunning || label) && (
          <button
            type="button"
            class={isRunning || job.answer ? undefined : 'primary'}
            onClick={isRunning ? job.stop : onStart}
          >
            {isRunning ? 'Stop' : label}
          </button>
        )}
      </div>
      {job.failure && <FailureNotice failure={job.failure} />}
    </>
  );
}
