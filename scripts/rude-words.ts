/** The English words of the `obscenity` package, in the form that src/server/players/rude-words.ts reads. */
import {
  englishDataset,
  englishRecommendedBlacklistMatcherTransformers,
  type Node,
  SyntaxKind,
} from 'obscenity';

const MOST_CODE_POINT = 0x10ffff;

const textOf = (node: Node) =>
  node.kind === SyntaxKind.Literal ? String.fromCodePoint(...node.chars) : '';

function sourceOf(node: Node): string {
  if (node.kind === SyntaxKind.Optional) return `(?:${sourceOf(node.childNode)})?`;
  return node.kind === SyntaxKind.Wildcard ? '.' : textOf(node).replace(/[^\w ]/g, '\\$&');
}

/** Each letter, with the characters that are read as it. */
function lookAlikes(): [string, string][] {
  const groups = new Map<string, string>();
  const transforms = englishRecommendedBlacklistMatcherTransformers.flatMap((each) =>
    'transform' in each ? [each.transform] : [],
  );
  for (let code = 0; code <= MOST_CODE_POINT; code++) {
    const read = transforms.reduce((sofar, transform) => transform(sofar) ?? sofar, code);
    if (read === code) continue;
    const letter = String.fromCodePoint(read);
    groups.set(letter, (groups.get(letter) ?? '') + String.fromCodePoint(code));
  }
  return [...groups];
}

export function rudeWords() {
  const { blacklistedTerms, whitelistedTerms } = englishDataset.build();
  const patterns = blacklistedTerms.map(({ id, pattern }) => {
    const { nodes, requireWordBoundaryAtStart, requireWordBoundaryAtEnd } = pattern;
    const match = { termId: id, startIndex: 0, endIndex: 0, matchLength: 0 };
    return {
      word: englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord,
      clue: nodes.map(textOf).toSorted((a, b) => b.length - a.length)[0],
      source: [
        requireWordBoundaryAtStart ? '\\b' : '',
        ...nodes.map(sourceOf),
        requireWordBoundaryAtEnd ? '\\b' : '',
      ].join(''),
    };
  });
  return { patterns, allowed: whitelistedTerms, lookAlikes: lookAlikes() };
}
