import { TILE_SET_NAMES, tileSetNamed } from '../../engines/tiles/tile-sets.ts';
import { Select } from '../shell/controls.tsx';
import { mount } from '../shell/layout.tsx';
import { displayName, knownTileSet, LexiconSelect, useLexicons } from '../shell/lexicons.tsx';
import { RackField, RackTiles } from '../shell/rack-field.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { BestPlay } from './best-play.tsx';
import { Invitations } from './invitations.tsx';
import { NameScores } from './name-scores.tsx';
import { TimesTable } from './times-table.tsx';
import { WordCheck } from './word-check.tsx';
import { WordList } from './word-list.tsx';
import './words.css';

const TILE_VALUES = [
  ['', 'The list’s own'] as const,
  ...TILE_SET_NAMES.map((name) => [name, displayName(name)] as const),
];

function WordsPage() {
  const [state, update] = useUrlState({ rack: 'WIZARD?', lexicon: 'en', tileSet: '' });
  const lexicons = useLexicons(state.lexicon);
  const language = { lexicon: state.lexicon, tileSet: knownTileSet(state.tileSet) };
  const tileSet = language.tileSet ? tileSetNamed(language.tileSet) : lexicons.tileSet;
  const rack = state.rack.trim();

  return (
    <div class="stack">
      <div class="hero">
        <div>
          <h1>What can your tiles spell?</h1>
          <p class="muted">Type up to 15 tiles, with ? for a blank. The words appear as you go.</p>
        </div>
        <RackTiles rack={rack} tileSet={tileSet} />
      </div>
      <div class="rack-form">
        <RackField value={state.rack} onValue={(rack) => update({ rack })} />
        <LexiconSelect
          names={lexicons.names}
          value={state.lexicon}
          onValue={(lexicon) => update({ lexicon, tileSet: '' })}
        />
        <Select
          label="Tile values"
          options={TILE_VALUES}
          value={language.tileSet ?? ''}
          onValue={(tileSet) => update({ tileSet })}
        />
      </div>
      <div class="answers">
        <WordList rack={rack} language={language} tileSet={tileSet} />
        <BestPlay rack={rack} language={language} />
      </div>
      <Invitations />
      <div class="tools">
        <NameScores tileSet={tileSet} />
        <WordCheck language={language} />
        <TimesTable />
      </div>
    </div>
  );
}

mount(<WordsPage />);
