import { isolated } from '../../engines/common/index.ts';
import {
  builtIn,
  type Entry,
  type LeaderboardPage,
  replayPath,
  SOURCES,
  scoreHeading,
} from '../leaderboards/leaderboards.ts';
import { element } from './dom.ts';
import { SERVER } from './request.ts';

/** Opens a new tab, since the widget may be in a small frame. */
const link = (path: string, text: string, attributes = {}) =>
  element('a', { href: SERVER + path, target: '_blank', rel: 'noopener', ...attributes }, text);

function row(entry: Entry, around: string | null): HTMLElement {
  const { rank, name, playerId, gameId, hinted, display: score } = entry;
  const replay = { 'aria-label': `${score}, replay ${isolated(name)}’s game` };
  const hint = hinted ? [' ', element('small', { title: 'Used the built-in hint' }, 'hint')] : [];
  return element(
    'tr',
    around && playerId === around ? { 'aria-current': 'true' } : {},
    element(
      'td',
      {},
      element('span', rank <= 3 ? { class: 'podium' } : {}, rank.toLocaleString('en')),
    ),
    element('th', { scope: 'row' }, element('bdi', { title: name }, name), ...hint),
    // In a right-to-left page, -46 would otherwise read as 46-.
    element(
      'td',
      {},
      element(
        'bdi',
        { dir: 'ltr' },
        gameId && HAS_SITE ? link(replayPath(gameId), score, replay) : score,
      ),
    ),
  );
}

export function table(page: LeaderboardPage, around: string | null): HTMLElement {
  const { entries } = page;
  const headings = ['Rank', 'Name', scoreHeading(page)].map((text) =>
    element('th', { scope: 'col' }, element('bdi', {}, text)),
  );
  return element(
    'table',
    { 'aria-labelledby': 'title' },
    element('thead', {}, element('tr', {}, ...headings)),
    element('tbody', {}, ...entries.map((entry) => row(entry, around))),
  );
}

/** Where the scores come from, and a link to more of them that keeps the period and the player. */
export function credits({ board, source }: LeaderboardPage, query: URLSearchParams): HTMLElement[] {
  // The names board is entered on the page that shows it.
  const href = board === 'names' ? undefined : builtIn(board)?.href;
  const invitation = board === 'speed' ? 'Measured by' : href ? 'Take part on' : 'See all on';
  const all = new URLSearchParams([['board', board], ...query]);
  all.delete('limit');
  const more = () => link(href ?? `/leaderboards/?${all}`, `${invitation} Tilewright`);
  return [element('span', { class: source }, SOURCES[source]), ...(HAS_SITE ? [more()] : [])];
}
