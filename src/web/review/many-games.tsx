import { counted } from '../../engines/common/index.ts';
import { LEXICONS } from '../../library/catalog.ts';
import { JobBar } from '../analysis/job-bar.tsx';
import { isInBrowser } from '../analysis/lexicons.ts';
import { useWordList, WordListPicker } from '../analysis/word-list-picker.tsx';
import { Warnings } from '../shell/warnings.tsx';
import { Careers } from './careers.tsx';
import { GameList } from './game-list.tsx';
import type { Filed } from './records.ts';
import { useReviews } from './use-reviews.ts';

interface ManyGamesProps {
  files: Filed[];
  /** The reviews go on while it is hidden. */
  isHidden: boolean;
  lexicon: string;
  onLexicon(name: string): void;
  onOpen(gcg: string): void;
}

/** Several records at once: each player's figures over them all, and each game to open. */
export function ManyGames({ files, isHidden, lexicon, onLexicon, onOpen }: ManyGamesProps) {
  const chosen = isInBrowser(lexicon) ? lexicon : '';
  const { job, start, reviewed, warnings, firstList } = useReviews(files, chosen);
  const { language } = useWordList(firstList ?? 'en');
  if (isHidden) return null;

  const reviews = reviewed.flatMap(({ file, review }) => (review ? { ...review, file } : []));
  const faulty = reviewed.filter(({ fault }) => fault).length;
  return (
    <div class="many-games stack">
      <Warnings of={warnings} />
      <JobBar job={job} label={job.phase === 'stopped' ? 'Go on' : undefined} onStart={start}>
        Reviewed {reviews.length} of {counted(files.length - faulty, 'game')}.
        {faulty > 0 && ` ${counted(faulty, 'file')} could not be reviewed.`}
      </JobBar>
      <Careers reviews={reviews} />
      <GameList files={reviewed} onOpen={onOpen} />
      <section class="card" aria-label="Settings">
        <WordListPicker
          names={Object.keys(LEXICONS)}
          value={firstList ?? ''}
          language={language}
          onValue={onLexicon}
        />
      </section>
    </div>
  );
}
