import { LIMITS } from '../../engines/common/index.ts';
import { Checkbox } from '../shell/controls.tsx';
import { CountSelect, countsFrom } from './count-select.tsx';
import { type Cells, isQ, resized, withQu } from './letter-cells.ts';

const SIDES = countsFrom(1, LIMITS.gridSide);

/** The controls that change the whole grid. */
export function LetterGridTools({ cells, onCells }: { cells: Cells; onCells(cells: Cells): void }) {
  const [rows, columns] = [cells.length, cells[0].length];
  const qs = cells.flat().filter(isQ);
  return (
    <div class="row grid-tools">
      <CountSelect
        label="Rows"
        unit="row"
        counts={SIDES}
        value={rows}
        // Most grids are square, so one choice sets both sides of a square.
        onValue={(count) => onCells(resized(cells, count, rows === columns ? count : columns))}
      />
      <CountSelect
        label="Columns"
        unit="column"
        counts={SIDES}
        value={columns}
        onValue={(count) => onCells(resized(cells, rows, count))}
      />
      {qs.length > 0 && (
        <Checkbox
          label="Qu"
          value={!qs.includes('Q')}
          onValue={(hasU) => onCells(withQu(cells, hasU))}
        />
      )}
      <button type="button" onClick={() => onCells(resized([], rows, columns))}>
        Clear
      </button>
    </div>
  );
}
