import { LIMITS } from '../../engines/common/limits.ts';
import { marksOf } from '../../engines/tiles/notation.ts';
import type { TileSet } from '../../engines/tiles/tile-set.ts';
import { TextField } from './controls.tsx';
import { type TileProps, Tiles } from './tile.tsx';

export function RackField(props: { value: string; onValue(rack: string): void }) {
  return (
    <TextField
      label="Your tiles"
      class="rack-input"
      placeholder="? is a blank"
      maxLength={LIMITS.shortText}
      {...props}
    />
  );
}

function tileOf(mark: string, tileSet: TileSet): TileProps {
  if ('?*_'.includes(mark)) return { letter: '', blank: true };
  const letter = tileSet.fold(mark.replace(/[[\]]/g, ''));
  return { letter, value: tileSet.values[tileSet.tileOf(letter)] };
}

/** A rack as it is being typed. It is not validated here: the server reports any error. */
export function RackTiles({ rack, tileSet }: { rack: string; tileSet: TileSet }) {
  const marks = marksOf('rack', rack.slice(0, LIMITS.shortText)).slice(0, LIMITS.rackTiles);
  return (
    <div class="tile-rack" aria-hidden="true">
      <Tiles label={rack} tiles={marks.map((mark) => tileOf(mark, tileSet))} />
    </div>
  );
}
