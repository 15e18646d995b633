import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type GcgRecord, withTiles } from '../../engines/crossword/index.ts';
import { tileSetNamed } from '../../engines/tiles/index.ts';
import { OWN } from '../analysis/lexicons.ts';
import { useOwnList } from '../analysis/own-list.ts';
import { ReplayControls, usePlayhead } from '../replay/controls.tsx';
import { labelOf } from '../shell/lexicons.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { BoardView } from '../tabletop/board-view.tsx';
import { tilesOf } from '../tabletop/marks.ts';
import { Scoreboard } from '../tabletop/scoreboard.tsx';
import { boardLink } from './board-link.ts';
import { Branch } from './branch.tsx';
import { ChanceChart } from './chance-chart.tsx';
import { GAME_FIGURES } from './figure-rows.ts';
import { Figures } from './figures.tsx';
import type { Frame, Story } from './frames.ts';
import { type Shown, TurnCard } from './turn-card.tsx';
import { Turns } from './turns.tsx';

interface ViewerProps {
  record: GcgRecord;
  story: Story;
  lexicon: string;
  /** The visitor's seat, if that is known. The story's chances are theirs. */
  seat?: number;
  /** How far the review has come. */
  progress: ComponentChildren;
  /** The page's settings. */
  children: ComponentChildren;
}

export function Viewer({ record, story, lexicon, seat, progress, children }: ViewerProps) {
  const { frames, players } = story;
  const tileSet = tileSetNamed(story.tileSet);
  const own = useOwnList();
  const playhead = usePlayhead(frames.length, 1);
  const { step } = playhead;
  const frame: Frame | undefined = frames[step - 1];
  const [{ trying }, setUrl] = useUrlState({ trying: '' });
  /** What is shown in place of the move that was played, until another turn is chosen. */
  const [other, setOther] = useState<{ step: number; is: Shown | 'branch' } | undefined>(
    trying ? { step, is: 'branch' } : undefined,
  );
  const wanted = other?.step === step ? other.is : 'played';
  const best =
    (wanted === 'better' || wanted === 'missedBingo' ? frame?.turn[wanted] : undefined) ??
    undefined;
  // A simulation may find that the move on show was no better after all.
  const shown = best || wanted === 'branch' ? wanted : 'played';
  const played = best ? [] : tilesOf(frame?.play);

  const area = useRef<HTMLDivElement>(null);
  const tryButton = useRef<HTMLButtonElement>(null);
  const wasBranch = useRef(false);
  useLayoutEffect(() => {
    if (wasBranch.current) tryButton.current?.focus({ preventScroll: true });
    if (shown === 'branch') area.current?.scrollIntoView({ block: 'nearest' });
    wasBranch.current = shown === 'branch';
    setUrl({ trying: shown === 'branch' ? 'true' : '' });
  }, [shown]);

  return (
    <div class="tabletop review">
      <div class="top">
        <Scoreboard
          players={players.map(({ name }, i) => ({
            name,
            score: (shown === 'played' ? frame?.after : frame?.before)?.[i] ?? 0,
          }))}
          active={frame?.seat}
        />
      </div>
      <div ref={area} class="play">
        {frame && shown === 'branch' ? (
          <Branch
            {...{ record, frame, lexicon, tileSet }}
            index={step - 1}
            onClose={() => setOther(undefined)}
          />
        ) : (
          <>
            <BoardView
              board={withTiles(frame?.board ?? story.start, played)}
              tileSet={tileSet}
              recent={played}
              proposed={tilesOf(best)}
              score={best?.score}
            />
            <ReplayControls {...playhead} />
            {frame && (
              <TurnCard
                frame={frame}
                tileSet={tileSet}
                shown={shown}
                onShow={(is) => setOther({ step, is })}
              />
            )}
            {frame?.turn.rack && frame.position && (
              <p class="links">
                <button
                  ref={tryButton}
                  type="button"
                  onClick={() => setOther({ step, is: 'branch' })}
                >
                  Try another move
                </button>
                <a href={boardLink(frame.position, lexicon)}>Analyse this position</a>
              </p>
            )}
          </>
        )}
      </div>
      <div class="side">
        {progress}
        <ChanceChart
          frames={frames}
          name={players[seat ?? 0].name}
          step={step}
          onSeek={playhead.seek}
        />
        <Turns
          story={story}
          wordList={(lexicon === OWN && own?.name) || labelOf(lexicon)}
          step={step}
          seat={seat}
          onPick={(next, showBest) => {
            playhead.seek(next);
            setOther({ step: next, is: showBest ? 'better' : 'played' });
            area.current?.scrollIntoView({ block: 'nearest' });
          }}
        />
        <section class="card" aria-label="Players">
          <Figures label="Each player’s game" players={players} rows={GAME_FIGURES} />
        </section>
        {children}
      </div>
    </div>
  );
}
