import { useRef } from 'preact/hooks';
import { Select } from '../shell/controls.tsx';
import { NAMED_PERIODS } from './periods.ts';
import type { Scope } from './use-scope.ts';

/** Chooses a named period, or one with a date that the URL has named. */
export function PeriodSelect({ scope: { period, update } }: { scope: Scope }) {
  const { id, title, lookup } = period;
  // A date stays on offer while other periods are tried.
  const { current: titles } = useRef(new Map(Object.entries(NAMED_PERIODS)));
  if (title) titles.set(id, title);
  const unknown = [id, lookup.failure ? 'Choose a period' : 'Loading…'] as const;
  return (
    <Select
      label="Period"
      options={titles.has(id) ? [...titles] : [unknown, ...titles]}
      value={id}
      onValue={(period) => update({ period })}
    />
  );
}
