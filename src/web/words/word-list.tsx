import { useState } from 'preact/hooks';
import { counted } from '../../engines/common/index.ts';
import type { TileSet } from '../../engines/tiles/index.ts';
import type { ScoredWord } from '../../engines/words/index.ts';
import { api, read } from '../shell/api.ts';
import { Checkbox, TextField } from '../shell/controls.tsx';
import { Outcome } from '../shell/outcome.tsx';
import { BlankLetter } from '../shell/tile.tsx';
import { usePages } from '../shell/use-pages.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import type { Language } from './language.ts';
import { queryFlag } from './use-settings.ts';
import { type GridWord, pageSizeAt, WordGrid } from './word-grid.tsx';

const NO_FILTERS = {
  startsWith: '',
  contains: '',
  endsWith: '',
  pattern: '',
  minLength: '',
  maxLength: '',
  exact: '',
};

const FIELDS = [
  { name: 'startsWith', label: 'Starts with' },
  { name: 'contains', label: 'Contains' },
  { name: 'endsWith', label: 'Ends with' },
  { name: 'pattern', label: 'Pattern', placeholder: 'M??E' },
  { name: 'minLength', label: 'Shortest', inputMode: 'numeric' },
  { name: 'maxLength', label: 'Longest', inputMode: 'numeric' },
] as const;

interface WordListProps {
  rack: string;
  language: Language;
  /** Whether to list everyday words only. */
  common: boolean;
  /** Whether to list base forms only. */
  base: boolean;
  tileSet: TileSet;
}

export function WordList({ rack, language, common, base, tileSet }: WordListProps) {
  const [filters, update] = useUrlState(NO_FILTERS);
  const active = Object.entries(filters).filter(([, value]) => value.trim());
  const [open, setOpen] = useState(active.length > 0);
  const query = {
    rack,
    ...language,
    common: queryFlag(common),
    base: queryFlag(base),
    ...Object.fromEntries(active),
  };
  const list = usePages(
    (cursor) => {
      if (!rack) return undefined;
      const limit = pageSizeAt(cursor);
      return read(api.v1.words.$get({ query: { ...query, limit, cursor } }));
    },
    [query],
    { keepPrevious: true },
  );

  return (
    <section class="card stack" aria-label="Words">
      <div class="card-head">
        <h2 aria-live="polite">{list.data ? counted(list.data[0].total, 'word') : 'Words'}</h2>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          Filters{active.length > 0 && ` (${active.length})`}
        </button>
      </div>
      {open && (
        <div class="filters">
          {FIELDS.map(({ name, ...field }) => (
            <TextField
              key={name}
              {...field}
              value={filters[name]}
              onValue={(value) => update({ [name]: value })}
            />
          ))}
          <div class="card-head">
            <Checkbox
              label="Use every tile"
              value={filters.exact === 'true'}
              onValue={(exact) => update({ exact: exact ? 'true' : '' })}
            />
            <button type="button" disabled={!active.length} onClick={() => update(NO_FILTERS)}>
              Clear filters
            </button>
          </div>
        </div>
      )}
      <Outcome of={list} idle="Type some tiles to see their words.">
        {(pages) =>
          pages[0].total === 0 ? (
            <p class="empty">
              No {common && 'everyday '}word fits. Try {active.length ? 'fewer filters' : 'a blank'}
              .
            </p>
          ) : (
            <WordGrid
              words={pages.flatMap(({ words }) => words.map((word) => scored(word, tileSet)))}
            />
          )
        }
      </Outcome>
      {list.more && (
        <button type="button" onClick={list.more}>
          More words
        </button>
      )}
    </section>
  );
}

/** A word with its blanks marked, and its score. */
function scored({ word, common, score, blanks }: ScoredWord, tileSet: TileSet): GridWord {
  const drawn = tileSet
    .split(word)
    .map((letter, i) => (blanks.includes(i + 1) ? <BlankLetter letter={letter} /> : letter));
  return { word, common, drawn, note: score };
}
