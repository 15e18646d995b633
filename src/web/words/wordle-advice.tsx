import { FailureNotice, Outcome } from '../shell/outcome.tsx';
import { useRequest } from '../shell/use-request.ts';
import { Warnings } from '../shell/warnings.tsx';
import { WordleAnswers } from './wordle-answers.tsx';
import { BestGuess } from './wordle-best-guess.tsx';
import { askWordle, type WordleGame } from './wordle-request.ts';
import { WordleReview } from './wordle-review.tsx';

interface AdviceProps {
  game: WordleGame;
  onGuess(word: string): void;
}

/** What to guess next and what the answer may be or, once the game is won, how it was played. */
export function WordleAdvice({ game, onGuess }: AdviceProps) {
  // An answer stays on show while the next loads, so it keeps the game that it is about.
  const request = useRequest(async () => ({ asked: game, hint: await askWordle(game) }), [game], {
    keepPrevious: true,
  });

  return (
    <Outcome of={request}>
      {({ asked, hint }) => {
        const { total, next, warnings = [] } = hint;
        if (total === 0)
          return <FailureNotice failure={{ message: warnings.join(' '), transient: false }} />;
        if (next.length === 0) return <WordleReview game={asked} />;
        return (
          <div class="stack">
            <BestGuess next={next} isFirst={asked.guesses.length === 0} onGuess={onGuess} />
            <Warnings of={warnings} />
            <WordleAnswers {...hint} />
          </div>
        );
      }}
    </Outcome>
  );
}
