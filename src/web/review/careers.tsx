import { isolated } from '../../engines/common/index.ts';
import {
  CSV_ROWS,
  type GcgReview,
  parseAliases,
  reviewsAsCsv,
  summariseReviews,
} from '../../engines/crossword/index.ts';
import { storedValue } from '../play/stored-value.ts';
import { AS_TYPED } from '../shell/as-typed.ts';
import { orFault } from '../shell/or-fault.ts';
import { CAREER_FIGURES } from './figure-rows.ts';
import { Figures } from './figures.tsx';

const savedAliases = storedValue<{ text: string }>('aliases');

/** A download may read its file a while after the click. */
const KEEP_FILE_MS = 60_000;

function download(name: string, csv: string) {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** Each player's figures over the games that have been reviewed so far. */
export function Careers({ reviews }: { reviews: (GcgReview & { file: string })[] }) {
  const text = savedAliases.use()?.text ?? '';
  const { value: aliases, fault } = orFault(() => parseAliases(text.split('\n')), 'Aliases');
  const careers = summariseReviews(reviews, { aliases });
  return (
    <section class="card stack" aria-label="Players">
      <h2>Players</h2>
      {careers.length === 0 ? (
        <p class="empty">No game has been reviewed yet.</p>
      ) : (
        <Figures label="Each player’s games" players={careers} rows={CAREER_FIGURES} />
      )}
      {careers
        .filter((career) => career.aliases.length > 0)
        .map((career) => (
          <small key={career.name} class="muted">
            {isolated(career.name)} also played as {career.aliases.map(isolated).join(', ')}.
          </small>
        ))}
      <label class="field">
        <span>Aliases, a player to a line</span>
        <textarea
          rows={2}
          {...AS_TYPED}
          placeholder="Ada King = ada, A. King"
          value={text}
          onInput={(event) => savedAliases.set({ text: event.currentTarget.value })}
        />
      </label>
      {fault && (
        <small class="fault" role="alert">
          {fault}.
        </small>
      )}
      <p class="links">
        {CSV_ROWS.map((by) => (
          <button
            key={by}
            type="button"
            disabled={reviews.length === 0}
            onClick={() =>
              download(`tilewright-${by}s.csv`, reviewsAsCsv(reviews, { by, aliases }))
            }
          >
            CSV by {by}
          </button>
        ))}
      </p>
    </section>
  );
}
