import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../engines/common/index.ts';
import { TextField } from '../shell/controls.tsx';
import { faultInKnownTiles, hiddenTilesIn, KNOWN_TILES, knownTilesIn } from './clues.ts';
import { LastMoveField } from './last-move-field.tsx';
import { textOf } from './rack-text.ts';
import type { PositionState } from './use-position.ts';

/** The fields for what is known of the other rack. The children say what follows from that. */
export function TheirRack(props: { state: PositionState; children: ComponentChildren }) {
  const { position, tileSet, setKnownTiles, endAction } = props.state;
  /** What is typed stays as it is until the field is left. */
  const [typed, setTyped] = useState<string>();
  const hidden = hiddenTilesIn(position);
  const fault = faultInKnownTiles(position, tileSet);
  return (
    <section class="card their-rack" aria-label="Their rack" onFocusOut={endAction}>
      <LastMoveField state={props.state} />
      <div onFocusOut={() => setTyped(undefined)}>
        <TextField
          label={KNOWN_TILES}
          placeholder="Any that you have seen"
          maxLength={LIMITS.shortText}
          value={typed ?? textOf(knownTilesIn(position), tileSet)}
          onValue={(text) => {
            setTyped(text);
            setKnownTiles(text);
          }}
        />
        {fault && <small role="alert">{fault}. They are left out.</small>}
      </div>
      {hidden && (
        <p class="links">
          <small class="muted">{hidden} is kept for Swap sides, and is not taken as known.</small>
          <button type="button" onClick={() => setKnownTiles(textOf(hidden, tileSet))}>
            Take it as known
          </button>
        </p>
      )}
      {props.children}
    </section>
  );
}
