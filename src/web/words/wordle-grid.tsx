import { useRef } from 'preact/hooks';
import { isSolved } from '../../engines/wordle/index.ts';
import { AS_TYPED } from '../shell/as-typed.ts';
import { type Clue, type Colour, guessOf, rowsOf, writeClues } from './wordle-entry.ts';

/** Each colour has a sign too, for those who cannot tell the colours apart. */
const KEY: Record<Colour, { sign: string; meaning: string }> = {
  grey: { sign: '✕', meaning: 'not in it' },
  yellow: { sign: '↔\uFE0E', meaning: 'elsewhere' },
  green: { sign: '✓', meaning: 'right here' },
};

interface GridProps {
  clues: Clue[];
  /** The letters in a row. */
  length: number;
  /** Called with all the letters of the grid. */
  onText(text: string): void;
  onTap(index: number): void;
}

/** An invisible text field lies over the last row, so that a phone offers its keyboard. */
export function WordleGrid({ clues, length, onText, onTap }: GridProps) {
  const { rows, unfinished } = rowsOf(clues, length);
  const isWon = rows.map(guessOf).some(isSolved);
  const field = useRef<HTMLInputElement>(null);
  const text = writeClues(clues).guesses;
  // The caret cannot be seen, so it is kept at the end, where the grid shows it.
  const toEnd = () => field.current?.setSelectionRange(text.length, text.length);

  /** Typing carries on after a tap, with no need to go back to the field. */
  function resumeTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (!ctrlKey && !metaKey && !altKey && /^(\p{L}|Backspace)$/u.test(key)) field.current?.focus();
  }

  return (
    <div class="wordle" style={{ '--length': length }}>
      {rows.map((guess, row) => (
        <fieldset key={row} class="guess" aria-label={`Guess ${row + 1}`}>
          {guess.map(({ letter, colour }, place) => (
            <button
              key={place}
              type="button"
              data-colour={colour}
              aria-label={`${letter}, square ${place + 1}: ${colour}, ${KEY[colour].meaning}`}
              onClick={() => onTap(row * length + place)}
              onKeyDown={resumeTyping}
            >
              {letter}
              <span class="sign">{KEY[colour].sign}</span>
            </button>
          ))}
        </fieldset>
      ))}
      <div key="typing" class="guess typing">
        {Array.from({ length }, (_, place) => (
          <span key={place} class={place === unfinished.length ? 'caret' : undefined} aria-hidden>
            {unfinished[place]?.letter}
          </span>
        ))}
        {unfinished.length === 0 && !isWon && (
          <small aria-hidden="true">Type {rows.length > 0 ? 'your next' : 'a'} guess</small>
        )}
        <input
          ref={field}
          type="text"
          {...AS_TYPED}
          aria-label={`Your guesses, ${length} letters each`}
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
          onFocus={toEnd}
          onClick={toEnd}
          onKeyUp={({ key }) => /^(Arrow|Home|Tab)/.test(key) && toEnd()}
        />
      </div>
      <ul key="key" class="colour-key">
        {Object.entries(KEY).map(([colour, { sign, meaning }]) => (
          <li key={colour}>
            <span data-colour={colour} role="img" aria-label={colour}>
              {sign}
            </span>{' '}
            {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
