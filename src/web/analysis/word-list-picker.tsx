import { useState } from 'preact/hooks';
import { isolated } from '../../engines/common/index.ts';
import { isEnglish } from '../../engines/tiles/index.ts';
import { LEXICONS } from '../../library/catalog.ts';
import { Select } from '../shell/controls.tsx';
import { LexiconNote, labelOf, useLexicons } from '../shell/lexicons.tsx';
import { OWN } from './lexicons.ts';
import { useOwnList } from './own-list.ts';
import { OwnListDialog } from './own-list-dialog.tsx';

/** `useLexicons` for a page that also takes the visitor's own list. */
export function useWordList(name: string) {
  const own = useOwnList();
  const isOwn = name === OWN;
  const language = own?.tileSet ?? 'en';
  const { names, tileSet, marksCommon } = useLexicons(isOwn ? language : name);
  const hasMeanings = isEnglish(tileSet) || (isOwn && own?.isDefined === true);
  return {
    names: isOwn ? names.filter((other) => other !== language || other in LEXICONS) : names,
    tileSet,
    language: tileSet.name,
    vocabulary: { lexicon: name, marksCommon: marksCommon && !isOwn, hasMeanings },
  };
}

interface PickerProps {
  names: string[];
  value: string;
  /** The name of the tile set to offer for the visitor's own list. */
  language: string;
  /** An empty name leaves the choice to the game. */
  onValue(name: string): void;
}

export function WordListPicker({ names, value, language, onValue }: PickerProps) {
  const own = useOwnList();
  const [isOpen, setOpen] = useState(false);
  const options = names.map((name) => [name, labelOf(name)] as const);
  if (value === '') options.unshift(['', 'Choose one']);
  if (own) options.push([OWN, `Mine: ${isolated(own.name)}`]);
  return (
    <div class="word-list-picker">
      <Select label="Word list" options={options} value={value} onValue={onValue} />
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Use my own…
      </button>
      <LexiconNote name={value} />
      {isOpen && (
        <OwnListDialog
          language={language}
          onChange={(hasList) => (hasList || value === OWN) && onValue(hasList ? OWN : '')}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
