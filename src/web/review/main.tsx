import { useLayoutEffect, useMemo } from 'preact/hooks';
import { parseGcg } from '../../engines/crossword/index.ts';
import { useJob } from '../analysis/use-job.ts';
import { mount } from '../shell/layout.tsx';
import { orFault } from '../shell/or-fault.ts';
import { FailureNotice } from '../shell/outcome.tsx';
import { currentUrl } from '../shell/tab-history.ts';
import { useFileDrop } from '../shell/use-file-drop.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import { ManyGames } from './many-games.tsx';
import { Opener } from './opener.tsx';
import { checkRecord, readFiled, readRecord } from './record-file.ts';
import { findFiles, findRecord, keepFiles, keepRecord, LAST } from './records.ts';
import { Review } from './review.tsx';
import { StoredGame } from './stored-game.tsx';
import '../play/play.css';
import '../replay/replay.css';
import './review.css';

/** What the URL says of the turn on show. */
const FIRST_TURN = { step: '', trying: '' };
const CLOSED = { game: '', open: '', files: '', lexicon: '', ...FIRST_TURN };

const NOT_HERE = 'This tab does not have that record. Open its file, or paste it.';

function ReviewPage() {
  const [url, setUrl] = useUrlState(CLOSED);
  const gcg = url.open ? findRecord(url.open) : undefined;
  const { value: record, fault } = useMemo(
    () => (gcg === undefined ? {} : orFault(() => parseGcg(gcg))),
    [gcg],
  );
  const files = useMemo(() => (url.files ? findFiles(url.files) : undefined), [url.files]);
  const isOpen = url.game !== '' || record !== undefined || files !== undefined;
  const reading = useJob<void>([url.game, url.open, url.files]);

  const open = (text: string, push: boolean) =>
    setUrl({ game: '', open: keepRecord(text), ...FIRST_TURN }, { push });

  /** With nothing open, even a faulty record opens, to be corrected. It never displaces another. */
  const openFile = (file: File) =>
    reading.start(async (analyst) => {
      const text = await readRecord(file);
      if (isOpen) await checkRecord(text, currentUrl().searchParams.get('lexicon') ?? '', analyst);
      open(text, true);
    });

  function openFiles(chosen: File[]) {
    if (chosen.length === 1) return openFile(chosen[0]);
    reading.start(async () => {
      const id = keepFiles(await Promise.all(chosen.map(readFiled)));
      setUrl({ game: '', open: '', files: id, ...FIRST_TURN }, { push: true });
    });
  }
  useFileDrop(openFiles);
  // A file may be dropped far down the page, and its fault is told at the top.
  useLayoutEffect(() => reading.failure && scrollTo(0, 0), [reading.failure]);

  const opener = (
    <Opener
      gcg={gcg ?? findRecord(LAST) ?? ''}
      fault={(url.open ? gcg === undefined : url.files) ? NOT_HERE : fault}
      onFiles={openFiles}
      onOpen={(text) => open(text, gcg === undefined)}
    />
  );
  const opened = record && (
    <Review key={url.open} record={record}>
      {opener}
    </Review>
  );
  return (
    <div class="game-page stack">
      <div class="game-head">
        <h1>Game review</h1>
        {files && url.open && (
          <button
            type="button"
            onClick={() =>
              setUrl({ open: '', lexicon: url.lexicon, ...FIRST_TURN }, { push: true })
            }
          >
            All games
          </button>
        )}
        {isOpen && !(files && url.open) && (
          <button type="button" onClick={() => setUrl(CLOSED, { push: true })}>
            Open another
          </button>
        )}
      </div>
      {reading.failure && (
        <FailureNotice
          failure={{
            message: `That file was not opened. ${reading.failure.message}`,
            transient: false,
          }}
        />
      )}
      {/* It stays while one of its games is open, so that its reviews are not lost. */}
      {files && (
        <ManyGames
          key={url.files}
          files={files}
          isHidden={url.open !== ''}
          lexicon={url.lexicon}
          onLexicon={(lexicon) => setUrl({ lexicon })}
          onOpen={(text) => {
            open(text, true);
            scrollTo(0, 0);
          }}
        />
      )}
      {url.game ? <StoredGame id={url.game} /> : opened || ((!files || url.open) && opener)}
    </div>
  );
}

mount(<ReviewPage />);
