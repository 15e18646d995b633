import { counted } from '../../engines/common/index.ts';
import { api, read } from '../shell/api.ts';
import { Outcome } from '../shell/outcome.tsx';
import { usePages } from '../shell/use-pages.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import {
  type Cells,
  filled,
  readCells,
  readRows,
  resized,
  writeCells,
  writeRows,
} from './letter-cells.ts';
import { LetterFields } from './letter-fields.tsx';
import { LetterGridTools } from './letter-grid-tools.tsx';
import { ChosenWord, WordChoices } from './letter-grid-words.tsx';
import { LetterPath } from './letter-path.tsx';
import { Puzzle } from './puzzle.tsx';
import { EverydaySwitch } from './settings.tsx';
import { usePastedRows } from './use-pasted-rows.ts';
import type { Settings } from './use-settings.ts';
import { pageSizeAt } from './word-grid.tsx';

const EXAMPLE = 'tile-ngrt-seao-wdcp';

export function LetterGrid(settings: Settings) {
  const { lexicon, common, tileSet } = settings;
  const [state, update] = useUrlState({ grid: '', trace: '' });
  // The page answers the example, but the first key starts afresh.
  const solved = readCells(state.grid || EXAMPLE, tileSet);
  const [rows, columns] = [solved.length, solved[0].length];
  const cells = state.grid ? solved : resized([], rows, columns);
  const missing = solved.flat().filter((cell) => !cell).length;

  const { reading, setPaste } = usePastedRows(lexicon, (lines, place) => {
    const pasted = readRows(lines, tileSet);
    replace(pasted.length > 1 ? pasted : filled(cells, place, pasted[0]));
  });
  function set(next: Cells, push = false) {
    setPaste(undefined);
    update({ grid: writeCells(next), trace: '' }, { push });
  }
  /** Back undoes a change to the whole grid. */
  const replace = (next: Cells) => set(next, true);

  const query = { grid: writeRows(solved), lexicon, common };
  const list = usePages(
    (cursor) => {
      if (missing > 0) return undefined;
      const json = { ...query, limit: pageSizeAt(cursor), cursor };
      return read(api.v1.grid.words.$post({ json }));
    },
    [query],
    { keepPrevious: true },
  );
  const totals = reading ? undefined : list.data?.[0];
  const words = list.data?.flatMap((page) => page.words) ?? [];
  const chosen = words.find(({ word }) => word === state.trace.toUpperCase()) ?? words.at(0);
  const traced = list.stale ? undefined : chosen;

  const entry = (
    <>
      <LetterGridTools cells={cells} onCells={replace} />
      <LetterFields
        cells={cells}
        example={state.grid ? undefined : solved}
        tileSet={tileSet}
        onCells={set}
        onRows={(text, place) => setPaste({ text, place })}
      >
        {traced && <LetterPath path={traced.path} rows={rows} columns={columns} />}
      </LetterFields>
      <p class="chosen-word">{traced && <ChosenWord {...traced} />}</p>
    </>
  );
  return (
    <Puzzle
      mode="grid"
      settings={settings}
      entry={entry}
      switches={<EverydaySwitch {...settings} />}
    >
      <section class="card stack grid-words" aria-label="Words">
        <h2 aria-live="polite">
          {totals ? counted(totals.total, 'word') : 'Words'}{' '}
          {totals && <small class="muted">{counted(totals.score, 'point')}</small>}
        </h2>
        {reading ? (
          <Outcome of={reading}>{() => null}</Outcome>
        ) : (
          // The key sends another grid's list back to its top.
          <div key={state.grid} class="stack scroller">
            <Outcome of={list} idle={`Type ${counted(missing, 'more letter')}.`}>
              {() =>
                words.length === 0 ? (
                  <p class="empty">No {common && 'everyday '}word is in this grid.</p>
                ) : (
                  <WordChoices
                    words={words}
                    chosen={chosen}
                    onChoose={(word) => update({ trace: word.toLowerCase() })}
                  />
                )
              }
            </Outcome>
            {list.more && (
              <button type="button" onClick={list.more}>
                More words
              </button>
            )}
          </div>
        )}
      </section>
    </Puzzle>
  );
}
