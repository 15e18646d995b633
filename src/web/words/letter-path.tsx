import type { GridWord } from '../../engines/letter-grid/index.ts';

interface LetterPathProps extends Pick<GridWord, 'path'> {
  rows: number;
  columns: number;
}

/** A word's line through the grid, with a ring at its start and a number in each cell. */
export function LetterPath({ path, rows, columns }: LetterPathProps) {
  const [start] = path;
  return (
    // A cell is one unit wide, and its centre is at its column and row.
    <svg class="letter-path" viewBox={`0.5 0.5 ${columns} ${rows}`} aria-hidden="true">
      <polyline points={path.map(({ row, column }) => `${column},${row}`).join(' ')} />
      <circle cx={start.column} cy={start.row} r="0.33" />
      {path.map(({ row, column }, step) => (
        <text key={step} transform={`translate(${column - 0.44} ${row - 0.22}) scale(0.02)`}>
          {step + 1}
        </text>
      ))}
    </svg>
  );
}
