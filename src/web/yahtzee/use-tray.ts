import { useEffect, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../play/format.ts';
import type { GameOf } from '../play/games.ts';
import { afterRoll, type TrayDie } from './tray.ts';

/** How long new dice tumble before the card says what they are worth. */
const TUMBLE_MS = 400;

/** The dice as they lie on the table, with those that the visitor is holding. */
export function useTray({ version, state }: GameOf<'yahtzee'>) {
  const [arranged, setArranged] = useState({ version: -1, tray: [] as TrayDie[] });
  const tray =
    arranged.version === version
      ? arranged.tray
      : afterRoll(arranged.tray, state.dice, state.keeps.at(-1) ?? []);

  const [landedVersion, setLandedVersion] = useState(-1);
  useEffect(() => {
    const timer = setTimeout(() => setLandedVersion(version), TUMBLE_MS);
    return () => clearTimeout(timer);
  }, [version]);

  return {
    tray,
    tumbling: landedVersion !== version && !prefersReducedMotion(),
    setTray: (tray: TrayDie[]) => setArranged({ version, tray }),
  };
}
