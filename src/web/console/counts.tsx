import { counted, grouped } from '../../engines/common/index.ts';
import { Outcome } from '../shell/outcome.tsx';
import type { RequestState } from '../shell/use-request.ts';
import { ActionOutcome, useAction } from './action.tsx';
import { useConsole } from './context.ts';
import { reworded } from './labels.ts';
import type { Usage } from './operator.ts';

const COUNTS = [
  ['players', 'Players'],
  ['appPlayers', 'Apps’ players'],
  ['games', 'Games'],
  ['unfinishedGames', 'Unfinished games'],
  ['boards', 'Your boards'],
  ['entries', 'Entries, in all periods'],
] as const;

const megabytes = (bytes: number) => `${grouped(Math.ceil(bytes / 100_000) / 10)} MB`;

function Figures({ usage }: { usage: Usage }) {
  const figures: string[][] = COUNTS.map(([name, label]) => [label, grouped(usage[name])]);
  if (usage.bytes !== null) figures.push(['Database', megabytes(usage.bytes)]);
  return (
    <div class="stack">
      <dl class="figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <h3>Busiest today, in UTC</h3>
      {usage.busiestToday.length === 0 && <p class="muted">No writes have been counted.</p>}
      <dl class="figures">
        {usage.busiestToday.map(({ kind, id, writes }) => (
          <div key={kind + id}>
            <dt>
              {kind === 'board' ? 'Board' : 'Player'} <code>{id}</code>
            </dt>
            <dd>{counted(writes, 'write')}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Counts({ usage }: { usage: RequestState<Usage> }) {
  const { boards } = useConsole();
  const action = useAction();

  async function refresh() {
    await boards.refresh();
    usage.reload();
  }

  return (
    <section class="card stack">
      <div class="card-head">
        <h2>The server</h2>
        <button type="button" onClick={() => usage.loading || action.run(refresh)}>
          Refresh
        </button>
      </div>
      <ActionOutcome of={action} />
      <Outcome of={reworded(usage)}>{(data) => <Figures usage={data} />}</Outcome>
      <p class="hint">Counted when you sign in or refresh.</p>
    </section>
  );
}
