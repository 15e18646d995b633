import { isolated } from '../../engines/common/index.ts';
import type { ReviewedFile } from './use-reviews.ts';

const resultOf = ({ review }: ReviewedFile) =>
  review
    ? review.players
        .map(({ name, recordedTotal }) => `${isolated(name)} ${recordedTotal}`)
        .join(', ') + (review.finished ? '' : ' (unfinished)')
    : 'Not reviewed yet';

/** Each file, to open in the viewer. A faulty one opens to be corrected. */
export function GameList(props: { files: ReviewedFile[]; onOpen(gcg: string): void }) {
  return (
    <section class="card stack" aria-label="Games">
      <h2>Games</h2>
      <ol class="reviewed-games">
        {props.files.map((each, i) => (
          <li key={i}>
            <button type="button" disabled={!each.gcg} onClick={() => props.onOpen(each.gcg)}>
              <bdi>{each.file}</bdi>
            </button>{' '}
            <span class={each.fault ? 'fault' : undefined}>{each.fault ?? resultOf(each)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
