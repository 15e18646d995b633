/** The periods that the pages offer, and the steps between them. Only the server judges a period. */

/** The periods that are still open, each with its title. */
export const OPEN_PERIODS = {
  day: 'Today',
  week: 'This week',
  month: 'This month',
  all: 'All time',
};

/** The periods that have a name. Any other has a date, as `week:2026-12-21` has. */
export const NAMED_PERIODS = {
  ...OPEN_PERIODS,
  yesterday: 'Yesterday',
  'last-week': 'Last week',
  'last-month': 'Last month',
};

const LAST = { day: 'yesterday', week: 'last-week', month: 'last-month' };

type Span = keyof typeof LAST;

const SPANS = Object.keys(LAST) as Span[];

/** Undefined for all time. */
export const spanOf = (period: string) =>
  SPANS.find((span) => period === LAST[span] || period.split(':')[0] === span);

/** The first day of the day, week or month that is so many after the one that holds `time`. */
function firstDay(span: Span, time: number, offset: number): number {
  const date = new Date(time);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
  if (span === 'month') return Date.UTC(year, month + offset);
  const monday = day - ((date.getUTCDay() + 6) % 7);
  return Date.UTC(year, month, span === 'week' ? monday + 7 * offset : day + offset);
}

/** The period before or after this one, by its name if it has one. Undefined if it has not begun. */
export function stepFrom(period: string, step: -1 | 1, now: number): string | undefined {
  const span = spanOf(period);
  if (!span) return undefined;
  const [open, last] = [firstDay(span, now, 0), firstDay(span, now, -1)];
  const from = { [span]: open, [LAST[span]]: last }[period] ?? Date.parse(period.split(':')[1]);
  const to = firstDay(span, from, step);
  // A date that cannot be read fails this too.
  if (!(to >= 0 && to <= open)) return undefined;
  if (to >= last) return to === open ? span : LAST[span];
  return `${span}:${new Date(to).toISOString().slice(0, span === 'month' ? 7 : 10)}`;
}
