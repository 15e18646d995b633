import { counted } from '../../engines/common/index.ts';
import type { MatchPage } from '../../engines/words/index.ts';
import { api, read } from '../shell/api.ts';
import { Outcome } from '../shell/outcome.tsx';
import { usePages } from '../shell/use-pages.ts';
import { Warnings } from '../shell/warnings.tsx';
import type { Search } from './search.ts';
import { queryFlag, type Settings } from './use-settings.ts';
import { type GridWord, pageSizeAt, WordGrid } from './word-grid.tsx';

interface MatchesProps {
  /** Undefined while there is nothing to ask. */
  search?: Search;
  /** The narrower search whose words are pangrams, and come first. */
  pangrams?: Search;
  settings: Settings;
  /** Whether to list base forms only. */
  base?: boolean;
  idle: string;
  /** What to try when no word fits, and no warning says why. */
  advice: string;
}

type Page = MatchPage & { pangrams: MatchPage['words'] };

/** More than any seven letters have. */
const MOST_PANGRAMS = 1_000;

function wordsIn(pages: Page[]): GridWord[] {
  const { pangrams } = pages[0];
  const isListed = new Set(pangrams.map(({ word }) => word));
  return [
    ...pangrams.map((word) => ({ ...word, starred: true, note: 'pangram' })),
    ...pages.flatMap(({ words }) => words).filter(({ word }) => !isListed.has(word)),
  ];
}

/** The words that a search without a rack finds, everyday ones first. */
export function Matches({ search, pangrams, settings, base = false, idle, advice }: MatchesProps) {
  const { lexicon, common } = settings;
  // A puzzle's square holds one letter, even where a tile such as CH shows two.
  const shared = {
    lexicon,
    common: queryFlag(common),
    base: queryFlag(base),
    singleLetters: 'true',
  };
  const find = (fields: Search, limit: number, cursor?: string) =>
    read(api.v1.search.$get({ query: { ...fields, ...shared, limit, cursor } }));

  async function load(fields: Search, cursor?: string): Promise<Page> {
    const [page, first] = await Promise.all([
      find(fields, pageSizeAt(cursor), cursor),
      pangrams && !cursor ? find(pangrams, MOST_PANGRAMS) : undefined,
    ]);
    return { ...page, pangrams: first?.words ?? [] };
  }

  const list = usePages((cursor) => search && load(search, cursor), [search, pangrams, shared], {
    keepPrevious: true,
  });

  return (
    <section class="card stack" aria-label="Words">
      <h2 aria-live="polite">{list.data ? counted(list.data[0].total, 'word') : 'Words'}</h2>
      <Warnings of={list.data?.[0].warnings} />
      <Outcome of={list} idle={idle}>
        {(pages) =>
          pages[0].total === 0 ? (
            <p class="empty">
              {common ? 'No everyday word fits.' : 'No word fits.'} {!pages[0].warnings && advice}
            </p>
          ) : (
            <WordGrid words={wordsIn(pages)} />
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
