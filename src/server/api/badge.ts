import { html } from 'hono/html';
import { grouped, isolated } from '../../engines/common/index.ts';
import type { LeaderboardPage } from '../leaderboards/leaderboards.ts';
import type { Entry } from '../leaderboards/rows.ts';

const PADDING = 8;

const SOURCE_MARKS = {
  server: '',
  verified: ' (verified)',
  reported: ' (reported)',
  players: ' (sent by players)',
};

/** A flag, or a picture with whatever is joined to it. */
const EMOJI =
  /\p{RI}{2}|\p{Extended_Pictographic}(?:[\ufe0f\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic})*/gu;

/** An estimate for 11 px Verdana. The text is fitted to it, so no letter of any font can overflow. */
const widthOf = (text: string) =>
  [...text.replace(EMOJI, '\0').normalize('NFD')].reduce((width, char) => {
    if (char === '\0') return width + 15;
    if (/[\p{M}\p{Cf}\u1160-\u11ff]/u.test(char)) return width;
    if (/[ !,.:;'·()fijlrtI]/.test(char)) return width + 4;
    if (/[mwMW@%æœÆŒжшщюЖШЩЮЫФ\u1100-\u115f]|[^\0-\u2e7f]/u.test(char)) return width + 11;
    return width + (/\p{Lu}/u.test(char) ? 8 : 7);
  }, 0);

function labelOf({ title, task, period, periodTitle, source }: LeaderboardPage): string {
  const isDate = period.includes(':');
  const when = isDate ? `, ${periodTitle}` : ` ${periodTitle.toLowerCase()}`;
  return `${isolated(task ?? title)}${period === 'all' ? '' : when}${SOURCE_MARKS[source]}`;
}

/** A time needs no unit. A solver's score is shown with the sign that its unit already has. */
function scoreOf({ format, task, unit }: LeaderboardPage, { score, display }: Entry): string {
  if (format === 'time') return display;
  return `${task ? grouped(score) : display} ${isolated(unit)}`.trim();
}

/** A flat two-part badge of a leaderboard's top entry. Its texts are escaped. */
export function badge(page: LeaderboardPage) {
  const [leader] = page.entries;
  const label = labelOf(page);
  const message = leader ? `${isolated(leader.name)} · ${scoreOf(page, leader)}` : 'no entries yet';
  const [left, right] = [label, message].map((text) => widthOf(text) + 2 * PADDING);
  const width = left + right;
  const name = `${label}: ${message}`;
  const fitted = (text: string, x: number) =>
    html`<text x="${x + PADDING}" y="14" textLength="${widthOf(text)}" lengthAdjust="spacingAndGlyphs">${text}</text>`;
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${name}">
<title>${name}</title>
<rect width="${width}" height="20" rx="3" fill="#0e6b63"/>
<path d="M3 0H${left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#44403c"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
${fitted(label, 0)}
${fitted(message, left)}
</g>
</svg>`;
}
