import { type Player, pointsFor } from '../../engines/drop/index.ts';
import { OpponentPicker } from '../play/opponent-picker.tsx';
import { startsRanked } from '../play/ranking.ts';
import { RankingWarning } from '../play/ranking-notes.tsx';
import { storedValue } from '../play/stored-value.ts';
import { type Session, useOnShow } from '../play/use-session.ts';
import { Checkbox, Segments } from '../shell/controls.tsx';
import { ExampleFigure } from './example-figure.tsx';
import { OPPONENTS, RANKED_OPPONENT } from './opponents.ts';
import { WORD_LISTS, type WordList } from './word-lists.ts';
import './lobby.css';

interface Preference {
  opponent: Player;
  lexicon: WordList;
  computerFirst: boolean;
}

const DEFAULTS: Preference = { opponent: 'casual', lexicon: 'en', computerFirst: false };

const preference = storedValue<Preference>('drop.setup');

const WORD_CHOICES = (Object.keys(WORD_LISTS) as WordList[]).map(
  (lexicon) => [lexicon, WORD_LISTS[lexicon].name] as const,
);

const LENGTHS = [3, 4, 5, 6, 7];

export function Lobby({ session }: { session: Session<'drop'> }) {
  const setup = { ...DEFAULTS, ...preference.use() };
  const chosen = { game: 'drop', ...setup } as const;
  const canBeRanked = startsRanked({ ...chosen, opponent: RANKED_OPPONENT });
  useOnShow(session, { setup: chosen });
  function start(event: Event) {
    event.preventDefault();
    session.start(chosen);
  }
  return (
    <div class="lobby">
      <form class="card stack" onSubmit={start}>
        <p>
          Take turns dropping a letter into the grid. You score{' '}
          <strong>every word through your tile</strong>: across, down or diagonal, read either way.
          When the grid is full, the higher total wins.
        </p>
        <table class="points">
          <tbody>
            <tr>
              <th scope="row">Letters</th>
              {LENGTHS.map((length) => (
                <td key={length}>{length}</td>
              ))}
            </tr>
            <tr>
              <th scope="row">Points</th>
              {LENGTHS.map((length) => (
                <td key={length}>{pointsFor(length)}</td>
              ))}
            </tr>
          </tbody>
        </table>
        <fieldset disabled={session.busy}>
          <Segments
            label="Words that count"
            options={WORD_CHOICES}
            value={setup.lexicon}
            onValue={(lexicon) => preference.set({ ...setup, lexicon })}
          />
          <p class="fine-print">
            {WORD_LISTS[setup.lexicon].about} {!canBeRanked && 'Such games are not ranked.'}
          </p>
          <OpponentPicker
            opponents={OPPONENTS}
            ranked={canBeRanked ? RANKED_OPPONENT : undefined}
            value={setup.opponent}
            onValue={(opponent) => preference.set({ ...setup, opponent })}
          />
          <Checkbox
            label="Let the computer go first"
            value={setup.computerFirst}
            onValue={(computerFirst) => preference.set({ ...setup, computerFirst })}
          />
        </fieldset>
        <RankingWarning session={session} setup={chosen} />
        <button type="submit" class="primary big" aria-disabled={session.busy}>
          Play {OPPONENTS[setup.opponent].name}
        </button>
      </form>
      <ExampleFigure lexicon={setup.lexicon} />
    </div>
  );
}
