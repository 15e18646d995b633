import { useRef, useState } from 'preact/hooks';
import { counted } from '../../../engines/common/index.ts';
import type { Box, Doubt } from '../../../engines/screenshot/index.ts';
import { languageLabel, type TileSet } from '../../../engines/tiles/index.ts';
import { Tile } from '../../shell/tile.tsx';
import { Warnings } from '../../shell/warnings.tsx';
import { PREMIUMS } from '../../tabletop/board-view.tsx';
import { faceOf, spoken } from '../../tabletop/marks.ts';
import { PRESET_OPTIONS } from '../../tabletop/presets.ts';
import { Cutout } from './cutout.tsx';
import type { Answer } from './doubts.ts';
import type { Screenshot, Shot } from './use-screenshot.ts';
import './card.css';

/** The picture beside the board that was read from it, and each doubt with what it may be. */
export function ScreenshotCard({
  screenshot,
  tileSet,
}: {
  screenshot: Screenshot;
  tileSet: TileSet;
}) {
  const { shot, doubts, warnings } = screenshot;
  const card = useRef<HTMLElement>(null);
  if (!shot) return null;
  const { preset, language } = shot.reading;

  function answer(doubt: Doubt, given: Answer) {
    // The button is about to go, and the keyboard's focus would go with it.
    card.current?.focus({ preventScroll: true });
    screenshot.answer(doubt, given);
  }
  return (
    <section ref={card} tabIndex={-1} class="card screenshot" aria-label="Your screenshot">
      <div class="overview">
        <Overview shot={shot} doubts={doubts} />
        <div class="stack">
          <p role="status">
            Read as {new Map(PRESET_OPTIONS).get(preset)}, in {languageLabel(language)}.{' '}
            {doubts.length > 0 ? (
              <>
                <strong>{counted(doubts.length, 'place')} to check.</strong> Tap what the picture
                shows, or type it on the board.
              </>
            ) : (
              'No square is in doubt. The scores are not read.'
            )}
          </p>
          <button type="button" onClick={screenshot.close}>
            Close the picture
          </button>
        </div>
      </div>
      <Warnings of={warnings} />
      {doubts.map((doubt) => (
        <DoubtRow
          key={doubt.at}
          {...{ shot, doubt, tileSet }}
          onAnswer={(given) => answer(doubt, given)}
        />
      ))}
    </section>
  );
}

/** The board and the rack, with the doubts marked. A tap makes it larger. */
function Overview({ shot: { bitmap, reading }, doubts }: { shot: Shot; doubts: Doubt[] }) {
  const [isLarge, setLarge] = useState(false);
  const whole = around([reading.frame, ...reading.rackBoxes]);
  return (
    <button type="button" class="picture" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
      <Cutout bitmap={bitmap} box={whole} width={900} label="Enlarge the picture" />
      <svg viewBox={`${whole.x} ${whole.y} ${whole.width} ${whole.height}`} aria-hidden="true">
        {doubts.map(({ at, box }) => (
          <rect key={at} {...box} />
        ))}
      </svg>
    </button>
  );
}

function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

interface DoubtRowProps {
  shot: Shot;
  doubt: Doubt;
  tileSet: TileSet;
  onAnswer(answer: Answer): void;
}

/** What was read comes first. */
function DoubtRow({
  shot,
  doubt: { at, box, choices, premium },
  tileSet,
  onAnswer,
}: DoubtRowProps) {
  const name = typeof at === 'number' ? `Rack ${at}` : at;
  const premiums = premium === undefined ? [] : [...new Set([premium, ...'.dtDT'])];
  return (
    <fieldset class="screenshot-doubt" aria-label={name}>
      <b>{name}</b>
      <Cutout bitmap={shot.bitmap} box={box} width={96} label={`${name} in the picture`} />
      <div class="may-be">
        {premiums.map((mark) => (
          <button
            key={mark}
            type="button"
            title={PREMIUMS[mark]?.[0]}
            onClick={() => onAnswer({ premium: mark })}
          >
            {PREMIUMS[mark]?.[1] ?? 'Plain'}
          </button>
        ))}
        {choices.slice(premiums.length > 0 ? 1 : 0).map((tile) => (
          <button
            key={tile}
            type="button"
            aria-label={tile ? spoken(tile) : undefined}
            title={spoken(tile)}
            onClick={() => onAnswer({ tile })}
          >
            {tile ? <Tile {...faceOf(tile, tileSet)} /> : 'No tile'}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
