import { chanceText } from '../analysis/chance-text.ts';
import { percent } from '../play/format.ts';
import { type Frame, lossOf } from './frames.ts';

/** A turn that gave up this much of its player's chance is marked. */
const MARKED_LOSS = 0.05;

interface ChartProps {
  frames: Frame[];
  /** That of the player whose chances the frames have. */
  name: string;
  step: number;
  onSeek(step: number): void;
}

/** A player's chance of winning through the game. The list of turns has the same figures. */
export function ChanceChart({ frames, name, step, onSeek }: ChartProps) {
  const known = frames.flatMap(({ chance, isCertain, turn }, i) =>
    chance === undefined
      ? []
      : [{ step: i + 1, chance, text: chanceText(chance, isCertain), loss: lossOf(turn).chance }],
  );
  if (known.length === 0) return null;
  const x = (at: number) => (100 * at) / frames.length;
  const y = (chance: number) => 100 * (1 - chance);
  const line = `0,50 ${known.map((point) => `${x(point.step)},${y(point.chance)}`).join(' ')}`;
  const last = known[known.length - 1];
  const rising = known.toSorted((a, b) => a.chance - b.chance);
  const [least, most] = [rising[0].text, rising[rising.length - 1].text];
  const now = known.findLast((point) => point.step <= step)?.text ?? percent(0.5);

  function seek({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onSeek(Math.round(((clientX - left) / width) * frames.length));
  }

  /** A finger that moves up or down is scrolling the page. */
  function scrub(event: PointerEvent) {
    if (event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY)) seek(event);
  }

  return (
    <section class="card chance">
      <h2>
        <bdi>{name}</bdi>’s chance of winning: {now}
      </h2>
      <svg
        role="img"
        aria-label={`It runs between ${least} and ${most}, and ends at ${last.text}.`}
        onPointerUp={seek}
        onPointerMove={scrub}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${line} ${x(last.step)},100 0,100`} />
          <line class="even" x1="0" x2="100" y1="50" y2="50" />
          <polyline points={line} />
          <line class="now" x1={x(step)} x2={x(step)} y1="0" y2="100" />
        </svg>
        {known
          .filter(({ loss }) => loss >= MARKED_LOSS)
          .map((point) => (
            <circle key={point.step} cx={`${x(point.step)}%`} cy={`${y(point.chance)}%`} r="3.5" />
          ))}
      </svg>
      <small class="muted">
        A dot marks a turn that cost its player {percent(MARKED_LOSS)} or more.
      </small>
    </section>
  );
}
