import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GcgRecord } from '../../engines/crossword/index.ts';
import { tileSetNameOf } from '../../engines/crossword/index.ts';
import { LEXICONS } from '../../library/catalog.ts';
import { chooseList } from '../analysis/choose-list.ts';
import { JobBar } from '../analysis/job-bar.tsx';
import { isInBrowser } from '../analysis/lexicons.ts';
import { listId, useOwnList } from '../analysis/own-list.ts';
import { useJob } from '../analysis/use-job.ts';
import { useWordList, WordListPicker } from '../analysis/word-list-picker.tsx';
import { Meanings } from '../meaning/meanings.tsx';
import { FailureNotice } from '../shell/outcome.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { Warnings } from '../shell/warnings.tsx';
import { type Story, seenFrom } from './frames.ts';
import { Viewer } from './viewer.tsx';

const PROGRESS = {
  idle: '',
  running: 'Playing each turn out…',
  stopped: 'Stopped. The turns left are judged by equity.',
  done: 'The review is complete.',
};

interface ReviewProps {
  record: GcgRecord;
  seat?: number;
  /** Shown if the review fails, so that the record can be corrected. */
  children?: ComponentChildren;
}

/** Has a Web Worker review the record with the chosen word list, and shows it as it fills in. */
export function Review({ record, seat, children }: ReviewProps) {
  const [url, setUrl] = useUrlState({ lexicon: '' });
  const chosen = isInBrowser(url.lexicon) ? url.lexicon : '';
  const { name, warnings, fault } = chooseList(chosen, record.language, useOwnList() !== undefined);
  const { language, vocabulary } = useWordList(name);
  const list = listId(name);
  const job = useJob<Story>([record, list, fault]);
  const start = () =>
    job.start(
      (analyst, report) => analyst.runLong((jobs, page) => jobs.review(list, record, page), report),
      job.answer,
    );

  useEffect(() => {
    if (!fault) start();
  }, [JSON.stringify([record, list, fault])]);

  const settings = (
    <section class="card stack" aria-label="Settings">
      <WordListPicker
        names={Object.keys(LEXICONS)}
        value={fault ? '' : name}
        language={tileSetNameOf(record.language) ?? language}
        onValue={(lexicon) => setUrl({ lexicon })}
      />
      <Warnings of={job.answer?.warnings} />
    </section>
  );
  const progress = (
    <JobBar job={job} label={job.phase === 'done' ? undefined : 'Start again'} onStart={start}>
      {PROGRESS[job.phase]}
    </JobBar>
  );
  return (
    <Meanings {...vocabulary}>
      <Warnings of={warnings} />
      {job.answer ? (
        <Viewer
          record={record}
          story={seenFrom(job.answer, seat ?? 0)}
          lexicon={name}
          seat={seat}
          progress={progress}
        >
          {settings}
        </Viewer>
      ) : (
        <>
          {fault ? (
            <FailureNotice failure={{ message: fault, transient: false }} />
          ) : (
            <JobBar job={job} label="Try again" onStart={start}>
              {job.phase === 'stopped' ? 'The review has stopped.' : 'Reading the game…'}
            </JobBar>
          )}
          {job.failure && children}
          {(fault || job.phase === 'stopped') && settings}
        </>
      )}
    </Meanings>
  );
}
