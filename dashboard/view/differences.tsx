/** The tables of Compare: times, work and exact figures. */
import type { ComponentChildren } from 'preact';
import {
  type Difference,
  figureDifference,
  type RunPair,
  timeDifference,
  workDifference,
} from '../model/difference.ts';
import { formatSteps, formatValue } from '../model/format.ts';
import { rangeBetween } from '../model/range.ts';
import type { Point, Selection, Series } from '../model/selection.ts';
import { type Between, Bisect } from './commits.tsx';
import { Functions } from './functions.tsx';
import { DataTable, Notes, Size } from './parts.tsx';

interface Entry {
  series: Series;
  difference?: Difference;
  /** Shown under the row, if the difference is marked. */
  detail?: ComponentChildren;
}

export function Differences({ selection, pair }: { selection: Selection; pair: RunPair }) {
  const { runs, tasks, figures, scaledTo } = selection;
  const times = tasks.map((task) => ({
    series: task,
    difference: timeDifference(runs, task, pair),
  }));
  const work = tasks.map((task) => ({
    series: task.work,
    difference: workDifference(task, pair),
    detail: <Functions task={task} pair={pair} />,
  }));
  const exact = figures.map((series) => ({ series, difference: figureDifference(series, pair) }));
  return (
    <>
      <Comparison title="Times" heading="Case" entries={times} runs={runs} pair={pair}>
        Between neighbouring runs, a time is marked when the history shows a change there. Further
        apart, it is marked when it moved by 5% or more and the two intervals do not overlap. A
        bisected change has the size that the bisection measured.{' '}
        {!scaledTo && <b>The times are as measured, but each change is of calibrated times. </b>}
        {runs[pair.since].machine !== runs[pair.at].machine && (
          <b>These runs are from different machines, which line up only roughly. </b>
        )}
        For a verdict, time both side by side with <code>npm run bench:compare</code>.
      </Comparison>
      <Comparison title="Work" heading="Case" entries={work} runs={runs} pair={pair}>
        Steps per input, counted exactly. A change of 1% or more is marked.
      </Comparison>
      <Comparison title="Exact figures" heading="Figure" entries={exact} runs={runs} pair={pair} />
    </>
  );
}

interface ComparisonProps extends Between {
  title: string;
  heading: string;
  entries: Entry[];
  children?: ComponentChildren;
}

function Comparison({ title, heading, entries, runs, pair, children }: ComparisonProps) {
  const shown = entries.filter(({ series: { points } }) => points[pair.since] || points[pair.at]);
  if (shown.length === 0) return null;
  return (
    <div class="card comparison">
      <h2>{title}</h2>
      {children && <p class="muted">{children}</p>}
      <DataTable title={title} columns={[heading, 'Before', 'After', 'Change']}>
        {shown.map((entry) => (
          <Row key={entry.series.name} {...entry} runs={runs} pair={pair} />
        ))}
      </DataTable>
    </div>
  );
}

function Row({ series: { name, kind, points }, difference, detail, runs, pair }: Entry & Between) {
  const format = ({ value, unit }: Point) =>
    kind === 'work' ? formatSteps(value) : formatValue(value, unit);
  const [before, after] = [points[pair.since], points[pair.at]];
  return (
    <>
      <tr>
        <th scope="row">{name}</th>
        <td>{before ? format(before) : '–'}</td>
        <td>{after ? format(after) : '–'}</td>
        <td>
          {difference ? (
            <>
              <Size of={difference} /> <Notes of={difference} />
            </>
          ) : (
            <span class="muted">{after ? 'only after' : 'only before'}</span>
          )}
        </td>
      </tr>
      {difference?.mark && (detail || rangeBetween(runs[pair.since], runs[pair.at]).length > 1) && (
        <tr class="detail">
          <td colSpan={4}>
            {detail}
            <Bisect runs={runs} pair={pair} name={name} isWork={kind === 'work'} />
          </td>
        </tr>
      )}
    </>
  );
}
