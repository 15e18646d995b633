import { counted } from '../../engines/common/index.ts';

export const countsFrom = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);

interface CountSelectProps {
  /** What a screen reader calls it. */
  label: string;
  unit: string;
  counts: number[];
  value: number;
  onValue(count: number): void;
}

/** A menu whose choices, such as "5 letters", need no label above them. */
export function CountSelect({ label, unit, counts, value, onValue }: CountSelectProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onValue(Number(event.currentTarget.value))}
    >
      {counts.map((count) => (
        <option key={count} value={count}>
          {counted(count, unit)}
        </option>
      ))}
    </select>
  );
}
