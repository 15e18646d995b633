import type { Preset } from '../../engines/crossword/index.ts';
import { OpponentPicker } from '../play/opponent-picker.tsx';
import { startsRanked } from '../play/ranking.ts';
import { RankingWarning } from '../play/ranking-notes.tsx';
import { storedValue } from '../play/stored-value.ts';
import { type Session, useOnShow } from '../play/use-session.ts';
import { Checkbox, Select } from '../shell/controls.tsx';
import { labelOf } from '../shell/lexicons.tsx';
import { PRESET_OPTIONS } from '../tabletop/presets.ts';
import { ExampleFigure } from './example-figure.tsx';
import { OPPONENTS, type State } from './state.ts';

type Preference = Pick<State, 'opponent' | 'lexicon' | 'computerFirst'> & { preset: Preset };

const DEFAULTS: Preference = {
  opponent: 'casual',
  preset: 'standard',
  lexicon: 'en',
  computerFirst: false,
};

const WORD_LISTS = (['en', 'en-common', 'fr', 'es'] as const).map(
  (name) => [name, labelOf(name)] as const,
);

const preference = storedValue<Preference>('crossword.setup');

export function Lobby({ session }: { session: Session<'crossword'> }) {
  const setup = { ...DEFAULTS, ...preference.use() };
  const change = (changes: Partial<Preference>) => preference.set({ ...setup, ...changes });
  const chosen = { game: 'crossword', ...setup } as const;
  const canBeRanked = startsRanked({ ...chosen, opponent: 'expert' });
  useOnShow(session, { setup: chosen });
  function start(event: Event) {
    event.preventDefault();
    session.start(chosen);
  }
  return (
    <div class="lobby">
      <form class="card stack" onSubmit={start}>
        <fieldset disabled={session.busy}>
          <OpponentPicker
            opponents={OPPONENTS}
            ranked={canBeRanked ? 'expert' : undefined}
            value={setup.opponent}
            onValue={(opponent) => change({ opponent })}
          />
          <div class="game-options">
            <Select
              label="Board"
              options={PRESET_OPTIONS}
              value={setup.preset}
              onValue={(preset) => change({ preset })}
            />
            <Select
              label="Word list"
              options={WORD_LISTS}
              value={setup.lexicon}
              onValue={(lexicon) => change({ lexicon })}
            />
          </div>
          <Checkbox
            label="Let the computer go first"
            value={setup.computerFirst}
            onValue={(computerFirst) => change({ computerFirst })}
          />
        </fieldset>
        <RankingWarning session={session} setup={chosen} />
        <button type="submit" class="primary big" aria-disabled={session.busy}>
          Play {OPPONENTS[setup.opponent].name}
        </button>
        <p class="fine-print">
          Played one elsewhere? <a href="/review/">Review a game</a>, or{' '}
          <a href="/board/">analyse a position</a>.
        </p>
      </form>
      <ExampleFigure preset={setup.preset} />
    </div>
  );
}
