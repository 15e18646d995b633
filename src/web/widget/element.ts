/** `<tilewright-leaderboard>`, served as /widget.js. See docs/widget.md. */
import {
  keyIn,
  LEADERBOARDS,
  type Leaderboard,
  type LeaderboardPage,
  PERIODS,
} from '../leaderboards/leaderboards.ts';
import css from './element.css?inline';
import { element, link, SERVER, table } from './standings.ts';

const TAG = 'tilewright-leaderboard';
const QUERY_ATTRIBUTES = ['period', 'limit', 'around', 'task'];
const DEFAULT_LIMIT = '10';
const REFRESH_MS = 30_000;

// Unlike a <style> element, a constructed sheet is allowed by any Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

class LeaderboardElement extends HTMLElement {
  static observedAttributes = ['board', ...QUERY_ATTRIBUTES];

  #header = element('header', { id: 'title' });
  #body = element('div', {});
  #status = element('p', { role: 'status' });
  #footer = element('footer', {});
  #observer = new IntersectionObserver((changes) => {
    this.#inView = changes[changes.length - 1].isIntersecting;
    this.#schedule();
  });
  #inView = false;
  /** When the standings are next to be fetched, by `Date.now()`. */
  #due = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #request?: AbortController;
  /** The response that is displayed. An unchanged one is not redrawn, as that loses the focus. */
  #shown = '';

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(element('section', {}, this.#header, this.#body, this.#status, this.#footer));
    this.#reset();
  }

  connectedCallback() {
    this.#observer.observe(this);
    document.addEventListener('visibilitychange', this.#schedule);
    addEventListener('online', this.#refreshSoon);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
    document.removeEventListener('visibilitychange', this.#schedule);
    removeEventListener('online', this.#refreshSoon);
    this.#inView = false;
    this.#schedule();
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null) {
    if (before !== after) this.#reset();
  }

  get #board(): Leaderboard | undefined {
    return keyIn(LEADERBOARDS, this.getAttribute('board') || 'yahtzee');
  }

  #reset() {
    const board = this.#board;
    this.#request?.abort();
    this.#shown = '';
    this.#body.replaceChildren();
    this.#footer.replaceChildren();
    this.#drawHeader();
    this.#status.textContent = board
      ? 'Loading…'
      : `board: use one of ${Object.keys(LEADERBOARDS).join(', ')}`;
    if (board) {
      const invitation = board === 'speed' ? 'Measured by' : 'Take part on';
      this.#footer.append(link(LEADERBOARDS[board].href, `${invitation} Tilewright`));
    }
    this.#refreshSoon();
  }

  #drawHeader(task?: string | null) {
    const board = this.#board;
    const period = PERIODS[keyIn(PERIODS, this.getAttribute('period')) ?? 'all'];
    this.#header.replaceChildren(
      element('b', {}, board ? LEADERBOARDS[board].title : 'Leaderboard'),
      ' ',
      element('span', {}, task ?? period),
    );
  }

  #refreshSoon = () => {
    this.#due = 0;
    this.#schedule();
  };

  /** Even a refresh that is due waits for a timer, so that several changes make one request. */
  #schedule = () => {
    clearTimeout(this.#timer);
    if (!this.#inView || document.hidden) return;
    this.#timer = setTimeout(() => this.#refresh(), Math.max(0, this.#due - Date.now()));
  };

  async #refresh() {
    const board = this.#board;
    if (!board) return;
    this.#due = Date.now() + REFRESH_MS;
    this.#schedule();
    this.#request?.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;

    const query = new URLSearchParams({ limit: DEFAULT_LIMIT });
    for (const name of QUERY_ATTRIBUTES) {
      const value = this.getAttribute(name)?.trim();
      if (value) query.set(name, value);
    }
    try {
      const response = await fetch(`${SERVER}/v1/leaderboards/${board}?${query}`, { signal });
      const text = await response.text();
      if (response.ok) this.#show(board, text, query.get('around'));
      else if (response.status < 429) this.#status.textContent = JSON.parse(text).detail;
      else this.#fail('The leaderboard is unavailable.');
    } catch {
      if (!signal.aborted) this.#fail('Offline.');
    }
  }

  #show(board: Leaderboard, text: string, around: string | null) {
    const { entries, task }: LeaderboardPage = JSON.parse(text);
    this.#status.textContent = entries.length > 0 ? '' : 'No scores yet.';
    if (text === this.#shown) return;
    this.#shown = text;
    this.#drawHeader(task);
    this.#body.replaceChildren(entries.length > 0 ? table(board, entries, around) : '');
  }

  #fail(cause: string) {
    const outlook = this.#shown ? 'These scores may be out of date.' : 'Trying again shortly.';
    this.#status.textContent = `${cause} ${outlook}`;
  }
}

// A page that pastes the snippet twice, from two servers, runs this twice.
if (!customElements.get(TAG)) customElements.define(TAG, LeaderboardElement);
