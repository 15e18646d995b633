import { useState } from 'preact/hooks';
import { useConsole } from './context.ts';
import type { Ban } from './operator.ts';

export type Player = Pick<Ban, 'playerId' | 'name'>;

export type Moderation = ReturnType<typeof useModeration>;

/** Removes and bans a board's players. It notes each ban, so that the list need not be read again. */
export function useModeration(board: string, onChange: () => void) {
  const { operator } = useConsole();
  const [changedBans, setChangedBans] = useState<ReadonlyMap<string, Ban & { isLifted: boolean }>>(
    new Map(),
  );
  return {
    changedBans,

    async setBanned({ playerId, name }: Player, isBanned: boolean) {
      await operator.setBanned(board, playerId, isBanned);
      const ban = { playerId, name, bannedAt: new Date().toISOString(), isLifted: !isBanned };
      setChangedBans((old) => new Map(old).set(playerId, ban));
      onChange();
    },

    async remove({ playerId }: Player) {
      await operator.remove(board, playerId);
      onChange();
    },
  };
}
