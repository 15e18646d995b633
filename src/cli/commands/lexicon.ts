import { format, parse } from 'node:path';
import { counted, grouped, printable } from '../../engines/common/index.ts';
import { isLexiconFile, scoringSet, serializeLexicon } from '../../engines/lexicon/index.ts';
import { theTiles } from '../../engines/tiles/index.ts';
import {
  describeSkipped,
  type LexiconFlags,
  noteSuggestedTiles,
  readDictionary,
} from '../dictionary.ts';
import * as option from '../options.ts';
import { present } from '../output.ts';
import { refusal } from '../reasons.ts';
import { type ForceFlag, isSameFile, writerTo } from '../writing.ts';

export const lexicon = option
  .command('lexicon', 'compile your own word list', [
    'lexicon club.txt',
    'lexicon wörter.txt --tile-set de --output de.lex',
    'lexicon sv_SE.dic --tile-set sv',
    'lexicon vocabulary.csv --column 2',
    'words TOINEMA --dictionary club.lex',
  ])
  .argument(
    '<file>',
    'a list or a table of words, a .kwg, or a Hunspell .dic with its .aff beside it; - for standard input',
  )
  .option('-o, --output <file>', 'where to write it (default: beside the list, as .lex)')
  .option('--compact', 'write a small file, for a browser to download')
  .addOption(option.force())
  .addOption(option.tileSet())
  .addOption(option.column())
  .addOption(option.format())
  .addOption(option.encoding())
  .option('--json', 'print the report as JSON')
  .action(
    async (
      file: string,
      flags: LexiconFlags & option.JsonFlag & ForceFlag & { output?: string; compact?: boolean },
    ) => {
      const { dir, name } = parse(file === '-' ? 'words' : file);
      const output = flags.output ?? format({ dir, name, ext: '.lex' });
      if (isSameFile(output, file)) {
        throw refusal('output', 'output_is_input');
      }
      const write = await writerTo(
        output,
        { name: 'a compiled lexicon', is: isLexiconFile },
        flags,
      );
      const { lexicon, ...report } = await readDictionary(file, flags);
      // A compiled file keeps the tiles that it was compiled for, so any others must fit it.
      scoringSet(lexicon, flags);
      const bytes = await serializeLexicon(lexicon, flags);
      await write(bytes);
      const tileSet = lexicon.tileSet.name;
      present({ output, tileSet, words: lexicon.size, bytes: bytes.length, ...report }, flags, () =>
        [
          `Wrote ${printable(output)}: ${counted(lexicon.size, 'word')} for ${theTiles(tileSet)}, ${grouped(bytes.length)} bytes.`,
          ...report.skipped.map(describeSkipped),
          ...(report.definitions > 0
            ? [`Kept ${counted(report.definitions, 'definition')}, for tilewright define.`]
            : []),
        ].join('\n'),
      );
      noteSuggestedTiles(report.folded);
    },
  );
