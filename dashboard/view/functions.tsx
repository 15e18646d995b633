import type { RunPair } from '../model/difference.ts';
import { formatShare, formatSteps } from '../model/format.ts';
import { functionsBehind } from '../model/functions.ts';
import type { Task } from '../model/selection.ts';

/** A run does not list a function with less of its steps than this. */
const UNLISTED = 'under 0.1%';

/** The functions behind a change in work. Closed, it names the largest mover. */
export function Functions({ task, pair }: { task: Task; pair: RunPair }) {
  const [old, next] = [task.counts[pair.since], task.counts[pair.at]];
  if (!old || !next) return null;
  const { functions, others } = functionsBehind(old, next);
  if (functions.length === 0) return null;
  const largest = functions.find(({ share }) => share > 0) ?? functions[0];
  const steps = (count?: number) => (count === undefined ? UNLISTED : formatSteps(count));
  return (
    <details class="functions">
      <summary>
        Most in <code>{largest.name}</code>
      </summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Steps per input</th>
            <th scope="col">Before</th>
            <th scope="col">After</th>
            <th scope="col">Share of change</th>
          </tr>
        </thead>
        <tbody>
          {functions.map(({ name, before, after, share }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{steps(before)}</td>
              <td>{steps(after)}</td>
              <td>{formatShare(share)}</td>
            </tr>
          ))}
          {formatShare(others) !== formatShare(0) && (
            <tr class="muted">
              <th scope="row" colSpan={3}>
                All others
              </th>
              <td>{formatShare(others)}</td>
            </tr>
          )}
        </tbody>
      </table>
    </details>
  );
}
