import { useLayoutEffect, useState } from 'preact/hooks';
import type { GcgRecord } from '../../engines/crossword/index.ts';
import type { TileSet } from '../../engines/tiles/index.ts';
import { listId } from '../analysis/own-list.ts';
import { useJob } from '../analysis/use-job.ts';
import { useLexicon } from '../analysis/use-lexicon.ts';
import { afterMove, seenAs } from '../board/edits.ts';
import { FailureNotice } from '../shell/outcome.tsx';
import { ZoomButton } from '../tabletop/board-view.tsx';
import { DraftBoard, RackButton } from '../tabletop/draft-board.tsx';
import { useDraft } from '../tabletop/use-draft.ts';
import { boardLink } from './board-link.ts';
import { branched, cutAfter, type Frame, rackOf, unshownOf } from './frames.ts';
import { verdictOn } from './verdict.ts';

interface BranchProps {
  record: GcgRecord;
  frame: Frame;
  /** The turn's place in the record, from 0. */
  index: number;
  lexicon: string;
  tileSet: TileSet;
  onClose(): void;
}

/** Another move from a turn's rack, which is judged as the record's own moves are. */
export function Branch({ record, frame, index, lexicon, tileSet, onClose }: BranchProps) {
  const words = useLexicon(lexicon);
  const rack = rackOf(frame);
  const draft = useDraft({
    name: 'review',
    board: frame.board,
    rack,
    tileSet,
    lexicon: words.data,
  });
  const { play } = draft;
  const [zoomed, setZoomed] = useState(false);
  const job = useJob<string>([play?.at, play?.word]);
  const canJudge = play?.valid && job.phase !== 'running';

  useLayoutEffect(draft.typing.focus, []);

  function judge() {
    if (!canJudge) return;
    const branch = branched(record, index, play);
    job.start(async (analyst) => {
      const judged = (game: GcgRecord) =>
        analyst.run((jobs) => jobs.judgeLastTurn(listId(lexicon), game));
      // The review may not have come to this turn, and its first guess is not to be compared.
      const played =
        frame.turn.winChanceLost === null ? await judged(cutAfter(record, index)) : frame.turn;
      return verdictOn(await judged(branch), played, unshownOf(frame) > 0);
    });
  }

  const failure = job.failure ?? words.failure;
  return (
    <>
      <DraftBoard
        draft={draft}
        zoomed={zoomed}
        prompt="Lay the move that you would have made."
        waiting={job.phase === 'running' ? 'Judging…' : job.answer}
        onSubmit={judge}
      />
      <div class="actions">
        <button type="button" onClick={onClose}>
          Go back
        </button>
        <RackButton draft={draft} />
        <ZoomButton zoomed={zoomed} onZoom={setZoomed} />
        <button type="button" class="primary" aria-disabled={!canJudge} onClick={judge}>
          Judge it
        </button>
      </div>
      {failure && <FailureNotice failure={failure} />}
      {play?.valid && frame.position && (
        <p class="links">
          <a
            href={boardLink(
              afterMove(frame.position, play, tileSet),
              lexicon,
              seenAs(frame.position, play, tileSet),
            )}
          >
            Carry on from this move
          </a>
        </p>
      )}
    </>
  );
}
