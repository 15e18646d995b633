import { type TileSet, tileSetNamed } from '../../engines/tiles/index.ts';
import { Select } from '../shell/controls.tsx';
import { DigraphOffer, RackField, RackTiles } from '../shell/rack-field.tsx';
import { TILE_SET_LABELS } from '../shell/tile-set-names.ts';
import { BestPlay } from './best-play.tsx';
import { Hero } from './hero.tsx';
import { Invitations } from './invitations.tsx';
import { NameScores } from './name-scores.tsx';
import { EverydaySwitch, WordListSelect } from './settings.tsx';
import { tileValuesFor } from './tile-values.ts';
import { TimesTable } from './times-table.tsx';
import { useExample } from './use-example.ts';
import type { Settings } from './use-settings.ts';
import { WordCheck } from './word-check.tsx';
import { WordList } from './word-list.tsx';

const exampleRack = ({ letters }: TileSet) => (letters.includes('W') ? 'WIZARD?' : 'MAÑANA?');

export function MyTiles(settings: Settings) {
  const { lexicon, common, base, tileSet: own } = settings;
  const { offered, chosen } = tileValuesFor(own, settings.values);
  const language = { lexicon, tileSet: chosen };
  const tileSet = chosen ? tileSetNamed(chosen) : own;
  const [typed, fieldFor] = useExample({ rack: exampleRack(tileSet) });
  const rackField = fieldFor('rack');
  const rack = typed.rack.trim();

  return (
    <>
      <Hero mode="tiles">
        <RackTiles rack={rack} tileSet={tileSet} />
      </Hero>
      <div class="rack-form">
        <RackField {...rackField} />
        <WordListSelect {...settings} />
        <Select
          label="Tile values"
          options={offered.map((name) => [name, TILE_SET_LABELS[name]] as const)}
          value={tileSet.name}
          onValue={(name) => settings.update({ tileSet: name === own.name ? '' : name })}
        />
        <EverydaySwitch {...settings} offersBase />
      </div>
      <DigraphOffer rack={rack} tileSet={tileSet} onValue={rackField.onValue} />
      <div class="answers">
        <WordList rack={rack} language={language} common={common} base={base} tileSet={tileSet} />
        <BestPlay rack={rack} language={language} common={common} base={base} />
      </div>
      <Invitations />
      <div class="tools">
        <NameScores tileSet={tileSet} />
        <WordCheck language={language} />
        <TimesTable />
      </div>
    </>
  );
}
