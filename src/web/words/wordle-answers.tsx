import { useState } from 'preact/hooks';
import { counted, grouped } from '../../engines/common/index.ts';
import type { WordleHint } from '../../engines/wordle/index.ts';
import { PAGE_SIZES, WordGrid } from './word-grid.tsx';

/** The answers that are still possible. They all come at once, and are shown a page at a time. */
export function WordleAnswers({ total, candidates }: Pick<WordleHint, 'total' | 'candidates'>) {
  const [opened, setOpened] = useState({ candidates, count: PAGE_SIZES.first });
  const count = opened.candidates === candidates ? opened.count : PAGE_SIZES.first;
  const hasMore = count < candidates.length;
  return (
    <>
      <h2 aria-live="polite">{counted(total, 'possible answer')}</h2>
      <WordGrid words={candidates.slice(0, count).map((word) => ({ word }))} />
      {hasMore && (
        <button
          type="button"
          onClick={() => setOpened({ candidates, count: count + PAGE_SIZES.later })}
        >
          More words
        </button>
      )}
      {!hasMore && total > candidates.length && (
        <p class="muted">Only the first {grouped(candidates.length)} are listed.</p>
      )}
    </>
  );
}
