import { useState } from 'preact/hooks';
import { type Play, readMultipliers } from '../../engines/words/index.ts';
import { Word } from '../meaning/word.tsx';
import { api, read } from '../shell/api.ts';
import { Choice } from '../shell/choice.tsx';
import { Outcome } from '../shell/outcome.tsx';
import { useRequest } from '../shell/use-request.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import type { Language } from './language.ts';
import { Squares } from './squares.tsx';

/** Why a play scores what it does: `(1 + 3 + 1×2) × 3`. */
function workingOf({ working, wordMultiplier }: Play): string {
  const sum = working
    .map(({ value, multiplier }) => (multiplier === 1 ? value : `${value}×${multiplier}`))
    .join(' + ');
  return wordMultiplier === 1 ? sum : `(${sum}) × ${wordMultiplier}`;
}

/** A square that is left empty while it is being edited counts as 1. */
const multipliersOf = (field: string, squares: string[]) =>
  readMultipliers(field, squares.map((square) => square.trim() || '1').join(' '));

/** The list of words asks with these too, and is the one to report a fault in them. */
const SHARED_FIELDS = ['rack', 'lexicon', 'tileSet', 'common', 'base'];

interface BestPlayProps {
  rack: string;
  language: Language;
  /** Whether to play everyday words only. */
  common: boolean;
  /** Whether to play base forms only. */
  base: boolean;
}

export function BestPlay({ rack, language, common, base }: BestPlayProps) {
  const [row, update] = useUrlState({ letters: '1-1-1-2-1-1-3', words: '1-2-1-1-1-1-1' });
  const squares = { letters: row.letters.split('-'), words: row.words.split('-') };
  const [picked, pick] = useState('');
  const request = useRequest(
    () => {
      if (!rack) return undefined;
      const letterMultipliers = multipliersOf('letterMultipliers', squares.letters);
      const wordMultipliers = multipliersOf('wordMultipliers', squares.words);
      const json = {
        rack,
        ...language,
        common,
        base,
        letterMultipliers,
        wordMultipliers,
        limit: 5,
      };
      return read(api.v1.rack.best.$post({ json }));
    },
    [rack, language, common, base, row],
    { keepPrevious: true },
  );
  const failure = SHARED_FIELDS.includes(request.failure?.field ?? '')
    ? undefined
    : request.failure;
  const plays = request.data?.plays ?? [];
  const shown = plays.find(({ word }) => word === picked) ?? plays.at(0);

  return (
    <section class="card stack" aria-label="Best play">
      <h2>Best play on these squares</h2>
      <Squares
        squares={squares}
        play={shown}
        onChange={({ letters, words }) =>
          update({ letters: letters.join('-'), words: words.join('-') })
        }
      />
      <Outcome of={{ ...request, failure }} idle="Your best plays will appear here.">
        {({ total }) =>
          total === 0 ? (
            <p class="empty">No word fits on these squares.</p>
          ) : (
            <ol class="choices">
              {plays.map((play) => (
                <li key={play.word}>
                  <Choice
                    label={`Lay ${play.word} on the squares`}
                    picked={play === shown}
                    onPick={() => pick(play.word)}
                  >
                    <Word word={play.word} common={play.common} /> <small>{workingOf(play)}</small>{' '}
                    <strong>{play.score.toLocaleString('en')}</strong>
                  </Choice>
                </li>
              ))}
            </ol>
          )
        }
      </Outcome>
    </section>
  );
}
