import type { ComponentChildren } from 'preact';
import { useIsRare, useOffer, Word } from '../meaning/word.tsx';

export interface GridWord {
  word: string;
  /** Whether it is an everyday word, if that is known. */
  common?: boolean;
  /** The word as it is drawn, if not plainly. */
  drawn?: ComponentChildren;
  /** What stands after it, such as its score. */
  note?: ComponentChildren;
  /** Whether it stands out from the rest. */
  starred?: boolean;
}

/** Both fill whole rows of two, three or four words. */
export const PAGE_SIZES = { first: 36, later: 240 };

export const pageSizeAt = (cursor?: string) => (cursor ? PAGE_SIZES.later : PAGE_SIZES.first);

/** Words in columns, each of which opens its meaning. */
export function WordGrid({ words }: { words: GridWord[] }) {
  const isRare = useIsRare();
  const longest = words.reduce((most, { word }) => Math.max(most, word.length), 0);
  return (
    <div>
      <p class="legend">
        Tap a word for its {useOffer()}.{' '}
        {words.some(({ common }) => isRare(common)) && <i>Rare words look like this.</i>}
      </p>
      <ol class="word-list" style={{ '--letters': longest }}>
        {words.map(({ word, common, drawn, note, starred }) => (
          <li key={word} class={starred ? 'starred' : undefined}>
            <Word word={word} common={common}>
              {drawn}
            </Word>{' '}
            {note !== undefined && <span class="muted">{note}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
