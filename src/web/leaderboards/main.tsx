import { useState } from 'preact/hooks';
import { grouped, LIMITS } from '../../engines/common/index.ts';
import { usePlayer } from '../play/player.ts';
import { Profile } from '../play/profile.tsx';
import { Checkbox, Segments, TextField } from '../shell/controls.tsx';
import { mount } from '../shell/layout.tsx';
import { About } from './about.tsx';
import { Entries } from './entries.tsx';
import { builtIn } from './leaderboards.ts';
import { Matches } from './matches.tsx';
import { NameEntry } from './name-entry.tsx';
import { PeriodSteps } from './period-steps.tsx';
import { OPEN_PERIODS } from './periods.ts';
import { PlaceSentence } from './place-sentence.tsx';
import { ScopePicker } from './scope-picker.tsx';
import { type Scope, useScope } from './use-scope.ts';
import './leaderboards.css';

/** It names no player, as every visitor of the other site would be shown as that one. */
function configuratorPath({ board, query }: Scope): string {
  const search = new URLSearchParams({ board });
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, value);
  return `/widget/?${search}`;
}

function LeaderboardsPage() {
  const scope = useScope();
  const { board, period, query, around, players, name, update } = scope;
  const player = usePlayer();
  // An app knows its players by ids of its own, and the speed board has none.
  const canEnter = builtIn(board) && board !== 'speed';
  const me = canEnter ? player?.id : undefined;
  const [edits, setEdits] = useState(0);
  const reload = () => setEdits((count) => count + 1);
  // What is drawn under a new key starts empty, so nothing of one board shows under another.
  const key = JSON.stringify([board, query, around, players, edits]);
  const isSearching = name.trim() !== '';
  const hasPlace = (canEnter || around) && !isSearching && !period.lookup.failure;
  const { total = 0, dropped } = period.page ?? {};

  // Scrolling to the player's row would take the arrows or the search from under the visitor's hand.
  const [holdsStill, setHoldsStill] = useState(false);
  function browse(changes: { period: string } | { name: string }) {
    setHoldsStill(true);
    update(changes);
  }
  function centreOn(id: string) {
    setHoldsStill(false);
    update({ around: id, name: '', players: '' }, { push: true });
  }

  return (
    <>
      <div class="card-head">
        <h1>Leaderboards</h1>
        <Profile onChange={reload} />
      </div>
      <p class="lede">
        Scores are played here, verified, reported by an app or sent by players. Each board says
        which. Dates are in UTC.
      </p>
      <div class="stack">
        <ScopePicker scope={scope}>
          <Segments
            label="Period"
            options={Object.entries(OPEN_PERIODS)}
            value={period.id}
            onValue={(period) => update({ period })}
          />
        </ScopePicker>
        <section class="card stack" aria-label="Standings">
          <About scope={scope} />
          {board === 'names' && (
            <NameEntry
              onEntered={(id) => {
                // A new entry is in no period that is over.
                if (!Object.hasOwn(OPEN_PERIODS, period.id)) update({ period: 'all' });
                centreOn(id);
                reload();
              }}
            />
          )}
          {board !== 'speed' && (
            <div class="row browse">
              <PeriodSteps period={period} onStep={(period) => browse({ period })} />
              <TextField
                label="Find a name"
                maxLength={LIMITS.playerName}
                value={name}
                onValue={(name) => browse({ name })}
              />
            </div>
          )}
          {dropped && (
            <p class="muted">
              An old period keeps only its best: {grouped(total - dropped)} of the {grouped(total)}{' '}
              who took part.
            </p>
          )}
          {players && !isSearching && (
            <div class="notice">
              <p>Only some players are shown, ranked among themselves.</p>
              <button type="button" onClick={() => update({ players: '' }, { push: true })}>
                Show everyone
              </button>
            </div>
          )}
          {hasPlace && (
            <div class="place card-head">
              <p role="status">
                <PlaceSentence key={`${key}${me}`} scope={scope} me={me} />
              </p>
              {(me || around) && (
                <Checkbox
                  label={around && around !== me ? 'Around one player' : 'Around me'}
                  value={!!around}
                  onValue={(on) => {
                    setHoldsStill(false);
                    update({ around: on ? me : '' });
                  }}
                />
              )}
            </div>
          )}
          {isSearching ? (
            <Matches key={key} scope={scope} me={me} onChoose={centreOn} />
          ) : (
            <Entries key={key} scope={scope} me={me} holdsStill={holdsStill} />
          )}
        </section>
        <p class="row">
          <a href={configuratorPath(scope)}>Put this board on your own site</a>
          {player && <a href="/player/">Your id and games</a>}
        </p>
      </div>
    </>
  );
}

mount(<LeaderboardsPage />);
