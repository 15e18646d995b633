import { useState } from 'preact/hooks';
import { fetchHint, type GameOf, type Hint, type Kind } from './games.ts';
import type { Session } from './use-session.ts';

/** The server's advice on a game. An answer is dropped as soon as a move is made. */
export function useHint<K extends Kind>(game: GameOf<K>, session: Session<K>) {
  const [last, setLast] = useState<{ version: number; answer: Hint<K> }>();
  const { version } = game;
  const answer = last?.version === version ? last.answer : undefined;
  return {
    answer,
    hinted: game.hinted || last !== undefined,
    ask() {
      if (answer) return;
      session.attempt(async (onWait) => {
        const answer = await fetchHint<K>(game, onWait);
        setLast((old) => (old && old.version > version ? old : { version, answer }));
      });
    },
  };
}
