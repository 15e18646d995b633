import { counted } from '../../engines/common/index.ts';
import { TextField } from '../shell/controls.tsx';
import { Matches } from './matches.tsx';
import { Puzzle } from './puzzle.tsx';
import { listed } from './search.ts';
import { EverydaySwitch } from './settings.tsx';
import { typedLetters } from './typed-letters.ts';
import { useExample } from './use-example.ts';
import type { Settings } from './use-settings.ts';

const OUTER = 6;
const SHORTEST = 4;

/** What the hive still needs, if anything. */
function lackOf(centre: string | undefined, outer: string[]): string | undefined {
  if (!centre) return 'Type the centre letter.';
  if (outer.length > OUTER) return `Only ${OUTER} letters go around the centre.`;
  if (outer.length === OUTER) return undefined;
  return `Type ${counted(OUTER - outer.length, 'more letter')}. All seven must be different.`;
}

export function SpellingBee(settings: Settings) {
  const [typed, fieldFor] = useExample({ centre: 'A', outer: 'DIRWYZ' });
  const centre = typedLetters(typed.centre, settings.tileSet).at(-1);
  const outer = [...new Set(typedLetters(typed.outer, settings.tileSet))].filter(
    (letter) => letter !== centre,
  );
  const lack = lackOf(centre, outer);
  const only = listed([centre ?? '', ...outer]);
  const centreField = fieldFor('centre');

  const entry = (
    <>
      <div class="bee-fields">
        <TextField
          label="Centre letter"
          class="rack-input"
          {...centreField}
          onValue={(text) => centreField.onValue(replacing(centreField.value, text))}
        />
        <TextField
          label="The other six"
          class="rack-input"
          maxLength={4 * OUTER}
          {...fieldFor('outer')}
        />
      </div>
      <div class="hive" aria-hidden="true">
        <span class="centre">{centre}</span>
        {Array.from({ length: OUTER }, (_, i) => (
          <span key={i} style={{ '--turn': i / OUTER }}>
            {outer[i]}
          </span>
        ))}
      </div>
    </>
  );
  return (
    <Puzzle
      mode="bee"
      settings={settings}
      entry={entry}
      switches={<EverydaySwitch {...settings} />}
    >
      <Matches
        search={lack ? undefined : { only, include: centre, minLength: SHORTEST }}
        pangrams={{ only, include: only }}
        settings={settings}
        idle={lack ?? ''}
        advice="Check the letters."
      />
    </Puzzle>
  );
}

/** A letter typed on either side of the old one takes its place. */
function replacing(old: string, text: string): string {
  const added = text.length > old.length ? text.replace(old, '') : text;
  return [...added.trim()].at(-1) ?? '';
}
