import { LENGTHS } from '../../engines/wordle/index.ts';
import { Checkbox } from '../shell/controls.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { CountSelect, countsFrom } from './count-select.tsx';
import { Puzzle } from './puzzle.tsx';
import { typedLetters } from './typed-letters.ts';
import type { Settings } from './use-settings.ts';
import { WordleAdvice } from './wordle-advice.tsx';
import {
  type Clue,
  guessOf,
  readClues,
  retyped,
  rowsOf,
  tapped,
  withGuess,
  writeClues,
} from './wordle-entry.ts';
import { WordleGrid } from './wordle-grid.tsx';
import type { WordleGame } from './wordle-request.ts';

const NEW_GAME = { guesses: '', colours: '', length: String(LENGTHS.usual), hard: '', answers: '' };
const PLAYABLE = countsFrom(LENGTHS.shortest, LENGTHS.longest);

export function Wordle(settings: Settings) {
  const { lexicon, tileSet, marksCommon } = settings;
  const [state, update] = useUrlState(NEW_GAME);
  const length = PLAYABLE.find((each) => each === Number(state.length)) ?? LENGTHS.usual;
  const clues = readClues(typedLetters(state.guesses, tileSet), state.colours, length);
  const set = (next: Clue[]) => update(writeClues(next));
  const lastRowAt = Math.floor((clues.length - 1) / length) * length;
  const game: WordleGame = {
    lexicon,
    guesses: rowsOf(clues, length).rows.map(guessOf),
    length,
    hard: state.hard === 'true',
    answers: marksCommon && state.answers === 'all' ? 'all' : undefined,
  };

  const entry = (
    <>
      <div class="row">
        <CountSelect
          label="Word length"
          unit="letter"
          counts={PLAYABLE}
          value={length}
          // Another length is another game, and Back returns to this one.
          onValue={(count) => update({ ...writeClues([]), length: String(count) }, { push: true })}
        />
        <Checkbox
          label="Hard mode"
          value={game.hard}
          onValue={(isHard) => update({ hard: isHard ? 'true' : '' })}
        />
      </div>
      <WordleGrid
        clues={clues}
        length={length}
        onText={(text) => set(retyped(clues, typedLetters(text, tileSet), length))}
        onTap={(index) => set(tapped(clues, index))}
      />
      {clues.length > 0 && (
        <div class="row">
          <button type="button" onClick={() => set(clues.slice(0, lastRowAt))}>
            Remove a guess
          </button>
          <button type="button" onClick={() => set([])}>
            Start again
          </button>
        </div>
      )}
    </>
  );
  return (
    <Puzzle mode="wordle" settings={settings} entry={entry}>
      <section class="card stack" aria-label="Advice">
        <WordleAdvice game={game} onGuess={(word) => set(withGuess(clues, word, length))} />
        {marksCommon && (
          <Checkbox
            label="Rare words and plurals too"
            value={game.answers === 'all'}
            onValue={(isAll) => update({ answers: isAll ? 'all' : '' })}
          />
        )}
      </section>
    </Puzzle>
  );
}
