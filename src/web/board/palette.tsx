import type { TileSet } from '../../engines/tiles/tile-set.ts';
import { Segments } from '../shell/controls.tsx';
import { Tile } from '../shell/tile.tsx';
import type { Typing } from './use-typing.ts';

const DIRECTIONS = [
  ['across', 'Across'],
  ['down', 'Down'],
] as const;

/** Every tile of the set, to click onto the board. */
export function Palette({ tileSet, typing }: { tileSet: TileSet; typing: Typing }) {
  const { cursor, blank, warning } = typing;
  return (
    <>
      {warning && (
        <p class="notice bad" role="alert">
          {warning}
        </p>
      )}
      <fieldset class="palette" aria-label="Tiles to lay">
        {tileSet.letters.map((letter, tile) => (
          <button key={letter} type="button" onClick={() => typing.type(letter)}>
            <Tile letter={letter} value={tileSet.values[tile]} blank={blank} />
          </button>
        ))}
      </fieldset>
      <div class="row">
        <Segments
          label="Direction"
          options={DIRECTIONS}
          value={cursor.down ? 'down' : 'across'}
          onValue={(way) => typing.moveTo({ ...cursor, down: way === 'down' })}
        />
        <button
          type="button"
          class={blank ? 'primary' : undefined}
          aria-pressed={blank}
          onClick={() => typing.type('?')}
        >
          Blank
        </button>
        <button type="button" onClick={() => typing.erase(true)}>
          Erase
        </button>
      </div>
    </>
  );
}
