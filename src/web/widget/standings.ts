import {
  type Entry,
  formatScore,
  type Leaderboard,
  replayPath,
} from '../leaderboards/leaderboards.ts';

/** The server that this script came from. */
export const SERVER = new URL(import.meta.url).origin;

/** Strings become text nodes, so a player's name can never be markup. */
export function element(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElement {
  const node = document.createElement(tag);
  for (const name in attributes) node.setAttribute(name, attributes[name]);
  node.append(...children);
  return node;
}

/** Opens a new tab, since the widget may be in a small frame. */
export const link = (path: string, text: string, attributes = {}) =>
  element('a', { href: SERVER + path, target: '_blank', rel: 'noopener', ...attributes }, text);

function row(board: Leaderboard, entry: Entry, around: string | null): HTMLElement {
  const { rank, name, playerId, gameId, hinted } = entry;
  const score = formatScore(board, entry.score);
  const replay = { 'aria-label': `${score}, replay ${name}’s game` };
  const hint = hinted ? [' ', element('small', { title: 'Used the built-in hint' }, 'hint')] : [];
  return element(
    'tr',
    around && playerId === around ? { 'aria-current': 'true' } : {},
    element('td', {}, element('span', rank <= 3 ? { class: 'podium' } : {}, `${rank}`)),
    element('th', { scope: 'row' }, element('bdi', {}, name), ...hint),
    element('td', {}, gameId ? link(replayPath(gameId), score, replay) : score),
  );
}

export function table(board: Leaderboard, entries: Entry[], around: string | null): HTMLElement {
  const headings = ['Rank', 'Name', 'Score'].map((text) => element('th', { scope: 'col' }, text));
  return element(
    'table',
    { 'aria-labelledby': 'title' },
    element('thead', {}, element('tr', {}, ...headings)),
    element('tbody', {}, ...entries.map((entry) => row(board, entry, around))),
  );
}
