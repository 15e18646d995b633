import { useState } from 'preact/hooks';
import { TextField } from '../shell/controls.tsx';
import { Outcome } from '../shell/outcome.tsx';
import { usePages } from '../shell/use-pages.ts';
import { ActionOutcome, useAction } from './action.tsx';
import { useConsole } from './context.ts';
import { entryWithId } from './find-players.ts';
import { reworded } from './labels.ts';
import type { Ban } from './operator.ts';
import { dayOf, nameOf, PlayerRow } from './player-row.tsx';
import type { Moderation } from './use-moderation.ts';

function BanRow({ ban, moderation }: { ban: Ban; moderation: Moderation }) {
  const isBanned = !moderation.changedBans.get(ban.playerId)?.isLifted;
  return (
    <PlayerRow
      player={ban}
      isBanned={isBanned}
      moderation={moderation}
      action={useAction()}
      details={isBanned ? `Banned on ${dayOf(ban.bannedAt)}` : 'No longer banned'}
    />
  );
}

export function BanList({ board, moderation }: { board: string; moderation: Moderation }) {
  const { operator } = useConsole();
  const [typed, setTyped] = useState('');
  const action = useAction();
  const stored = usePages((cursor) => operator.listBans(board, cursor), []);
  const fromServer = (stored.data ?? []).flatMap((page) => page.bans);
  const listed = new Set(fromServer.map(({ playerId }) => playerId));
  const added = [...moderation.changedBans.values()].filter(
    ({ playerId }) => !listed.has(playerId),
  );
  const bans = [...added.reverse(), ...fromServer];

  async function banTyped() {
    const playerId = typed.trim();
    const known =
      bans.find((ban) => ban.playerId === playerId) ?? (await entryWithId(board, playerId));
    const player = { playerId, name: known?.name ?? null };
    await moderation.setBanned(player, true);
    setTyped((now) => (now === typed ? '' : now));
    return `${nameOf(player)} is banned.`;
  }

  return (
    <div class="stack">
      <form class="stack" onSubmit={action.submit(banTyped)}>
        <div class="row one-field">
          <TextField label="Player’s id" value={typed} onValue={setTyped} />
          <button type="submit" disabled={!typed.trim()}>
            Ban this id
          </button>
        </div>
        <ActionOutcome of={action} />
      </form>
      <p class="hint">A ban hides a player’s scores, old and new, until it is lifted.</p>
      <Outcome of={reworded(stored)}>
        {() =>
          bans.length === 0 ? (
            <p class="empty">Nobody is banned.</p>
          ) : (
            <ul class="players" aria-label="Bans">
              {bans.map((ban) => (
                <BanRow key={ban.playerId} ban={ban} moderation={moderation} />
              ))}
            </ul>
          )
        }
      </Outcome>
      {stored.more && (
        <button type="button" onClick={stored.more}>
          More bans
        </button>
      )}
    </div>
  );
}
