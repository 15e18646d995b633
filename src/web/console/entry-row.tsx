import { useState } from 'preact/hooks';
import { grouped, printable } from '../../engines/common/index.ts';
import type { Entry } from '../leaderboards/leaderboards.ts';
import { useAction } from './action.tsx';
import { useConfirm } from './confirm.tsx';
import { dayOf, nameOf, PlayerRow } from './player-row.tsx';
import type { Moderation } from './use-moderation.ts';

export function EntryRow({ entry, moderation }: { entry: Entry; moderation: Moderation }) {
  const { playerId = '', name, rank, display, achievedAt, metadata } = entry;
  const player = { playerId, name };
  const action = useAction();
  const { ask, dialog } = useConfirm();
  const [isRemoved, setRemoved] = useState(false);

  async function remove() {
    await moderation.remove(player);
    setRemoved(true);
    return 'Removed from every period.';
  }

  const confirmRemoval = () =>
    ask({
      title: `Remove ${nameOf(player)}?`,
      warning:
        'Their scores on this board are lost, in every period, past ones too. They can enter again unless you ban them.',
      label: 'Remove',
      onYes: () => action.run(remove),
    });

  return (
    <PlayerRow
      player={player}
      isBanned={moderation.changedBans.get(playerId)?.isLifted === false}
      moderation={moderation}
      action={action}
      figure={isRemoved ? <s>{display}</s> : <strong>{display}</strong>}
      details={
        <>
          Rank {grouped(rank)} · {dayOf(achievedAt)}
          {metadata && <code class="metadata">{printable(JSON.stringify(metadata))}</code>}
        </>
      }
    >
      <button
        type="button"
        aria-label={`Remove ${nameOf(player)}`}
        aria-disabled={isRemoved}
        onClick={() => isRemoved || action.isBusy || confirmRemoval()}
      >
        Remove
      </button>
      {dialog}
    </PlayerRow>
  );
}
