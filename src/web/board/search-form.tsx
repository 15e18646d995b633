import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../engines/common/index.ts';
import type { CrosswordMove } from '../../engines/crossword/index.ts';
import { JobBar } from '../analysis/job-bar.tsx';
import type { Job } from '../analysis/use-job.ts';
import { TextField } from '../shell/controls.tsx';
import type { MyMove } from './my-move.ts';
import type { PanelProps } from './pick.ts';

/** What each view that plays the moves out is given. */
export interface SearchProps<Answer> extends PanelProps {
  job: Job<Answer>;
  mine: MyMove & { text: string; setText(text: string): void };
}

interface FormProps<Answer> extends Pick<SearchProps<Answer>, 'job' | 'mine'> {
  /** That of the button that starts the job. */
  label?: string;
  summary: string;
  onStart(): void;
  /** Any other settings. */
  children?: ComponentChildren;
}

/** Starts and stops a search, and takes a move to weigh with the best. Enter starts it again. */
export function SearchForm<Answer extends { moves: CrosswordMove[] }>(props: FormProps<Answer>) {
  const { job, mine, label, summary, onStart, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const start = () => (mine.fault ? form.current?.querySelector('input')?.focus() : onStart());
  const isLeftOut = mine.include.length > 0 && job.answer?.moves.some(mine.is) === false;
  return (
    <form
      ref={form}
      class="search-form stack"
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <div class="search-fields">
        <TextField
          label="What about my move?"
          placeholder="8D STAIN, exchange UVW"
          maxLength={LIMITS.shortText}
          value={mine.text}
          onValue={mine.setText}
        />
        {children}
      </div>
      {mine.fault && <small role="alert">{mine.fault}.</small>}
      {isLeftOut && !job.failure && job.phase !== 'running' && (
        <small class="muted">Press {label} to weigh it with these.</small>
      )}
      <JobBar job={job} label={label} onStart={start}>
        {summary}
      </JobBar>
    </form>
  );
}
