import { useState } from 'preact/hooks';
import { isolated } from '../../engines/common/index.ts';
import { chanceText } from '../analysis/chance-text.ts';
import { percent } from '../play/format.ts';
import { Segments, Select } from '../shell/controls.tsx';
import { type Column, MoveList } from '../tabletop/move-list.tsx';
import { CAVEAT_MARKS, FLAG_NAMES, moveOf } from './event-text.ts';
import { byCost, type Frame, lossOf, type Story } from './frames.ts';

const ORDERS = [
  ['costliest', 'Costliest first'],
  ['played', 'Every turn'],
] as const;

interface TurnsProps {
  story: Story;
  /** What the page calls the word list that judged the game. */
  wordList: string;
  step: number;
  /** The player whose turns to list at first, if not everyone's. */
  seat?: number;
  onPick(step: number, showBest: boolean): void;
}

function lossIn({ turn }: Frame) {
  const { better, caveat, winChanceLost } = turn;
  if (!better) return caveat && <small class="caveat-mark">{CAVEAT_MARKS[caveat]}</small>;
  return winChanceLost === null
    ? '–'
    : `${caveat && winChanceLost ? '≥' : ''}${percent(winChanceLost, 1)}`;
}

function equityIn({ turn }: Frame) {
  const { equity } = lossOf(turn);
  return equity > 0 ? `${turn.caveat ? '≥' : ''}${equity.toFixed(1)}` : '–';
}

export function Turns({ story: { frames, players }, wordList, step, seat, onPick }: TurnsProps) {
  const [order, setOrder] = useState<(typeof ORDERS)[number][0]>('costliest');
  const [whose, setWhose] = useState(`${seat ?? ''}`);
  const isByCost = order === 'costliest';
  const rows = frames
    .map((frame, i) => ({ ...moveOf(frame.turn), frame, step: i + 1 }))
    .filter(
      ({ frame }) => (!whose || frame.seat === Number(whose)) && (!isByCost || frame.turn.better),
    );
  if (isByCost) rows.sort((a, b) => byCost(a.frame.turn, b.frame.turn));

  const columns: Column<{ frame: Frame }>[] = [
    {
      heading: 'By',
      cell: ({ frame }) => <small class="player-name">{isolated(players[frame.seat].name)}</small>,
    },
    isByCost
      ? { heading: 'Equity', cell: ({ frame }) => equityIn(frame) }
      : {
          heading: 'Chance',
          cell: ({ frame: { chance, isCertain } }) =>
            chance !== undefined && chanceText(chance, isCertain),
        },
    { heading: 'Lost', cell: ({ frame }) => lossIn(frame) },
  ];
  const choices = players.map(
    ({ name, winChanceLost }, i) =>
      [
        `${i}`,
        isolated(name) + (winChanceLost === null ? '' : `: ${percent(winChanceLost, 1)} lost`),
      ] as const,
  );
  return (
    <section class="card turns" aria-label="Turns">
      <Segments label="Order" options={ORDERS} value={order} onValue={(next) => setOrder(next)} />
      <Select
        label="Whose"
        options={[['', 'Everyone'], ...choices]}
        value={whose}
        onValue={setWhose}
      />
      {rows.length === 0 ? (
        <p class="empty">No turn is known to have given anything up.</p>
      ) : (
        <MoveList
          label={isByCost ? 'Costliest turns' : 'Every turn'}
          moves={rows}
          columns={columns}
          markOf={({ frame }) =>
            frame.turn.flags.map((flag) => FLAG_NAMES[flag].toLowerCase()).join(', ')
          }
          picked={rows.findIndex((row) => row.step === step)}
          onPick={(index) => onPick(rows[index].step, isByCost)}
        />
      )}
      <small class="muted">
        Lost is the chance of winning that a turn gave up, and Equity the points: the score plus the
        worth of the tiles kept. Judged with the word list <bdi>{wordList}</bdi>.
      </small>
    </section>
  );
}
