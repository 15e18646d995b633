import { useId } from 'preact/hooks';
import { counted } from '../../engines/common/index.ts';
import type { GridWord } from '../../engines/letter-grid/index.ts';
import { useIsRare, useOffer, Word } from '../meaning/word.tsx';

interface WordChoicesProps {
  words: GridWord[];
  chosen?: GridWord;
  onChoose(word: string): void;
}

/** A grid's words as radio buttons, so that the arrow keys go from one path to the next. */
export function WordChoices({ words, chosen, onChoose }: WordChoicesProps) {
  const name = useId();
  const isRare = useIsRare();
  return (
    <div>
      <p class="legend">
        Tap for a path.{' '}
        {words.some(({ common }) => isRare(common)) && <i>Rare words look like this.</i>}
      </p>
      <div
        class="word-list"
        role="radiogroup"
        aria-label="Word to trace"
        style={{ '--letters': words[0].word.length }}
      >
        {words.map(({ word, score, common }) => (
          <label key={word}>
            <input
              type="radio"
              name={name}
              aria-label={`${word}, ${counted(score, 'point')}${isRare(common) ? ', rare' : ''}`}
              checked={word === chosen?.word}
              onChange={() => onChoose(word)}
            />
            <span class={isRare(common) ? 'word rare' : 'word'}>{word}</span>{' '}
            <span class="muted">{score}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** The word whose path is drawn, which opens its meaning. A screen reader is told the path. */
export function ChosenWord({ word, common, path }: GridWord) {
  const steps = path.map(({ row, column }) => `row ${row}, column ${column}`);
  return (
    <>
      <Word word={word} common={common} /> <small class="muted">Tap for its {useOffer()}</small>
      <span class="visually-hidden">. Its path is {steps.join('; ')}.</span>
    </>
  );
}
