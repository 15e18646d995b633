import { useEffect, useState } from 'preact/hooks';
import { counted, grouped, quote } from '../../engines/common/index.ts';
import { OTHER_LANGUAGES } from '../../engines/tiles/index.ts';
import { Select } from '../shell/controls.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { FileField } from '../shell/file-field.tsx';
import { FailureNotice } from '../shell/outcome.tsx';
import { TILE_SET_LABELS } from '../shell/tile-set-names.ts';
import { Warnings } from '../shell/warnings.tsx';
import type { ListLayout } from './compile-list.ts';
import { removeOwnList, saveOwnList, useOwnList } from './own-list.ts';
import { useJob } from './use-job.ts';

const LANGUAGES = [
  ['en', 'English'] as const,
  ...OTHER_LANGUAGES.map((name) => [name, TILE_SET_LABELS[name]] as const),
];

const LAYOUTS: Record<string, ListLayout> = {
  'One word a line, or a table': {},
  'In column 1': { column: 1 },
  'In column 2': { column: 2 },
  'In column 3': { column: 3 },
  'Every word in the file': { column: 'all' },
  'One a line, among phrases': { format: 'lines' },
  'A Zyzzyva export': { format: 'zyzzyva' },
};
const LAYOUT_OPTIONS = Object.keys(LAYOUTS).map((label) => [label, label] as const);

interface OwnListDialogProps {
  /** The name of the tile set to offer first. */
  language: string;
  /** Called with whether there is now a list to use. */
  onChange(hasList: boolean): void;
  onClose(): void;
}

export function OwnListDialog({ language: offered, onChange, onClose }: OwnListDialogProps) {
  const own = useOwnList();
  const [language, setLanguage] = useState(offered);
  const [layout, setLayout] = useState(LAYOUT_OPTIONS[0][0]);
  /** The file that was chosen last, which is read again when a setting changes. */
  const [chosen, setChosen] = useState<{ file: File }>();
  /** Its answer is the notes on what the list lost. */
  const job = useJob<string[]>([]);
  const isReading = job.phase === 'running';

  const load = (file: File) =>
    job.start(async (analyst) => {
      const list = await analyst.run((jobs) => jobs.compile(file, language, LAYOUTS[layout]));
      const { words, tileSet, isDefined } = list;
      await saveOwnList({ name: file.name, words, tileSet, isDefined }, list.bytes);
      onChange(true);
      const skipped = list.skipped.map(
        ({ reason, count, examples: [{ line, text }] }) =>
          `Left out ${grouped(count)} (${reason}), such as ${quote(text)} on line ${line}.`,
      );
      return [...skipped, ...list.warnings];
    });

  function choose(file: File) {
    // A layout that was chosen for the last file says nothing of this one.
    if (chosen) setLayout(LAYOUT_OPTIONS[0][0]);
    setChosen({ file });
  }

  useEffect(() => chosen && load(chosen.file), [chosen, language, layout]);

  return (
    <Dialog title="Your own word list" dismiss={isReading ? 'Stop' : 'Done'} onClose={onClose}>
      {() => (
        <>
          <p class="muted">
            A text file with a word on each line, or a .kwg, such as your tournament’s list. The
            list stays in this browser. If you open a word’s meaning, that one word is sent to the
            server only if it is English and your list does not define it.
          </p>
          <Select label="Language" options={LANGUAGES} value={language} onValue={setLanguage} />
          <Select
            label="Where the words are"
            options={LAYOUT_OPTIONS}
            value={layout}
            onValue={setLayout}
          />
          <FileField label="Word list file" onFiles={([file]) => choose(file)} />
          {isReading && <progress aria-label="Reading the list" />}
          {job.failure && <FailureNotice failure={job.failure} />}
          {own && !isReading && (
            <div class="notice good">
              <p role="status">
                <bdi>{own.name}</bdi> has {counted(own.words, 'word')}.
              </p>
              <button
                type="button"
                onClick={() => {
                  setChosen(undefined);
                  setLayout(LAYOUT_OPTIONS[0][0]);
                  onChange(false);
                  removeOwnList();
                }}
              >
                Remove it
              </button>
            </div>
          )}
          <Warnings of={own && job.answer} />
        </>
      )}
    </Dialog>
  );
}
