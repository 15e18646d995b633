/** Reading a board's lowest or highest score, as a person types it. */
import type { Settings } from './operator.ts';

/** Commas or spaces may stand between thousands, and nowhere else. */
const NUMBER = /^[+-]?(?:\d+|[1-9]\d{0,2}([, ])\d{3}(?:\1\d{3})*|(?=\.))(?:\.\d+)?$/;

/** Much of the world writes a thousand as 1.000. */
const DOTTED_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;

/** A JavaScript number holds this many decimal digits exactly. */
const EXACT_DIGITS = 15;

/** Null if nothing is typed. It throws for anything that could be read in two ways. */
export function parseBound(
  typed: string,
  label: string,
  { format, decimals }: Pick<Settings, 'format' | 'decimals'>,
): number | null {
  const text = typed.trim().replace(/\s+/g, ' ').replace('−', '-');
  if (text === '') return null;
  const fault = (cause: string) => new Error(`${label}: ${cause}`);
  if (!NUMBER.test(text)) {
    throw fault(
      format === 'time'
        ? 'write a number of milliseconds, such as 90,000 for a minute and a half'
        : 'write a number such as 1,000 or 2.5',
    );
  }
  const plain = text.replace(/[, ]/g, '');
  const bound = Number(plain);
  if (DOTTED_THOUSANDS.test(text) && decimals < 3) {
    throw fault(`${text} may mean thousands; write ${text.replace('.', '')}, or fewer decimals`);
  }
  const isExact = plain.includes('.')
    ? plain.replace(/\D/g, '').length <= EXACT_DIGITS
    : Number.isSafeInteger(bound);
  if (!isExact) throw fault('it has too many digits');
  return bound;
}
