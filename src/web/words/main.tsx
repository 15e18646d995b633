import type { FunctionComponent } from 'preact';
import { isEnglish } from '../../engines/tiles/index.ts';
import { Meanings } from '../meaning/meanings.tsx';
import { Segments } from '../shell/controls.tsx';
import { mount } from '../shell/layout.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { Crossword } from './crossword.tsx';
import { Judge } from './judge.tsx';
import { LetterGrid } from './letter-grid.tsx';
import { MODE_NAMES, MODES, type Mode } from './modes.ts';
import { MyTiles } from './my-tiles.tsx';
import { SpellingBee } from './spelling-bee.tsx';
import { type Settings, useSettings } from './use-settings.ts';
import { Wordle } from './wordle.tsx';
import './words.css';
import './puzzles.css';
import './wordle.css';
import './letter-grid.css';

const VIEWS: Record<Mode, FunctionComponent<Settings>> = {
  tiles: MyTiles,
  crossword: Crossword,
  wordle: Wordle,
  bee: SpellingBee,
  grid: LetterGrid,
  judge: Judge,
};

function WordsPage() {
  const [state, update] = useUrlState({ mode: 'tiles' });
  const mode = MODE_NAMES.find((name) => name === state.mode) ?? 'tiles';
  const settings = useSettings();
  const View = VIEWS[mode];

  return (
    <Meanings {...settings} hasMeanings={isEnglish(settings.tileSet)}>
      <div class="finder stack">
        <Segments
          label="What to solve"
          options={MODE_NAMES.map((name) => [name, MODES[name].label] as const)}
          value={mode}
          onValue={(mode) => update({ mode }, { push: true })}
        />
        <View {...settings} />
      </div>
    </Meanings>
  );
}

mount(<WordsPage />);
