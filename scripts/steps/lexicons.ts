import { readFileSync } from 'node:fs';
import { serializeLexicon } from '../../src/engines/lexicon/file.ts';
import { lexiconOfGraph } from '../../src/engines/lexicon/from-graph.ts';
import { Glossary } from '../../src/engines/lexicon/glossary.ts';
import { wordsOf } from '../../src/engines/lexicon/graph-words.ts';
import { compileLexicon } from '../../src/engines/lexicon/lexicon.ts';
import { NO_TRAITS, packTraits } from '../../src/engines/lexicon/traits.ts';
import { NO_WORDS, type WordGraph } from '../../src/engines/lexicon/word-graph.ts';
import { compactFile, indexedFile, LEXICONS, type LexiconName } from '../../src/library/catalog.ts';
import { sourcesOf } from '../bundle.ts';
import { type Step, write } from '../step.ts';
import { readEntries, traitsPath, wordListPath } from '../word-lists.ts';

const COMPILER = await sourcesOf(import.meta.filename);

const compile = (name: LexiconName) => compileLexicon(readEntries(name), LEXICONS[name]);

function packedTraitsOf(name: LexiconName, graph: WordGraph, commonGraph: WordGraph): Uint8Array {
  const rows = wordsOf(graph, commonGraph);
  return packTraits(readFileSync(traitsPath(name)), (row) => rows.isMarked(row));
}

export const lexiconSteps = (Object.keys(LEXICONS) as LexiconName[]).map((name): Step => {
  const [indexed, compact] = [`data/${indexedFile(name)}`, `data/${compactFile(name)}`];
  return {
    name: `the ${name} lexicon`,
    inputs: [...COMPILER, wordListPath(name), wordListPath('en-common'), traitsPath(name)],
    outputs: [indexed, compact],
    async run() {
      const { tileSet, size, graph } = compile(name);
      const isEnglish = tileSet.name === 'en';
      const commonGraph = isEnglish ? compile('en-common').graph : NO_WORDS;
      const lexicon = lexiconOfGraph(tileSet, size, graph, {
        commonGraph,
        glossary: new Glossary(),
        packedTraits: isEnglish ? packedTraitsOf(name, graph, commonGraph) : NO_TRAITS,
      });
      await write(indexed, await serializeLexicon(lexicon));
      await write(compact, await serializeLexicon(lexicon, { compact: true }));
    },
  };
});
