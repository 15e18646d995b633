import { BOARD_ID } from './settings.ts';

/** What a verifier may want to know, beside the seed and the inputs. */
export interface RunDetails {
  board: string;
  player: string;
  /** From when the run was started to when it was sent, by the server's clock. */
  elapsedMs: number;
}

/**
 * Replays a run, and gives its score. It throws to refuse the run. `inputs` is whatever JSON the
 * player sent, so it must check them.
 */
export type Verifier = (seed: number, inputs: unknown, run: RunDetails) => number | Promise<number>;

/** By the id of the board. */
export type Verifiers = Readonly<Record<string, Verifier>>;

/** @internal A verifier under a name that no board can have would leave its board open without a word. */
export function checkVerifiers(verifiers: Verifiers): void {
  if (typeof verifiers !== 'object' || Array.isArray(verifiers)) {
    throw new TypeError(
      'The verifiers must be an object, such as { maze: (seed, inputs) => score }.',
    );
  }
  for (const [id, verifier] of Object.entries(verifiers)) {
    if (typeof verifier !== 'function') {
      throw new TypeError(`The verifier of ${id} is not a function.`);
    }
    if (!BOARD_ID.test(id)) {
      throw new TypeError(
        `A verifier is named ${id}, but a board's id has only a-z, 0-9, - and _.`,
      );
    }
  }
}
