import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../engines/common/index.ts';
import { parseCgp } from '../../../engines/crossword/index.ts';
import type { BoardReading, Doubt } from '../../../engines/screenshot/index.ts';
import { languageOfSet } from '../../../engines/tiles/index.ts';
import { LazyWorker } from '../../shell/lazy-worker.ts';
import { inPageWords } from '../../shell/wording.ts';
import type { PositionState } from '../use-position.ts';
import { type Answer, changesFor, confirms, isAsRead, isStillOf } from './doubts.ts';
import { usePictures } from './use-pictures.ts';
import type { Reader } from './worker.ts';

const reader = new LazyWorker<Reader>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

const NOT_SHARED = 'The shared picture did not arrive. Open it from here instead.';

/** How many pictures Undo can bring back. */
const MOST_KEPT = 4;

export interface Shot {
  bitmap: ImageBitmap;
  reading: BoardReading;
}

/** Puts a screenshot's position on the board, and keeps the picture and its doubts beside it. */
export function useScreenshot(state: PositionState) {
  const [shots, setShots] = useState<Shot[]>([]);
  const [confirmed, setConfirmed] = useState<Doubt[]>([]);
  const [status, setStatus] = useState<{ isReading?: boolean; fault?: string }>({});
  // The position may be changed, and another picture given, while one is being read.
  const latest = useRef({ state, pictures: 0 });
  latest.current.state = state;

  async function read(file?: Blob) {
    if (!file) return setStatus({ fault: NOT_SHARED });
    const picture = ++latest.current.pictures;
    setStatus({ isReading: true });
    const expected = languageOfSet(state.tileSet);
    const result = await reader
      .run((jobs) => jobs.read(file, expected))
      .catch((error: Error) => error);
    if (picture !== latest.current.pictures) return;
    if (result instanceof Error)
      return setStatus({
        fault: result instanceof InputError ? inPageWords(result) : result.message,
      });
    latest.current.state.open(result.reading.cgp);
    setShots((earlier) => [...earlier, result].slice(-MOST_KEPT));
    setStatus({});
  }
  usePictures(read);
  // A phone then has the rack, the board and the picture on one screen.
  useLayoutEffect(() => {
    const block = matchMedia('(width < 46rem)').matches ? 'start' : 'nearest';
    if (shots.length > 0) document.querySelector('.rack-row')?.scrollIntoView({ block });
  }, [shots.at(-1)]);

  const { position } = state;
  const newest = shots.findLast(({ reading }) => state.hasHad(reading.cgp));
  const shot = newest && isStillOf(newest.reading, position) ? newest : undefined;
  const asRead = shot ? parseCgp(shot.reading.cgp) : position;
  const doubts = (shot?.reading.doubts ?? []).filter(
    (doubt) => !confirmed.includes(doubt) && isAsRead(doubt, asRead, position),
  );
  const rackWarning = asRead.racks[0] === position.racks[0] && shot?.reading.rackWarning;
  return {
    ...status,
    shot,
    doubts,
    doubtful: doubts.flatMap(({ at }) => (typeof at === 'string' ? at : [])),
    warnings: [...(rackWarning ? [rackWarning] : []), ...(shot?.reading.warnings ?? [])],
    read,
    dismissFault: () => setStatus({}),
    close: () => setShots(shots.filter((other) => other !== shot)),
    answer(doubt: Doubt, answer: Answer) {
      if (confirms(answer, doubt)) setConfirmed([...confirmed, doubt]);
      else state.set(changesFor(answer, doubt, position));
    },
  };
}

export type Screenshot = ReturnType<typeof useScreenshot>;
