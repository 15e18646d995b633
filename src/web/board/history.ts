/** The board page's position and word list, with what Undo goes back to. */

export interface Snapshot {
  /** It can always be read. */
  cgp: string;
  /** Empty leaves the choice to the position. */
  lexicon: string;
  /** The move that the rack's player has just made, which swapping sides turns into the last move. */
  played?: string;
}

export interface History {
  now: Snapshot;
  earlier: Snapshot[];
}

const MOST_KEPT = 200;

const isSame = (a: Snapshot, b: Snapshot) => a.cgp === b.cgp && a.lexicon === b.lexicon;

/** With `goesOn`, the change is part of the last action, as a letter is of a word. */
export function changed(history: History, changes: Partial<Snapshot>, goesOn = false): History {
  const now = { ...history.now, ...changes };
  if (isSame(now, history.now)) return history;
  const earlier = goesOn ? history.earlier : [...history.earlier, history.now].slice(-MOST_KEPT);
  // An action that has come back to where it began leaves nothing to undo.
  const isBack = earlier.length > 0 && isSame(now, earlier[earlier.length - 1]);
  return { now, earlier: isBack ? earlier.slice(0, -1) : earlier };
}

export const undone = ({ now, earlier }: History): History => ({
  now: earlier.at(-1) ?? now,
  earlier: earlier.slice(0, -1),
});
