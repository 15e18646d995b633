import { counted } from '../../engines/common/index.ts';
import { theTiles } from '../../engines/tiles/index.ts';
import { LEXICONS, type LexiconName } from '../../library/catalog.ts';
import { chooseBuiltInList, chooseOwnList, readDefaultList } from '../default-list.ts';
import { nameOf } from '../files.ts';
import type { LexiconFlags } from '../lexicon-from.ts';
import * as option from '../options.ts';
import { print } from '../output.ts';

export const use = option
  .command('use', 'choose the word list that commands use when they are given none', [
    'use club.txt',
    'use wörter.txt --tile-set de',
    'use en',
  ])
  .argument(
    '[list]',
    `a file, or one of ${Object.keys(LEXICONS).join(', ')}; with none, show the choice`,
  )
  .addOption(option.tileSet())
  .addOption(option.column())
  .addOption(option.format())
  .addOption(option.encoding())
  .action(async (list: string | undefined, flags: LexiconFlags) => {
    if (list === undefined) {
      const chosen = await readDefaultList();
      return print(`Your default list is ${nameOf(chosen?.source?.path ?? chosen?.name ?? 'en')}.`);
    }
    const builtIn = list.trim().toLowerCase();
    const { name, size, tileSet } = await (Object.hasOwn(LEXICONS, builtIn)
      ? chooseBuiltInList(builtIn as LexiconName)
      : chooseOwnList(list, flags));
    print(
      `Your default list is now ${name}: ${counted(size, 'word')} for ${theTiles(tileSet.name)}.`,
    );
  });
