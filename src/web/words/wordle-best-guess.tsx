import type { RatedGuess } from '../../engines/wordle/index.ts';

interface BestGuessProps {
  /** Best first. */
  next: RatedGuess[];
  isFirst: boolean;
  onGuess(word: string): void;
}

const toCome = ({ expectedGuesses }: RatedGuess) => expectedGuesses.toFixed(2);

const left = ({ averageLeft }: RatedGuess) =>
  averageLeft.toLocaleString('en', { maximumFractionDigits: averageLeft < 100 ? 1 : 0 });

/** The best guess with its figures, and the runners-up. A tap on any of them plays it. */
export function BestGuess({ next: [best, ...others], isFirst, onGuess }: BestGuessProps) {
  return (
    <div class="best-guess">
      <div class="card-head">
        <h2>Best {isFirst ? 'first' : 'next'} guess</h2>
        <small class="muted">Tap one to use it</small>
      </div>
      <div class="lead" aria-live="polite" aria-atomic="true">
        <button
          type="button"
          class="primary"
          aria-label={`Use ${best.word}`}
          onClick={() => onGuess(best.word)}
        >
          {best.word}
        </button>
        <p>
          {best.candidate ? 'It may be the answer.' : 'It is not a possible answer.'}
          <span>
            On average: <b>{toCome(best)}</b> guesses to come, and it leaves <b>{left(best)}</b>{' '}
            {left(best) === '1' ? 'answer' : 'answers'}.
          </span>
        </p>
      </div>
      {others.length > 0 && (
        <ol aria-label="Runners-up">
          {others.map((guess) => (
            <li key={guess.word}>
              <button
                type="button"
                aria-label={`Use ${guess.word}, ${toCome(guess)} to come`}
                onClick={() => onGuess(guess.word)}
              >
                {guess.word} <small>{toCome(guess)} to come</small>
              </button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
