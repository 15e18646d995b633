/**
 * Which puzzle an app has on a day. Published puzzles follow from every step here, so none may change,
 * and none is left to a library whose next release might differ.
 */
import { assertWithin, LIMITS, type Random } from '../common/index.ts';
import { refusal } from './reasons.ts';

const DAY_MS = 86_400_000;
const SHUFFLE_ROUNDS = 6;

/** The date as it is written in an answer, and its number of days since 1970. */
export function readDay(text: string): { date: string; day: number } {
  if (text === undefined) throw refusal('date', 'missing', { wanted: 'a day, such as 2027-01-31' });
  const written = /^([1-9]\d{3})(?:[-/. ](\d\d?)[-/. ](\d\d?)|(\d\d)(\d\d))$/.exec(
    `${text}`.trim(),
  );
  const [year, month, day] = written?.slice(1).filter(Boolean) ?? [];
  const date = `${year}-${month?.padStart(2, '0')}-${day?.padStart(2, '0')}`;
  const time = Date.parse(date);
  // Parsing turns the 30th of February into a day of March.
  if (written && new Date(time || 0).toISOString().startsWith(date))
    return { date, day: time / DAY_MS };
  throw refusal('date', 'not_a_day', { found: `${text}` });
}

/** Case, and spaces at either end, make no other app. */
export function readApp(app = ''): string {
  if (typeof app !== 'string') throw refusal('app', 'unexpected', { wanted: 'a name' });
  assertWithin('app', app.length, LIMITS.shortText, 'characters');
  return app.trim().toLowerCase().normalize();
}

/** Spreads a number's bits over all 32. */
function mix(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

const hashOf = (key: string) =>
  Array.from(key).reduce((hash, char) => mix(hash + (char.codePointAt(0) ?? 0)), 1);

/** The same key gives the same numbers. */
export function randomFor(key: string): Random {
  const seed = hashOf(key);
  let drawn = 0;
  return (bound) => mix(seed ^ mix(++drawn)) % bound;
}

/**
 * The day's place in a list that each key shuffles in its own way, and then goes round for ever. So
 * no place comes twice in any `count` days in a row. A Feistel network shuffles all the numbers of so
 * many bits, and is applied again until it gives a place that the list has.
 */
export function placeOn(day: number, count: number, key: string): number {
  const seed = hashOf(key);
  const bits = Math.ceil((32 - Math.clz32(count)) / 2);
  const half = (1 << bits) - 1;
  let place = ((day % count) + count) % count;
  do {
    for (let round = 1; round <= SHUFFLE_ROUNDS; round++) {
      const low = place & half;
      place = (low << bits) | ((place >> bits) ^ (mix(seed ^ mix((round << 16) | low)) & half));
    }
  } while (place >= count);
  return place;
}
