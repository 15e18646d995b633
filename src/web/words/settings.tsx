import { Checkbox } from '../shell/controls.tsx';
import { LexiconNote, LexiconSelect } from '../shell/lexicons.tsx';
import { stillFit } from './tile-values.ts';
import type { Settings } from './use-settings.ts';

export function WordListSelect({ names, lexicon, values, tileSet, tileSetOf, update }: Settings) {
  const choose = (lexicon: string) =>
    update({ lexicon, tileSet: stillFit(values, tileSet, tileSetOf(lexicon)) ? values : '' });
  return <LexiconSelect names={names} value={lexicon} onValue={choose} />;
}

/** The switch for everyday words, and perhaps that for base forms, beside a note on what the word list holds. */
export function EverydaySwitch(props: Settings & { offersBase?: boolean }) {
  const { lexicon, marksCommon, marksBase, common, base, offersBase, update } = props;
  if (!marksCommon) return null;
  return (
    <div class="everyday">
      <Checkbox
        label="Everyday words only"
        value={common}
        onValue={(only) => update({ common: only ? 'true' : '' })}
      />
      {offersBase && marksBase && (
        <Checkbox
          label="Base forms only"
          value={base}
          onValue={(only) => update({ base: only ? 'true' : '' })}
        />
      )}
      <LexiconNote name={lexicon} />
    </div>
  );
}
