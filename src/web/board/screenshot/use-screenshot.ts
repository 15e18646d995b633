import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../engines/common/index.ts';
import type { BoardReading, Doubt } from '../../../engines/screenshot/index.ts';
import { LazyWorker } from '../../shell/lazy-worker.ts';
import { inPageWords } from '../../shell/wording.ts';
import { revealBoard } from '../../tabletop/reveal-board.ts';
import type { PositionState } from '../use-position.ts';
import { type Answer, isStillOf, openDoubts, settled } from './doubts.ts';
import { usePictures } from './use-pictures.ts';
import type { Reader } from './worker.ts';

const reader = new LazyWorker<Reader>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

const NOT_SHARED = 'The shared picture did not arrive. Open it from here instead.';

const isNarrow = () => matchMedia('(width < 46rem)').matches;

export interface Shot {
  bitmap: ImageBitmap;
  reading: BoardReading;
}

/** Puts a screenshot's position on the board, and keeps the picture and its doubts beside it. */
export function useScreenshot(state: PositionState) {
  const [shot, setShot] = useState<Shot>();
  const [status, setStatus] = useState<{ isReading?: boolean; fault?: string }>({});
  // The position may be changed, and another picture given, while one is being read.
  const latest = useRef({ state, pictures: 0 });
  latest.current.state = state;

  async function read(file?: Blob) {
    if (!file) return setStatus({ fault: NOT_SHARED });
    const picture = ++latest.current.pictures;
    setStatus({ isReading: true });
    const result = await reader.run((jobs) => jobs.read(file)).catch((error: Error) => error);
    if (picture !== latest.current.pictures) return;
    if (result instanceof Error)
      return setStatus({
        fault: result instanceof InputError ? inPageWords(result) : result.message,
      });
    latest.current.state.open(result.reading.cgp);
    setShot(result);
    setStatus({});
  }
  usePictures(read);
  // On a phone, this leaves room under the board for its doubts or its moves.
  useLayoutEffect(() => {
    if (shot) revealBoard(isNarrow() ? 'start' : 'nearest');
  }, [shot?.bitmap]);

  const shown = shot && isStillOf(shot.reading, state.position) ? shot : undefined;
  const doubts = shown ? openDoubts(shown.reading, state.position) : [];
  return {
    ...status,
    shot: shown,
    doubts,
    doubtful: doubts.flatMap(({ at }) => (typeof at === 'string' ? at : [])),
    read,
    dismissFault: () => setStatus({}),
    close: () => setShot(undefined),
    answer(doubt: Doubt, answer: Answer) {
      if (!shown) return;
      const { reading, changes } = settled(shown.reading, state.position, doubt, answer);
      state.set(changes);
      setShot({ ...shown, reading });
    },
  };
}

export type Screenshot = ReturnType<typeof useScreenshot>;
