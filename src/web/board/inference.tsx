import { useEffect } from 'preact/hooks';
import { counted } from '../../engines/common/index.ts';
import type { InferredRack } from '../../engines/crossword/index.ts';
import { estimated } from '../analysis/chance-text.ts';
import { useJob } from '../analysis/use-job.ts';
import { FailureNotice } from '../shell/outcome.tsx';
import { inference, type Question } from './solvers.ts';

/** A rack is typed a tile at a time, and each would start a worker. */
const PAUSE_MS = 300;
const TILES_LISTED = 5;
/** A tile whose chance has moved by less than this is not listed. */
const LEAST_SHIFT = 0.02;

function Findings({ kept, tiles, atRandom, leaves }: InferredRack) {
  if (kept === 0) return <p>They kept no tile, so their move says nothing of their rack.</p>;
  const shifted = (sign: number) => {
    const shiftOf = (tile: string) => sign * (tiles[tile] - atRandom[tile]);
    return Object.keys(tiles)
      .filter((tile) => shiftOf(tile) >= LEAST_SHIFT)
      .sort((a, b) => shiftOf(b) - shiftOf(a))
      .slice(0, TILES_LISTED)
      .map((tile) => [tile, `${estimated(tiles[tile])} (${estimated(atRandom[tile])})`]);
  };
  const groups = [
    ['More likely', shifted(1)],
    ['Less likely', shifted(-1)],
    ['Likeliest leaves', leaves.map(({ leave, chance }) => [leave, estimated(chance, 1)])],
  ] as const;
  return (
    <>
      <p>
        They kept {counted(kept, 'tile')}. Each tile has its chance of being among them, and in
        brackets its chance at random.
      </p>
      <dl class="chips">
        {groups.map(
          ([heading, items]) =>
            items.length > 0 && (
              <div key={heading}>
                <dt>{heading}</dt>
                {items.map(([name, chance]) => (
                  <dd key={name}>
                    <b>{name}</b> {chance}
                  </dd>
                ))}
              </div>
            ),
        )}
      </dl>
    </>
  );
}

/** What the other player's last move suggests that they kept. */
export function Inference({ question }: { question: Question }) {
  const job = useJob<InferredRack>([question]);
  const start = () => job.start(inference(question));
  useEffect(() => {
    const timer = setTimeout(start, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(question)]);

  if (job.failure) return <FailureNotice failure={job.failure} retry={start} />;
  return (
    <div class="inference stack">
      {job.answer ? <Findings {...job.answer} /> : <p class="muted">Working out what they kept…</p>}
    </div>
  );
}
