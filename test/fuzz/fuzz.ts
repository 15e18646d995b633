import { inspect } from 'node:util';
import { expect } from 'vitest';
import { InputError } from '../../src/engines/common/errors.ts';
import { type Random, seededRandom } from '../../src/engines/common/random.ts';

/** `npm run fuzz` asks for over a million inputs. Another `FUZZ_SEED` gives other inputs. */
const MILLIONS = Number(process.env.FUZZ_MILLIONS ?? import.meta.env.MODE === 'full');
const SEED = Number(process.env.FUZZ_SEED ?? 1);

export const TIMEOUT = 60_000 * (1 + 30 * MILLIONS);

/** How many inputs a fuzzer tries in a plain test run, and for each of `FUZZ_MILLIONS`. */
export type Share = [quick: number, ofMillion: number];

/** A fuzzer whose inputs are nearly all refused tests the first check, and nothing behind it. */
const LEAST_ACCEPTED = 0.1;

/** Tries a share of the inputs. `attempt` says whether its input was accepted, and throws on a fault. */
export async function fuzz<Input>(
  [quick, ofMillion]: Share,
  generate: (random: Random) => Input,
  attempt: (input: Input) => Promise<boolean>,
): Promise<void> {
  const random = seededRandom(SEED);
  const count = Math.max(quick, Math.ceil(ofMillion * MILLIONS));
  let accepted = 0;
  for (let i = 0; i < count; i++) {
    const input = generate(random);
    try {
      if (await attempt(input)) accepted++;
    } catch (cause) {
      throw new Error(`Input ${i + 1} of seed ${SEED}: ${inspect(input)}`, { cause });
    }
  }
  if (MILLIONS > 0) {
    console.log(`${expect.getState().currentTestName}: ${count} inputs, ${accepted} accepted`);
  }
  expect(accepted / count, 'the share of inputs accepted').toBeGreaterThanOrEqual(LEAST_ACCEPTED);
}

/** Makes an attempt of a reader: it accepts its input, or refuses it with an `InputError` that people can read. */
export const accepts =
  <Input>(read: (input: Input) => unknown) =>
  async (input: Input) => {
    try {
      await read(input);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      assertReadable(error.message);
      return false;
    }
  };

/** A refusal is shown to people, in terminals too. */
export function assertReadable(message: string): void {
  if (message.length > 500 || /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(message)) {
    throw new Error(`The message is not short and plain: ${inspect(message)}`);
  }
}
