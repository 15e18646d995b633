/** A leaderboard's periods. They are in UTC, and weeks start on Monday. */
import { refusal } from '../reasons.ts';

export const DAY = 86_400_000;

/** The kinds of period that end. */
export const SPANS = ['day', 'week', 'month'] as const;

export type Span = (typeof SPANS)[number];

/** The periods that are named by where they lie from now: the span, and whether it is the one before. */
const RELATIVE: Record<string, { title: string; span?: Span; isLast?: boolean }> = {
  all: { title: 'All time' },
  day: { title: 'Today', span: 'day' },
  week: { title: 'This week', span: 'week' },
  month: { title: 'This month', span: 'month' },
  yesterday: { title: 'Yesterday', span: 'day', isLast: true },
  'last-week': { title: 'Last week', span: 'week', isLast: true },
  'last-month': { title: 'Last month', span: 'month', isLast: true },
};

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** Until the next day begins. */
export const secondsToMidnight = (time: number): number => Math.ceil((DAY - (time % DAY)) / 1000);

/** The id of the day, week or month that holds a moment, such as `week:2026-12-21`. */
export function spanAt(span: Span, time: number): string {
  const daysIn = span === 'week' ? (new Date(time).getUTCDay() + 6) % 7 : 0;
  const date = new Date(time - daysIn * DAY).toISOString();
  return `${span}:${date.slice(0, span === 'month' ? 7 : 10)}`;
}

/** The id of the newest day, week or month that is over. */
export const lastSpan = (span: Span, now: number): string =>
  spanAt(span, Date.parse(spanAt(span, now).slice(span.length + 1)) - 1);

/** The ids of the periods in which a score of this moment counts. */
export const periodsAt = (time: number): string[] => [
  ...SPANS.map((span) => spanAt(span, time)),
  'all',
];

/** The id of the period that a parsed one now means. */
export function periodId(period: string, now: number): string {
  const { span, isLast } = RELATIVE[period] ?? {};
  return span ? (isLast ? lastSpan : spanAt)(span, now) : period;
}

/** A period as people write it, such as `Last week` or `day:2026-12-25`, in its one spelling. */
export function parsePeriod(text: string): string {
  const period = text
    .trim()
    .toLowerCase()
    .replace(/\s*:\s*/, ':')
    .replace(/[\s_]+/g, '-')
    .replace(/^today$/, 'day')
    .replace(/^this-(week|month)$|^(all)-time$/, '$1$2');
  if (Object.hasOwn(RELATIVE, period)) return period;
  const [, span, date] = period.match(/^(day|week|month):([1-9]\d{3}-\d\d(?:-\d\d)?)$/) ?? [];
  const time = Date.parse(date);
  // JavaScript reads 30 February as a day in March.
  const isDate = time >= 0 && new Date(time).toISOString().startsWith(date);
  if (!isDate || (span === 'month') !== (date.length === 7)) {
    throw refusal('period', 'unknown_period', { found: text, names: Object.keys(RELATIVE) });
  }
  const id = spanAt(span as Span, time);
  if (id !== period) throw refusal('period', 'week_not_by_monday', { id });
  return id;
}

/** Such as `Last week` or `25 Dec 2026`. `Intl` would take most of a request's time to load its locale. */
export function periodTitle(period: string): string {
  if (Object.hasOwn(RELATIVE, period)) return RELATIVE[period].title;
  const [span, year, month, day] = period.split(/[:-]/);
  const inMonth = `${MONTHS[Number(month) - 1]} ${year}`;
  if (span === 'month') return inMonth;
  return `${span === 'week' ? 'Week of ' : ''}${Number(day)} ${inMonth}`;
}
