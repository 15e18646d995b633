import { LIMITS } from '../../engines/common/index.ts';
import { keyIn } from '../leaderboards/leaderboards.ts';
import { PeriodSelect } from '../leaderboards/period-select.tsx';
import { ScopePicker } from '../leaderboards/scope-picker.tsx';
import { useScope } from '../leaderboards/use-scope.ts';
import { Segments, Select, TextField } from '../shell/controls.tsx';
import { mount } from '../shell/layout.tsx';
import { FailureNotice } from '../shell/outcome.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { faultOf } from './faults.ts';
import { KINDS, Preview, Snippets } from './preview.tsx';
import { snippetsFor } from './snippets.ts';
import './preview.css';

const THEMES = { '': 'As the page', auto: 'As the system', light: 'Light', dark: 'Dark' };

function WidgetPage() {
  const scope = useScope();
  const { board, around, isTyping } = scope;
  const [look, update] = useUrlState({ as: 'script', limit: '', theme: '' });
  const kind = keyIn(KINDS, look.as) ?? 'script';
  const theme = keyIn(THEMES, look.theme) ?? '';
  const period = scope.period.id === 'all' ? '' : scope.period.id;
  const { task = '' } = scope.query;
  const shown = kind === 'badge' ? {} : { limit: look.limit.trim(), around: around.trim(), theme };
  const options = Object.fromEntries(
    Object.entries({ period, task, ...shown }).filter(([, value]) => value),
  );
  // While the field names another board, nothing is said or shown of this one.
  const fault = isTyping ? undefined : faultOf(scope, options);
  const isReady = !isTyping && !fault && scope.period.title;
  const snippets = isReady ? snippetsFor(scope, options) : undefined;
  const waiting = isTyping ? 'Type the board’s id, then press Show.' : 'Loading…';

  return (
    <>
      <h1>Put a leaderboard on your site</h1>
      <p class="lede">
        Choose what to show, and paste the snippet. Showing a board needs no key or account.
      </p>
      <div class="embedding">
        <div class="card stack">
          <ScopePicker scope={scope}>
            <PeriodSelect scope={scope} />
          </ScopePicker>
          {kind !== 'badge' && (
            <div class="embed-options">
              <TextField
                label="Entries"
                inputMode="numeric"
                placeholder="10"
                value={look.limit}
                onValue={(limit) => update({ limit })}
              />
              <Select
                label="Colours"
                options={Object.entries(THEMES)}
                value={theme}
                onValue={(theme) => update({ theme })}
              />
              {board !== 'speed' && (
                <TextField
                  label="Around a player"
                  placeholder="Their id"
                  maxLength={LIMITS.shortText}
                  value={around}
                  onValue={(around) => scope.update({ around })}
                />
              )}
            </div>
          )}
          {options.around && (
            <p class="notice" role="status">
              Every visitor will be shown as this player, unless your site sets the id for each.
            </p>
          )}
          {fault && <FailureNotice failure={fault} retry={scope.retry} />}
          <h2>The snippet</h2>
          <Segments
            label="Kind of snippet"
            options={Object.entries(KINDS).map(([name, [label]]) => [name, label] as const)}
            value={kind}
            onValue={(as) => update({ as })}
          />
          <p class="muted">{KINDS[kind][1]}</p>
          {snippets && <Snippets kind={kind} snippets={snippets} />}
          {!snippets && !fault && <p role="status">{waiting}</p>}
        </div>
        <section class="embed-preview" aria-label="Preview">
          {snippets ? (
            <Preview kind={kind} snippets={snippets} />
          ) : (
            <p class="empty">{fault || isTyping ? 'There is nothing to show yet.' : 'Loading…'}</p>
          )}
        </section>
      </div>
    </>
  );
}

mount(<WidgetPage />);
