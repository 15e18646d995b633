import { counted } from '../../engines/common/errors.ts';
import type { WordCheck as Check } from '../../engines/rack/check-word.ts';
import { api, read } from '../shell/api.ts';
import { TextField } from '../shell/controls.tsx';
import { Outcome } from '../shell/outcome.tsx';
import { useRequest } from '../shell/use-request.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import type { Language } from './language.ts';

function verdictOf({ word, inLexicon, playable, score }: Check): string {
  if (!inLexicon) return `No: ${word} is not in this word list.`;
  if (!playable) return `No: ${word} is a word, but the tiles cannot make it.`;
  return `Yes: ${word} can be played, for ${counted(score, 'point')}.`;
}

export function WordCheck({ language }: { language: Language }) {
  const [{ word }, update] = useUrlState({ word: 'pizza' });
  const request = useRequest(
    () => (word.trim() ? read(api.v1.check.$get({ query: { word, ...language } })) : undefined),
    [word, language],
  );

  return (
    <section class="card stack" aria-label="Word check">
      <h2>Can it be played?</h2>
      <TextField label="A word" value={word} onValue={(word) => update({ word })} />
      <Outcome of={request} idle="Type a word to settle the argument.">
        {(check) => (
          <div class="stack" role="status">
            <p class={`notice ${check.inLexicon && check.playable ? 'good' : 'bad'}`}>
              {verdictOf(check)}
            </p>
            <p class="muted">{check.reasons.join(' ')}</p>
          </div>
        )}
      </Outcome>
    </section>
  );
}
