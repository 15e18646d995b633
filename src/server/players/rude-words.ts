/**
 * Finds the rude words of the `obscenity` package, as its matcher does. Loading that and compiling its
 * patterns would take longer than a request may, so the build writes them down, and each is compiled
 * only for a text that has its clue.
 */
import rudeWords from '#built/rude-words';

const { patterns, allowed, lookAlikes } = rudeWords;

export interface Span {
  start: number;
  end: number;
}

/** A text with its characters replaced and its repeats cut short, and the place that each had before. */
interface Folded {
  text: string;
  places: Span[];
}

/** The patterns keep these letters double, and all others single. */
const MAY_DOUBLE = 'beolsg';

function fold(
  text: string,
  replace: (character: string) => string,
  mostRepeats: (character: string) => number,
): Folded {
  const folded: Folded = { text: '', places: [] };
  let [start, last, repeats] = [0, '', 0];
  for (const original of text) {
    const character = replace(original);
    repeats = character === last ? repeats + 1 : 1;
    const place = { start, end: start + original.length };
    if (repeats <= mostRepeats(character)) folded.text += character;
    while (folded.places.length < folded.text.length) folded.places.push(place);
    [start, last] = [place.end, character];
  }
  return folded;
}

const spansOf = ({ text, places }: Folded, source: string): Span[] =>
  Array.from(text.matchAll(new RegExp(source, 'gs')), ({ 0: { length }, index }) => ({
    start: places[index].start,
    end: places[index + length - 1].end,
  }));

/** The parts of a text that the package lets pass, such as "analys". */
function allowedSpans(text: string): Span[] {
  const folded = fold(
    text,
    (character) => (character <= 'Z' ? character.toLowerCase() : character),
    (character) => (character === ' ' ? 1 : Infinity),
  );
  return allowed.flatMap((term) => (folded.text.includes(term) ? spansOf(folded, term) : []));
}

/** Each match, with the `word` that its pattern stands for. */
export function findRudeWords(text: string): (Span & { word: string })[] {
  const folded = fold(
    text,
    (character) => lookAlikes.find(([, group]) => group.includes(character))?.[0] ?? character,
    (character) => (MAY_DOUBLE.includes(character) ? 2 : 1),
  );
  const found = patterns.flatMap(({ word, clue, source }) =>
    folded.text.includes(clue) ? spansOf(folded, source).map((span) => ({ ...span, word })) : [],
  );
  const passes = found.length > 0 ? allowedSpans(text) : [];
  return found.filter(({ start, end }) => !passes.some((by) => by.start <= start && end <= by.end));
}
