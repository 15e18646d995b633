import { grouped, LIMITS } from '../../engines/common/index.ts';
import { keyOf, type LeaderboardPage } from '../leaderboards/leaderboards.ts';
import { TextField } from '../shell/controls.tsx';
import { Outcome } from '../shell/outcome.tsx';
import { usePages } from '../shell/use-pages.ts';
import { useConsole } from './context.ts';
import { EntryRow } from './entry-row.tsx';
import { ExportButton } from './export-button.tsx';
import { eachOnce, findPlayers } from './find-players.ts';
import { PeriodPicker } from './period-picker.tsx';
import type { Moderation } from './use-moderation.ts';

export function Players({ board, moderation }: { board: string; moderation: Moderation }) {
  const { place, setPlace } = useConsole();
  const { period } = place;
  const text = place.find.trim();
  const found = usePages((cursor) => findPlayers(board, period, text, cursor), [period, text], {
    keepPrevious: true,
  });
  const dropped = found.data?.[0].dropped;

  function rows(pages: LeaderboardPage[]) {
    const entries = eachOnce(pages);
    if (entries.length === 0) {
      const nobody = text
        ? 'No name starts so, and nobody has that id, in this period. Banned players are under Bans.'
        : 'Nobody has a score in this period.';
      return <p class="empty">{nobody}</p>;
    }
    return (
      <ul class="players" aria-label="Players">
        {entries.map((entry) => (
          <EntryRow key={keyOf(entry) + entry.achievedAt} entry={entry} moderation={moderation} />
        ))}
      </ul>
    );
  }

  return (
    <>
      <div class="row finder">
        <TextField
          label="Find a player"
          placeholder="A name’s start, or an exact id"
          maxLength={LIMITS.shortText}
          value={place.find}
          onValue={(find) => setPlace({ find })}
        />
        <PeriodPicker period={period} onPeriod={(next) => setPlace({ period: next })} />
        <ExportButton key={period} board={board} period={period} />
      </div>
      {!!dropped && (
        <p class="hint">This old period keeps only its best, and has dropped {grouped(dropped)}.</p>
      )}
      <Outcome of={found}>{rows}</Outcome>
      {found.more && (
        <button type="button" onClick={found.more}>
          More players
        </button>
      )}
    </>
  );
}
