import { useState } from 'preact/hooks';
import { type CgpPosition, makeCgp, RACK_SIZE, unshownIn } from '../../engines/crossword/index.ts';
import { marksOf } from '../../engines/tiles/index.ts';
import { listId } from '../analysis/own-list.ts';
import { Meanings } from '../meaning/meanings.tsx';
import { mount } from '../shell/layout.tsx';
import { orFault } from '../shell/or-fault.ts';
import { RackField } from '../shell/rack-field.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { Warnings } from '../shell/warnings.tsx';
import { revealBoard } from '../tabletop/reveal-board.ts';
import { Unseen } from '../tabletop/unseen.tsx';
import { Analysis } from './analysis.tsx';
import { withSoundClues } from './clues.ts';
import { Editor } from './editor.tsx';
import { unseenIn } from './edits.ts';
import { Inference } from './inference.tsx';
import type { Picked } from './pick.ts';
import { rackOf } from './rack-text.ts';
import { ScreenshotCard } from './screenshot/card.tsx';
import { ScreenshotButton, ScreenshotStatus } from './screenshot/opener.tsx';
import { useScreenshot } from './screenshot/use-screenshot.ts';
import { Settings } from './settings.tsx';
import { TheirRack } from './their-rack.tsx';
import { useKeyTarget } from './use-key-target.ts';
import { usePosition } from './use-position.ts';
import './board.css';

function BoardPage() {
  const state = usePosition();
  const { cgp, position, list, tileSet, typedRack } = state;
  const rack = rackOf(typedRack, tileSet);
  const { value: unseen, fault } = orFault(() => unseenIn(position, rack, tileSet));
  const unshown = unshownIn(position);
  const bag = unseen ? Math.max(0, unseen.count - unshown - RACK_SIZE) : Infinity;
  const sound = withSoundClues(position, tileSet);
  const isForTwo = position.racks.length <= 2;
  const canInfer = sound.lastMove && sound.racks[0] && unshown === 0 && bag > 0;
  const [{ move: myMove }, setUrl] = useUrlState({ move: '' });

  // A pick belongs to its position, and goes when that changes.
  const question = { cgp: sound === position ? cgp : makeCgp(sound), list: listId(list.name) };
  const key = JSON.stringify(question);
  const [pick, setPick] = useState<{ key: string; picked?: Picked }>();
  const picked = pick?.key === key ? pick.picked : undefined;

  const screenshot = useScreenshot(state);
  const keys = useKeyTarget();
  /** Goes on to the next turn, whose rack may need filling. */
  function startTurn(next: CgpPosition) {
    setPick(undefined);
    setUrl({ move: '' });
    keys.aimAtRack();
    if (marksOf('rack', next.racks[0]).length < RACK_SIZE) keys.focusRack();
  }

  function clear() {
    state.clear();
    setUrl({ move: '' });
    keys.aimAtRack();
  }

  return (
    <Meanings {...state.vocabulary}>
      <h1 class="board-title">The best move on your board</h1>
      <div class="board-help">
        <p class="muted">
          Choose a square and type. Choose it again to go down. Start a blank with a ?
        </p>
        <ScreenshotButton screenshot={screenshot} />
      </div>
      <div class="tabletop board-page">
        <div class="top">
          <div
            ref={keys.rackRow}
            class="rack-row"
            onInput={keys.aimAtRack}
            onFocusOut={state.endAction}
          >
            <RackField value={typedRack} onValue={state.setRack} />
            <button type="button" disabled={!state.canUndo} onClick={state.undo}>
              Undo
            </button>
            <button type="button" onClick={clear}>
              Clear
            </button>
          </div>
          {rack !== typedRack && (
            <small class="muted">
              Read as {rack.toUpperCase()}. A space between two letters makes them two tiles.
            </small>
          )}
          <ScreenshotStatus screenshot={screenshot} />
          <Warnings of={list.warnings} />
          {state.pasteFault && (
            <small class="paste-note">
              The CGP below has a mistake, so it is not on the board.
            </small>
          )}
        </div>
        {/* A board of another size needs a new cursor. */}
        <Editor
          key={position.board.squares.length}
          state={state}
          picked={picked}
          doubtful={screenshot.doubtful}
          keys={keys}
          onEdit={() => setPick(undefined)}
        />
        <div class="side">
          <ScreenshotCard screenshot={screenshot} tileSet={tileSet} />
          <Analysis
            question={question}
            position={sound}
            tileSet={tileSet}
            fault={list.fault ?? fault}
            bag={bag}
            myMove={myMove}
            onMyMove={(move) => setUrl({ move })}
            picked={picked}
            onPick={(next) => {
              setPick({ key, picked: next });
              keys.aimAtRack();
              revealBoard();
            }}
            onPlay={(move) => startTurn(state.play(move))}
          />
          {isForTwo && (
            <TheirRack state={state}>
              {canInfer && !fault && !list.fault && <Inference question={question} />}
            </TheirRack>
          )}
          <Settings
            state={state}
            onSwap={() => startTurn(state.swap(unseen && bag === 0 ? unseen.tiles : ''))}
          />
          {unseen && <Unseen tiles={unseen.tiles} />}
        </div>
      </div>
    </Meanings>
  );
}

mount(<BoardPage />);
