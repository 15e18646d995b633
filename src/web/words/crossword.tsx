import { counted, LIMITS } from '../../engines/common/index.ts';
import { TextField } from '../shell/controls.tsx';
import { Matches } from './matches.tsx';
import { Puzzle } from './puzzle.tsx';
import { EverydaySwitch } from './settings.tsx';
import { useExample } from './use-example.ts';
import type { Settings } from './use-settings.ts';

/** People mark an empty square in many ways, and a phone turns three dots into one character. */
const patternOf = (typed: string) =>
  typed
    .replace(/[[\]]/g, '')
    .replaceAll('…', '???')
    .replace(/[\s._-]/g, '?');

function lengthOf(squares: string[]): string {
  const fixed = squares.filter((square) => square !== '*').length;
  if (fixed > LIMITS.wordTiles) return `Too long: words have up to ${LIMITS.wordTiles} letters`;
  return counted(fixed, 'letter') + (fixed < squares.length ? ' or more' : '');
}

export function Crossword(settings: Settings) {
  const [{ squares: typed }, fieldFor] = useExample({ squares: 'C?O??' });
  const pattern = patternOf(typed);
  const squares = [...settings.tileSet.fold(pattern)];

  const entry = (
    <>
      <TextField
        label="Your pattern"
        class="rack-input"
        placeholder="? is an empty square"
        maxLength={2 * LIMITS.wordTiles}
        {...fieldFor('squares')}
      />
      <div class="crossword" aria-hidden="true">
        {squares.map((square, i) => (
          <span key={i} class={'?*'.includes(square) ? 'unknown' : undefined}>
            {square === '*' ? '…' : square}
          </span>
        ))}
      </div>
      <small class="muted">
        {squares.length > 0 && <b>{lengthOf(squares)}. </b>}Use * for any number of letters.
      </small>
    </>
  );
  return (
    <Puzzle
      mode="crossword"
      settings={settings}
      entry={entry}
      switches={<EverydaySwitch {...settings} offersBase />}
    >
      <Matches
        search={pattern ? { pattern } : undefined}
        settings={settings}
        base={settings.base}
        idle="Type a pattern to see what fits."
        advice="Check the letters, and count the squares."
      />
    </Puzzle>
  );
}
