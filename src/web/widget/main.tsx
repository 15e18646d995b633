import { h } from 'preact';
import { keyIn, LEADERBOARDS } from '../leaderboards/leaderboards.ts';
import { ScopePicker, useScope } from '../leaderboards/scope.tsx';
import { api, read } from '../shell/api.ts';
import { CopyButton, Segments, Select, TextField } from '../shell/controls.tsx';
import { mount } from '../shell/layout.tsx';
import { useRequest } from '../shell/use-request.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import { snippetsFor } from './snippets.ts';
import './preview.css';

const KINDS = {
  script: ['Widget', 'Takes on your page’s colour scheme, and refreshes while it is in view.'],
  iframe: ['Frame', 'For sites that allow no scripts of their own.'],
  badge: ['Badge', 'The leader, as an image for a README or a signature.'],
} as const;

const THEMES = [
  ['', 'As the page'],
  ['auto', 'As the system'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

function Snippet({ language, code }: { language: string; code: string }) {
  return (
    <>
      <pre class="snippet">{code}</pre>
      <div>
        <CopyButton text={code}>Copy the {language}</CopyButton>
      </div>
    </>
  );
}

function WidgetPage() {
  const scope = useScope();
  const { board } = scope;
  const [{ as, ...look }, update] = useUrlState({ as: 'script', limit: '', around: '', theme: '' });
  const kind = keyIn(KINDS, as) ?? 'script';
  const speed = useRequest(
    () =>
      board === 'speed'
        ? read(api.v1.leaderboards[':board'].$get({ param: { board }, query: { limit: 1 } }))
        : undefined,
    [board],
  );
  const { period = '', task = '' } = scope.query;
  const chosen = { period, task, ...look, around: board === 'speed' ? '' : look.around };
  const options = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value));
  const { frame, badge, html, markdown } = snippetsFor(board, options);

  return (
    <>
      <h1>Put a leaderboard on your site</h1>
      <p class="lede">Choose what to show, and paste the snippet. There is no key or account.</p>
      <div class="embedding">
        <div class="card stack">
          <ScopePicker scope={scope} tasks={speed.data?.tasks} />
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
                options={THEMES}
                value={look.theme}
                onValue={(theme) => update({ theme })}
              />
              {board !== 'speed' && (
                <TextField
                  label="Around a player"
                  placeholder="Their id"
                  value={look.around}
                  onValue={(around) => update({ around })}
                />
              )}
            </div>
          )}
          <h2>The snippet</h2>
          <Segments
            label="Kind of snippet"
            options={Object.entries(KINDS).map(([name, [label]]) => [name, label] as const)}
            value={kind}
            onValue={(as) => update({ as })}
          />
          <p class="muted">{KINDS[kind][1]}</p>
          <Snippet language="HTML" code={html[kind]} />
          {kind === 'badge' && <Snippet language="Markdown" code={markdown} />}
        </div>
        <section class="embed-preview" aria-label={`Preview: ${LEADERBOARDS[board].title}`}>
          {kind === 'script' && h('tilewright-leaderboard', { board, ...options })}
          {kind === 'iframe' && <iframe key={frame.src} {...frame} title={frame.title} />}
          {kind === 'badge' && <img {...badge} alt={badge.alt} />}
        </section>
      </div>
    </>
  );
}

mount(<WidgetPage />);
