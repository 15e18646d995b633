/** `<tilewright-leaderboard>`, served as /widget.js. See docs/widget.md. */
import {
  BOARD_ID_RULE,
  boardIn,
  builtIn,
  isBoardId,
  type LeaderboardPage,
  LIMIT_RULE,
  limitIn,
} from '../leaderboards/leaderboards.ts';
import { entryOf, yourPlace } from '../leaderboards/place.ts';
import { element, styleSheet } from './dom.ts';
import css from './element.css?inline';
import { kept } from './kept.ts';
import { Poller } from './poller.ts';
import { type Answer, pause, request, SCORE_IS_KEPT } from './request.ts';
import type { Sender } from './sender.ts';
import { loadSender, putInOutbox, type Sent } from './sending.ts';
import { credits, table } from './standings.ts';

const TAG = 'tilewright-leaderboard';
const QUERY_ATTRIBUTES = ['period', 'limit', 'around', 'players', 'task'];
const DEFAULT_LIMIT = '10';
const STALE = 'These scores may be out of date.';

const sheet = styleSheet(css);

/** The scores that earlier visits could not send, for any board. The page's first widget sends them. */
const leftOver = kept.outbox();

class LeaderboardElement extends HTMLElement {
  static observedAttributes = ['board', ...QUERY_ATTRIBUTES];

  #header = element('header', { id: 'title' });
  #asOf = element('time', { hidden: '' });
  #place = element('p', { class: 'place', 'aria-live': 'polite' });
  #rows = element('div', { class: 'rows' });
  #status = element('p', { role: 'status' });
  #footer = element('footer', {});
  #poller = new Poller({
    poll: () => this.#load(),
    onRest: (resting) => this.#asOf.toggleAttribute('hidden', !resting),
  });
  /** The latest request. The answer to any other is ignored. */
  #request?: Promise<Answer>;
  /** The response that is displayed. An unchanged one is not redrawn, as that loses the focus. */
  #shown = '';
  #sender?: Promise<Sender | undefined>;
  #waitedFor?: Promise<Sender>;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    const parts = [this.#header, this.#place, this.#rows, this.#status, this.#footer];
    root.append(element('section', {}, ...parts));
    this.#reset();
  }

  connectedCallback() {
    this.#poller.start(this);
    for (const name of leftOver.splice(0)) this.#send(name).catch(() => {});
  }

  disconnectedCallback() {
    this.#poller.stop();
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null) {
    if (before !== after) this.#reset();
  }

  /** Asks the server at once, even out of view. It resolves once the answer or a failure is shown. */
  refresh(): Promise<void> {
    return this.#poller.pollNow();
  }

  /** Sends a score, or a run with its inputs. It resolves once the new rank is shown. */
  async submit(sent: Sent) {
    // The score is kept before anything is loaded, so that it survives a lost connection.
    return this.#send(putInOutbox(this.#board, sent));
  }

  /** Starts a run on a verified board, and gives its seed. Offline it fails, and does not wait. */
  async startRun() {
    const sender = await this.#loadSender();
    if (!sender) throw Object.assign(new Error('Offline.'), { reason: 'unreachable' });
    return sender.startRun(this.#board);
  }

  async #send(name: string) {
    return (await this.#awaitSender()).send(name);
  }

  async #loadSender() {
    this.#sender ??= loadSender({ header: this.#header, refresh: () => this.refresh() });
    const sender = await this.#sender;
    if (!sender) this.#sender = undefined;
    return sender;
  }

  /** Callers share one wait, and so go on in the order in which they came. */
  #awaitSender() {
    this.#waitedFor ??= (async () => {
      for (let tries = 0; ; tries++) {
        const sender = await this.#loadSender();
        if (sender) return sender;
        this.#say(`Offline. ${SCORE_IS_KEPT}`);
        await pause(tries);
      }
    })();
    return this.#waitedFor;
  }

  get #board() {
    return boardIn(this.getAttribute('board'));
  }

  #reset() {
    this.#request = undefined;
    this.#clear('Loading…');
    this.#poller.pollSoon();
  }

  #clear(message: string) {
    this.#shown = '';
    for (const part of [this.#asOf, this.#place, this.#rows, this.#footer]) part.replaceChildren();
    this.#drawHeader();
    this.#say(message);
  }

  /** A screen reader would repeat a message that is written again. */
  #say(message: string) {
    if (this.#status.textContent !== message) this.#status.textContent = message;
  }

  #drawHeader(page?: LeaderboardPage) {
    const title = page?.title ?? builtIn(this.#board)?.title ?? 'Leaderboard';
    this.#header.replaceChildren(
      element('b', {}, element('bdi', {}, title)),
      ' ',
      element('span', {}, page?.task ?? page?.periodTitle ?? '', this.#asOf),
    );
  }

  /** Whether the standings had changed. */
  async #load(): Promise<boolean> {
    const query = new URLSearchParams({ limit: DEFAULT_LIMIT });
    // Once this browser has sent a score to the board, the page centres on its player.
    const me = kept.get<string>(`player on ${this.#board}`);
    if (me) query.set('around', me);
    for (const name of QUERY_ATTRIBUTES) {
      const value = this.getAttribute(name)?.trim();
      if (value) query.set(name, value);
    }
    const request = this.#ask(query);
    this.#request = request;
    const answer = await request;
    if (request !== this.#request) return false;

    if ('text' in answer) return this.#show(answer.text, query);
    if ('refusal' in answer) this.#clear(answer.refusal.detail);
    else if (!this.#shown) this.#say(`${answer.outage} Trying again shortly.`);
    // A frame has room for only one short line.
    else this.#say(this.hasAttribute('framed') ? STALE : `${answer.outage} ${STALE}`);
    return false;
  }

  async #ask(query: URLSearchParams): Promise<Answer> {
    const limit = limitIn(`${query.get('limit')}`);
    if (!isBoardId(this.#board)) return { refusal: { detail: `board: ${BOARD_ID_RULE}` } };
    if (!limit) return { refusal: { detail: `limit: ${LIMIT_RULE}` } };
    query.set('limit', `${limit}`);
    return request(`leaderboards/${this.#board}?${query}`, 'entries');
  }

  #show(text: string, query: URLSearchParams): boolean {
    const page: LeaderboardPage = JSON.parse(text);
    const around = query.get('around');
    const isEmpty = page.entries.length === 0;
    this.#say(isEmpty ? 'No scores yet.' : '');
    this.#asOf.textContent = `, as of ${new Date().toLocaleTimeString([], { timeStyle: 'short' })}`;
    if (around + text === this.#shown) return false;
    this.#shown = around + text;
    this.#drawHeader(page);
    // Among friends, a player who is not listed may still have an entry on the whole board.
    const hasPlace = around && (query.has('players') ? entryOf(page, around) : !isEmpty);
    this.#place.textContent = hasPlace ? yourPlace(page, around) : '';
    this.#rows.replaceChildren(isEmpty ? '' : table(page, around));
    this.#footer.replaceChildren(...credits(page, query));
    return true;
  }
}

// A page that pastes the snippet twice, from two servers, runs this twice.
if (!customElements.get(TAG)) customElements.define(TAG, LeaderboardElement);
