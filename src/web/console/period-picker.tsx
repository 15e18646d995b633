import { useState } from 'preact/hooks';
import { NAMED_PERIODS } from '../leaderboards/periods.ts';
import { Select } from '../shell/controls.tsx';

/** A name that ends in a colon needs a date. */
const PERIODS = {
  ...NAMED_PERIODS,
  'day:': 'Another day',
  'week:': 'Another week',
  'month:': 'Another month',
};

/** The day, week or month that holds a date. A week is named by its Monday. */
function periodAt(kind: string, date: string): string {
  const day = new Date(date);
  if (kind === 'week:') day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  return kind + day.toISOString().slice(0, kind === 'month:' ? 7 : 10);
}

/** The first day of a period that has a date, or else today. */
function dateOf(period: string): string {
  const start = Date.parse(period.match(/:(\d{4}-\d\d(?:-\d\d)?)$/)?.[1] ?? '');
  return new Date(start || Date.now()).toISOString().slice(0, 10);
}

interface Props {
  period: string;
  onPeriod(period: string): void;
}

export function PeriodPicker({ period, onPeriod }: Props) {
  const kind = period.replace(/:.*/, ':');
  // An address may spell a period in a way of its own, which the server then judges.
  const periods = Object.hasOwn(PERIODS, kind) ? PERIODS : { ...PERIODS, [kind]: period };
  const [typedDate, setTypedDate] = useState(() => dateOf(period));

  function setDate({ value, validity }: HTMLInputElement) {
    setTypedDate(value);
    if (validity.valid) onPeriod(periodAt(kind, value));
  }
  function setKind(next: string) {
    const date = dateOf(period);
    setTypedDate(date);
    onPeriod(next.endsWith(':') ? periodAt(next, date) : next);
  }

  return (
    <>
      <Select
        label="Period (UTC)"
        options={Object.entries(periods)}
        value={kind}
        onValue={setKind}
      />
      {kind.endsWith(':') && (
        <label class="field">
          <span>{kind === 'day:' ? 'Date' : 'Any date in it'}</span>
          <input
            type="date"
            required
            min="2000-01-01"
            max="9999-12-31"
            value={typedDate}
            onInput={(event) => setDate(event.currentTarget)}
          />
        </label>
      )}
    </>
  );
}
