/** Sends a page's scores as its visitor's player. It is served as /widget-sender.js. */
import { BOARD_ID_RULE, isBoardId } from '../leaderboards/leaderboards.ts';
import { Account, type Connection, type Failure, type Outcome } from './account.ts';
import { Panel } from './panel.ts';
import { pause, SCORE_IS_KEPT } from './request.ts';
import type { WaitingScore } from './sending.ts';

/** What the widget lends it, so that the two scripts share one store and one server. */
export interface Widget extends Connection {
  /** The sender draws itself after this. */
  header: Element;
  refresh(): Promise<void>;
}

/** The server's answer. If only a repeat of a run was answered, just its `score` is known. */
export interface Standing {
  rank?: number;
  best?: number;
  display?: string;
  score?: number;
  banned?: boolean;
}

export interface Run {
  run: string;
  seed: number;
  expiresAt: string;
}

const errorOf = (failure: Failure) =>
  'outage' in failure
    ? Object.assign(new Error(failure.outage), { reason: 'unreachable' })
    : Object.assign(new Error(failure.refusal.detail), { reason: failure.refusal.reason });

export class Sender {
  readonly #widget: Widget;
  readonly #panel: Panel;
  readonly #account: Account;
  /** Scores are sent one at a time, in the order in which they came. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#panel = new Panel(widget.header);
    this.#account = new Account(widget, this.#panel, widget.refresh);
  }

  /** It gives null if the visitor will not give a name, or another tab has sent the score. */
  send(name: string): Promise<Standing | null> {
    const sent = this.#queue.then(() => this.#deliver(name));
    this.#queue = sent.catch(() => {});
    return sent;
  }

  /** It gives null if the visitor will not give a name. */
  async startRun(board: string): Promise<Run | null> {
    const outcome = await this.#postTo<Run>(board, 'runs', {}, 'run');
    if (!outcome || 'answer' in outcome) return outcome?.answer ?? null;
    const error = errorOf(outcome);
    this.#panel.say(`No run could be started. ${error.message}`);
    throw error;
  }

  async #deliver(name: string): Promise<Standing | null> {
    const { kept, refresh } = this.#widget;
    for (let tries = 0; ; tries++) {
      const waiting = kept.get<WaitingScore>(name);
      if (!waiting) return refresh().then(() => null);
      const outcome = await this.#post(waiting);
      if (outcome && 'outage' in outcome) {
        this.#panel.say(`${outcome.outage} ${SCORE_IS_KEPT}`);
        await pause(tries);
        continue;
      }
      kept.delete(name);
      if (!outcome) return null;
      if ('answer' in outcome) return this.#show(waiting.board, outcome.answer);
      this.#panel.say(`This score was not counted. ${outcome.refusal.detail}.`);
      throw errorOf(outcome);
    }
  }

  async #post({ board, body }: WaitingScore) {
    const outcome = await this.#postTo<Standing>(board, 'scores', body, 'rank');
    if (!outcome || !('refusal' in outcome)) return outcome;
    const { reason, values } = outcome.refusal;
    // The run did count, and only the answer was lost.
    if (reason === 'run_spent' && values?.score !== undefined) return { answer: values };
    return reason === 'board_changed' ? { outage: 'The board has changed.' } : outcome;
  }

  /** The board is whatever the page wrote, so it is checked before it goes in a path. */
  async #postTo<Body>(
    board: string,
    route: string,
    body: object,
    expected: string,
  ): Promise<Outcome<Body> | undefined> {
    if (!isBoardId(board)) {
      return { refusal: { detail: `board: ${BOARD_ID_RULE}`, reason: 'unexpected' } };
    }
    return this.#account.post(`leaderboards/${board}/${route}`, body, expected);
  }

  async #show(board: string, standing: Standing): Promise<Standing> {
    this.#widget.kept.set(`player on ${board}`, this.#account.player?.id);
    this.#panel.say(standing.banned ? 'Your scores are not shown on this board.' : '');
    await this.#widget.refresh();
    return standing;
  }
}
