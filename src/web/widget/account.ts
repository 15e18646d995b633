/** The visitor's player. It is made when it is first needed, under the name that they give. */
import type { Kept } from './kept.ts';
import type { Panel } from './panel.ts';
import type { Answer, request } from './request.ts';

export interface Connection {
  kept: Kept;
  request: typeof request;
}

interface Player {
  id: string;
  name: string;
  token: string;
}

export type Failure = Exclude<Answer, { text: string }>;
export type Outcome<Body> = { answer: Body } | Failure;

export class Account {
  readonly #connection: Connection;
  readonly #panel: Panel;
  readonly #onRenamed: () => void;
  /** Two calls that both need a player share one question. */
  #joining?: Promise<Outcome<Player> | undefined>;

  constructor(connection: Connection, panel: Panel, onRenamed: () => void) {
    this.#connection = connection;
    this.#panel = panel;
    this.#onRenamed = onRenamed;
    this.#showName();
  }

  get player(): Player | undefined {
    return this.#connection.kept.get<Player>('player');
  }

  /** A request as the player. It gives nothing if the visitor will not give a name. */
  async post<Body>(
    path: string,
    body: object,
    expected: string,
  ): Promise<Outcome<Body> | undefined> {
    this.#joining ??= this.#join().finally(() => {
      this.#joining = undefined;
    });
    const joined = await this.#joining;
    if (!joined || !('answer' in joined)) return joined;
    const { token } = joined.answer;
    const outcome = await this.#call<Body>('POST', path, body, expected, token);
    if (!('refusal' in outcome) || outcome.refusal.reason !== 'unknown_token') return outcome;
    // The server has deleted this player, so the visitor becomes a new one.
    if (this.player?.token === token) this.#connection.kept.delete('player');
    return this.post(path, body, expected);
  }

  async #join(): Promise<Outcome<Player> | undefined> {
    const { kept } = this.#connection;
    let fault: { name: string; message: string } | undefined;
    while (!this.player) {
      // A name that is given offline is kept, so that it is asked for only once.
      const name = kept.get<string>('name') ?? (await this.#panel.askName(fault));
      if (this.player) break;
      if (name === undefined) return undefined;
      kept.set('name', name);
      const outcome = await this.#call<Player>('POST', 'players', { name }, 'token');
      if ('outage' in outcome) return outcome;
      kept.delete('name');
      if ('refusal' in outcome) fault = { name, message: faultIn(outcome) };
      // Another tab may have made a player meanwhile, whose scores must not be split from these.
      else if (!this.player) kept.set('player', outcome.answer);
    }
    this.#showName();
    return { answer: this.player };
  }

  async #rename(player: Player): Promise<void> {
    let asked = { name: player.name, message: '' };
    for (;;) {
      const name = await this.#panel.askName(asked);
      if (name === undefined) return;
      const outcome = await this.#call<Player>('PATCH', 'players/me', { name }, 'id', player.token);
      if ('answer' in outcome) {
        this.#connection.kept.set('player', { ...player, name: outcome.answer.name });
        this.#showName();
        return this.#onRenamed();
      }
      asked = { name, message: faultIn(outcome) };
    }
  }

  #showName(): void {
    const { player } = this;
    if (player) this.#panel.showName(player.name, () => this.#rename(player));
  }

  async #call<Body>(
    method: string,
    path: string,
    body: object,
    expected: string,
    token?: string,
  ): Promise<Outcome<Body>> {
    const answer = await this.#connection.request(path, expected, {
      method,
      headers: {
        'Content-Type': 'application/json',
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    return 'text' in answer ? { answer: JSON.parse(answer.text) } : answer;
  }
}

const faultIn = (failure: Failure) =>
  'outage' in failure
    ? failure.outage
    : `That name cannot be used: ${failure.refusal.explanation}.`;
