import type { Run } from '../../bench/history/format.ts';
import { mergeRuns } from '../../dashboard/model/history.ts';
import { selectCases, selectRuns } from '../../dashboard/model/selection.ts';
import { DEFAULTS } from '../../dashboard/model/settings.ts';

/** What the page would have to draw, after the history's trip through JSON. */
export function select(runs: Run[], settings = {}) {
  const all = { ...DEFAULTS, ...settings };
  return selectCases(selectRuns(JSON.parse(JSON.stringify(mergeRuns(runs))), all), all.case);
}
