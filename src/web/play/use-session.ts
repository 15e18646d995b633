import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Failure, failureOf } from '../shell/api.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import {
  fetchGame,
  type GameOf,
  isSame,
  type Kind,
  type Move,
  type Setup,
  sendMove,
} from './games.ts';
import { forgetIfDeleted, noteName, usePlayer } from './player.ts';
import type { OnWait, Wait } from './retry.ts';
import { forgetStart, startGame } from './start-game.ts';
import { forgetGame, latestId, rememberGame } from './unfinished.ts';
import { type Unfinished, useUnfinished } from './use-unfinished.ts';

const GONE = 'That game is gone: it has expired or been discarded, or its player was deleted.';
const DELETED = 'Your player has been deleted, and its games with it. You can start afresh.';
const MOVED_ON = 'This game had moved on elsewhere. Here is where it stands now.';
const ARRIVED = 'Your earlier try had arrived after all. Here is where the game stands now.';

type Task = (onWait: OnWait) => Promise<void>;

/** What the visitor has chosen on the page. "Try again" sends this, and not what failed. */
export interface OnShow<K extends Kind> {
  setup?: Setup<K>;
  /** What the failed move has become. If that is no whole move, the game is only read again. */
  move?(failed: Move<K>): Move<K> | undefined;
}

/** A move, and the position that it was made in. */
interface Sent<K extends Kind> {
  id: string;
  version: number;
  move: Move<K>;
  /** Whether it has taken the place of a different move, which may have arrived. */
  isRevised: boolean;
  /** Whether its request was given up, so that it may or may not have been made. */
  hasFailed?: boolean;
}

/** A wait, a failure or a note that the page must show. */
export interface Trouble {
  wait?: Wait;
  failure?: Failure;
  retry?(): void;
  /** Explains something that the page has already recovered from. */
  note?: string;
}

export interface Session<K extends Kind> {
  game?: GameOf<K>;
  /** Whether a game is being resumed, so that it is too soon to offer a new one. */
  loading: boolean;
  busy: boolean;
  /** Whether the game is the visitor's own. Anyone with its address may look. */
  mine: boolean;
  /** The move that the server has yet to confirm. */
  pending?: Move<K>;
  /** The move whose request failed, while the game seems not to have moved on. */
  failed?: Move<K>;
  /** The visitor's unfinished games of this kind, which may include this one. */
  unfinished: Unfinished;
  /** Whether the visitor has just left a ranked game of theirs unfinished. It is known before that list. */
  hasLeftRankedGame: boolean;
  /** Set by `useOnShow`. */
  onShow: RefObject<OnShow<K>>;
  trouble: Trouble;
  start(setup: Setup<K>): void;
  play(move: Move<K>): void;
  /** Runs any other request about the game, with the same error handling as a move. */
  attempt(task: Task): void;
  /** Clears `trouble`. */
  dismiss(): void;
  /** Returns to the lobby. The game stays on the server as it is. */
  leave(): void;
}

/** Tells the session what a lobby or a game has on show, for as long as that is drawn. */
export function useOnShow<K extends Kind>({ onShow }: Session<K>, chosen: OnShow<K>): void {
  useLayoutEffect(() => {
    onShow.current = chosen;
    return () => {
      onShow.current = {};
    };
  });
}

/** The game that the URL names or else the last unfinished one, kept in step with the server. */
export function useSession<K extends Kind>(kind: K): Session<K> {
  const [{ game: id }, setUrl] = useUrlState({ game: '' });
  const player = usePlayer();
  const [loaded, setLoaded] = useState<GameOf<K>>();
  const [resuming, setResuming] = useState(!id && latestId(kind));
  const [lastSent, setSent] = useState<Sent<K>>();
  const [trouble, setTrouble] = useState<Trouble>({});
  const [busy, setBusy] = useState(false);
  // `busy` changes only at the next render, which is too late to stop a double click.
  const locked = useRef(false);
  const onShow = useRef<OnShow<K>>({});
  const game = loaded?.id === id ? loaded : undefined;
  const left = game ? undefined : loaded;
  const mine = game !== undefined && game.playerId === player?.id;
  const sent = lastSent?.id === id && lastSent.version === game?.version ? lastSent : undefined;
  const failed = sent?.hasFailed ? sent.move : undefined;
  const loading = Boolean(resuming || (id && !game && !trouble.failure));
  const unfinished = useUnfinished([kind], loading ? 'wait' : [id, game?.finished]);

  // An answer or a "Try again" comes later than its request, and must act on the page as it is then.
  const latest = useRef({ id, start, playAgain });
  latest.current = { id, start, playAgain };
  const hasLeftGame = () => latest.current.id !== id;

  /** Answers can arrive late. None replaces a newer version, or a game that was opened since. */
  function show(next: GameOf<K>) {
    setLoaded((old) => {
      const isLate = old?.id === next.id ? old.version > next.version : hasLeftGame();
      return isLate ? old : next;
    });
  }

  function report(trouble: Trouble) {
    if (!hasLeftGame()) setTrouble(trouble);
  }

  function giveUp(note: string) {
    forgetGame(kind, id);
    setLoaded(undefined);
    setUrl({ game: '' });
    setTrouble({ note });
  }

  async function attempt(task: Task, retry: () => void = () => exclusively(task)): Promise<void> {
    try {
      await task((wait) => report({ wait }));
    } catch (error) {
      const failure = failureOf(error);
      if (forgetIfDeleted(error, player)) giveUp(DELETED);
      else if (hasLeftGame()) return;
      else if (failure.status === 404) giveUp(GONE);
      else if (failure.status === 409) await attempt(load);
      else setTrouble({ failure, retry });
    }
  }

  /** Runs a task unless another is still running. */
  async function exclusively(task: Task, retry?: () => void) {
    if (locked.current) return;
    locked.current = true;
    setBusy(true);
    setTrouble({});
    await attempt(task, retry);
    locked.current = false;
    setBusy(false);
  }

  async function load(onWait: OnWait) {
    const found = await fetchGame(id, onWait);
    noteName({ id: found.playerId, name: found.playerName });
    if (found.game === kind) show(found as GameOf<K>);
    else if (!hasLeftGame()) location.replace(`/${found.game}/${location.search}`);
  }

  function start(setup: Setup<K>) {
    async function task(onWait: OnWait) {
      const created = await startGame(kind, setup, onWait);
      noteName({ id: created.playerId, name: created.playerName });
      setLoaded(created);
      setUrl({ game: created.id }, { push: true });
    }
    exclusively(task, () => latest.current.start(onShow.current.setup ?? setup));
  }

  /** Every try in one position has the same version, so the server makes at most one of them. */
  function play(move: Move<K>) {
    if (!game) return;
    const isRevised = sent !== undefined && (sent.isRevised || !isSame(sent.move, move));
    const sending = { id, version: game.version, move, isRevised };
    let isRepeat = sent !== undefined;

    const send: Task = async (onWait) => {
      try {
        show(
          await sendMove<K>(game, move, (wait) => {
            isRepeat = true;
            onWait(wait);
          }),
        );
      } catch (error) {
        if (failureOf(error).status !== 409) throw error;
        await load(onWait);
        // After a repeat, the conflict only means that an earlier try did arrive.
        if (isRevised || !isRepeat) report({ note: isRevised ? ARRIVED : MOVED_ON });
      }
    };
    async function task(onWait: OnWait) {
      setSent(sending);
      try {
        await send(onWait);
        setSent(undefined);
      } catch (error) {
        setSent(failureOf(error).transient ? { ...sending, hasFailed: true } : undefined);
        throw error;
      }
    }
    exclusively(task, () => latest.current.playAgain());
  }

  function playAgain() {
    const move = failed && onShow.current.move?.(failed);
    if (move) play(move);
    else if (id) exclusively(load);
    else setTrouble({});
  }

  useEffect(() => {
    if (resuming) setUrl({ game: resuming });
    setResuming(false);
    // A failure belongs to the game that it happened in, but a note may say why that one has gone.
    setTrouble((old) => (id || old.failure ? {} : old));
    if (id && !game) attempt(load);
  }, [id]);

  // A deleted player takes the game with them, and a recovered one may see more of it.
  useEffect(() => {
    if (game) exclusively(load);
  }, [player?.id]);

  useEffect(() => {
    if (game?.finished) forgetGame(kind, id);
    else if (mine) rememberGame(kind, id);
    // This may be the game of a start that had no answer, which the visitor has now found.
    if (mine && game.version === 0) forgetStart(kind);
  }, [game?.id, game?.finished, mine]);

  return {
    game,
    loading,
    busy,
    mine,
    pending: sent?.hasFailed ? undefined : sent?.move,
    failed,
    // The list may be older than the move that finished the game.
    unfinished: {
      ...unfinished,
      data: unfinished.data?.filter((each) => !(each.id === loaded?.id && loaded.finished)),
    },
    hasLeftRankedGame: left?.playerId === player?.id && !!left?.state.ranked && !left.finished,
    onShow,
    trouble,
    start,
    play,
    attempt: (task) =>
      attempt(async (onWait) => {
        // The server answers about the true position, which a failed move may have changed.
        if (failed) await load(onWait);
        await task(onWait);
      }),
    dismiss: () => setTrouble({}),
    leave() {
      setTrouble({});
      setUrl({ game: '' }, { push: true });
    },
  };
}
