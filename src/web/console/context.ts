import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Update } from '../shell/use-url-state.ts';
import type { Operator } from './operator.ts';
import type { Boards } from './use-boards.ts';

/** What the address holds. With no board, the `view` is the list of boards, or `new`. */
export const HOME = { board: '', view: '', period: 'all', find: '' };

type Place = typeof HOME;

/** What every part of the unlocked console shares. */
interface Console {
  operator: Operator;
  boards: Boards;
  place: Place;
  setPlace: Update<keyof Place>;
  /** Leaves the view for another, in a way that Back undoes. */
  open(place: Partial<Place>): void;
}

export const ConsoleContext = createContext<Console | undefined>(undefined);

export function useConsole(): Console {
  const shared = useContext(ConsoleContext);
  if (!shared) throw new Error('The console is locked.');
  return shared;
}
