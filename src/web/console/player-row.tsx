import type { ComponentChildren } from 'preact';
import { isolated } from '../../engines/common/index.ts';
import { type Action, ActionOutcome } from './action.tsx';
import type { Moderation, Player } from './use-moderation.ts';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

export const dayOf = (time: string) => DAY.format(new Date(time));

export const nameOf = ({ name, playerId }: Player) => isolated(name ?? playerId);

interface Props {
  player: Player;
  isBanned: boolean;
  moderation: Moderation;
  action: Action;
  /** What stands beside the name. */
  figure?: ComponentChildren;
  /** What is said below it. */
  details: ComponentChildren;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A row stays where it is after a change, so that the focus is kept and a slip can be undone. */
export function PlayerRow(props: Props) {
  const { player, isBanned, moderation, action } = props;
  const verb = isBanned ? 'Unban' : 'Ban';
  const toggleBan = () => moderation.setBanned(player, !isBanned);
  // The same player's row in the other view may have made the change.
  const banNews = isBanned ? 'Banned, and hidden from the board.' : 'The ban is lifted.';
  const done = action.done ?? (moderation.changedBans.has(player.playerId) ? banNews : undefined);

  return (
    <li>
      <div class="who">
        <p class="card-head">
          <strong>{player.name === null ? 'No entry' : <bdi>{player.name}</bdi>}</strong>
          {props.figure}
        </p>
        <p class="hint">
          <code>
            <bdi>{player.playerId}</bdi>
          </code>{' '}
          · {props.details}
        </p>
      </div>
      <div class="row">
        {props.children}
        <button
          type="button"
          aria-label={`${verb} ${nameOf(player)}`}
          onClick={() => action.run(toggleBan)}
        >
          {verb}
        </button>
      </div>
      <ActionOutcome of={{ ...action, done }} />
    </li>
  );
}
