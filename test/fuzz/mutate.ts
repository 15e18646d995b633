/** Seeded damage to valid input. Most of a mutant stays sound, so that it gets deep into a parser. */
import { pick, type Random } from '../../src/engines/common/random.ts';

const NUMBERS = ['0', '-1', '1', '7', '16', '99', '1e9', '0.5', '4294967296', '9'.repeat(25)];
const WORDS = ['__proto__', 'constructor', 'toString', 'NaN', 'null', '[CH]', '[ch]', '%', '%00'];
/** Separators, and characters that case, normalisation or UTF-16 turn into more or fewer. */
const CHARACTERS = [
  ...'AEQZaeqz?*_.,;:|/\\-+=#<>()[]{}"\'@ \t\r\n\0\x1b',
  ...'ßŉǰİıſKÑñéÆΐﬃﷺ٣Ａ😀𝐀\u0301\u00a0\u200d\u202e\u2028\ufeff',
  '\ud800',
  '\r\n',
];

export const oddText = (random: Random) =>
  pick(pick([CHARACTERS, CHARACTERS, NUMBERS, WORDS], random), random);

/** One to four edits. The `others` are samples of the same kind, to splice pieces from. */
export function mutateText(sample: string, random: Random, others = [sample]): string {
  let text = sample;
  for (let edits = 1 + random(1 + random(4)); edits > 0; edits--) {
    const from = random(text.length + 1);
    const to = from + random(1 + random(12));
    const piece = text.slice(from, to);
    const edit = pick(
      [
        () => '',
        () => oddText(random),
        () => oddText(random) + piece,
        () => piece.repeat(2 + random(1 + random(40))),
        () => (random(2) ? piece.toLowerCase() : piece.toUpperCase()),
        () => piece.replace(/\d/, `${random(10)}`),
        () => piece.replace(/[a-z._]/i, pick('AEIRSTaes.', random)),
        () => pieceOf(pick(others, random), random),
      ],
      random,
    );
    text = text.slice(0, from) + edit() + text.slice(to);
    if (random(8) === 0) text = mutateLines(text, random);
    if (random(40) === 0) text = text.slice(0, from);
  }
  return text;
}

function pieceOf(text: string, random: Random): string {
  const from = random(text.length + 1);
  return text.slice(from, from + random(40));
}

/** Drops, moves or repeats a line. */
function mutateLines(text: string, random: Random): string {
  const lines = text.split('\n');
  const line = pick(lines, random);
  if (random(2)) lines.splice(lines.indexOf(line), 1);
  if (random(3)) lines.splice(random(lines.length + 1), 0, line);
  return lines.join('\n');
}

/** Changes a few bytes, most often in the header, and perhaps the length. */
export function mutateBytes(sample: Uint8Array, random: Random): Uint8Array {
  const length = pick([random(sample.length), sample.length + 8 * random(3)], random);
  const bytes = new Uint8Array(random(4) ? sample.length : length);
  bytes.set(sample.subarray(0, bytes.length));
  for (let edits = random(4); edits > 0 && bytes.length > 0; edits--) {
    const at = random(Math.min(bytes.length, pick([96, bytes.length], random)));
    bytes[at] = pick([0, 1, 255, bytes[at] + 1, bytes[at] - 1, random(256)], random);
  }
  return bytes;
}
