import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type Board,
  type CgpPosition,
  type DescribedMove,
  type LastMove,
  languageOfCgp,
  makeCgp,
  type Preset,
  parseCgp,
  parseLastMove,
  tileSetNameOf,
  tileSetUnder,
} from '../../engines/crossword/index.ts';
import { LEXICONS, type LexiconName } from '../../library/catalog.ts';
import { builtInFor, chooseList } from '../analysis/choose-list.ts';
import { OWN } from '../analysis/lexicons.ts';
import { ownList, useOwnList } from '../analysis/own-list.ts';
import { useWordList } from '../analysis/word-list-picker.tsx';
import { storedValue } from '../play/stored-value.ts';
import { orFault } from '../shell/or-fault.ts';
import { useUrlState } from '../shell/use-url-state.ts';
import { afterTheirMove, knowing, textOfLastMove, withBoard, withSoundClues } from './clues.ts';
import { afterMove, cleared, inGame, seenAs, swapped, withoutLanguage } from './edits.ts';
import { changed, type Snapshot, undone } from './history.ts';
import { EXAMPLE, exampleFor, opening, type Work } from './opening.ts';
import { rackOf, textOf } from './rack-text.ts';

const saved = storedValue<Work>('board');

/** Whether a word list can stand for the language that a position names. Any can, if it names none. */
function suits(lexicon: string, position: CgpPosition): boolean {
  const language = languageOfCgp(position);
  if (!language.lexicon && !language.tiles) return true;
  const builtIn = builtInFor(language);
  const tiles = builtIn ? LEXICONS[builtIn].tileSet : tileSetNameOf(language);
  if (lexicon === OWN) return !tiles || tiles === ownList()?.tileSet;
  if (!builtIn) return language.lexicon?.toLowerCase() === lexicon;
  return LEXICONS[builtIn].tileSet === LEXICONS[lexicon as LexiconName]?.tileSet;
}

/** A position's rows and racks. */
const tilesOf = (cgp: string) => cgp.split(' ', 2).join(' ');

/** The position. It lives in the URL as CGP, and in this browser with its undo history. */
export function usePosition() {
  const [, setUrl] = useUrlState({ cgp: EXAMPLE, lexicon: '', played: '' });
  const [work, setWork] = useState(() =>
    opening(new URLSearchParams(location.search), saved.get()),
  );
  /** The rack as it was typed, mistakes and all. */
  const [typed, setTyped] = useState<string>();
  /** The field that the last change came from. More changes from it are the same action. */
  const lastField = useRef('');
  const { now, earlier, paste } = work;
  const position = parseCgp(now.cgp);
  const list = chooseList(now.lexicon, languageOfCgp(position), useOwnList() !== undefined);
  const wordList = useWordList(list.name);
  const tileSet = tileSetUnder(wordList.tileSet, position.board.preset);

  useEffect(() => {
    // A link with a mistake stays in the address bar as it came.
    if (paste === undefined || !new URLSearchParams(location.search).has('cgp')) keep(work);
  }, []);

  function keep(next: Work) {
    setWork(next);
    saved.set(next);
    setUrl({ played: '', ...next.now });
  }

  function change(changes: Partial<Snapshot>, field = '') {
    const next = changed(work, changes, field !== '' && field === lastField.current);
    if (next !== work) lastField.current = next.earlier.length < earlier.length ? '' : field;
    keep({ ...next, paste: field === 'cgp' ? undefined : paste || undefined });
  }

  function set(changes: Partial<CgpPosition>, field?: string) {
    if (changes.racks) setTyped(undefined);
    change({ cgp: makeCgp({ ...position, ...changes }) }, field);
  }

  /** Takes a position that has another last move. `played` is the mover's own, if they have just made it. */
  function turnTo(next: CgpPosition, played?: string, field?: string) {
    if (next.racks[0] !== position.racks[0]) setTyped(undefined);
    change({ cgp: makeCgp(next), played }, field);
  }

  /** Takes a whole new position, with the latest word list that suits it. */
  function open(cgp: string, field?: string) {
    setTyped(undefined);
    const next = parseCgp(cgp);
    const lexicon = [...earlier, now].findLast((each) => suits(each.lexicon, next))?.lexicon ?? '';
    change({ cgp, lexicon, played: undefined }, field);
  }

  /** Any other character in a rack would make the CGP unreadable. */
  const tilesIn = (text: string) => rackOf(text, tileSet).replace(/[^\p{L}\p{M}?*_[\]]/gu, '');

  return {
    ...wordList,
    language: tileSetNameOf(languageOfCgp(position)) ?? wordList.language,
    cgp: now.cgp,
    position,
    list,
    tileSet,
    typedRack: typed ?? textOf(position.racks[0], tileSet),
    paste,
    pasteFault: paste?.trim() ? orFault(() => parseCgp(paste)).fault : undefined,
    set,
    open,

    endAction() {
      lastField.current = '';
    },

    setRack(text: string) {
      set({ racks: position.racks.with(0, tilesIn(text)) }, 'rack');
      setTyped(text);
    },

    setBoard: (board: Board) => turnTo(withBoard(position, board), undefined, 'board'),

    setKnownTiles: (text: string) =>
      change({ cgp: makeCgp(knowing(position, tilesIn(text))) }, 'known tiles'),

    setLastMove: (move?: LastMove) =>
      turnTo(afterTheirMove(position, move), undefined, 'last move'),

    /** Like `swap`, it gives the new position. */
    play(move: DescribedMove) {
      const next = afterMove(position, move, tileSet);
      turnTo(next, seenAs(position, move, tileSet));
      return next;
    },

    /** `last` has the unseen tiles, if the bag is empty. Swapping back restores the last move. */
    swap(last: string) {
      const next = swapped(position, last, parseLastMove(now.played ?? ''));
      // A link may say anything, and a move that does not fit might not be read back.
      const sound = withSoundClues(next, tileSet);
      turnTo(sound, position.racks.length === 2 ? textOfLastMove(position.lastMove) : undefined);
      return sound;
    },

    setCgp(text: string) {
      if (orFault(() => parseCgp(text)).fault) keep({ ...work, paste: text });
      else open(text, 'cgp');
    },

    dropPaste: () => keep({ ...work, paste: undefined }),

    setLexicon(lexicon: string) {
      if (now.cgp === exampleFor(now.lexicon)) return change({ lexicon, cgp: exampleFor(lexicon) });
      const isKept = lexicon === '' || suits(lexicon, position);
      change({ lexicon, cgp: isKept ? now.cgp : withoutLanguage(position) });
    },

    /** The game is a setting, not a step to undo, so the earlier positions change with it. */
    setPreset(preset: Preset) {
      const convert = (snapshot: Snapshot) => ({ ...snapshot, cgp: inGame(snapshot.cgp, preset) });
      keep({ now: convert(now), earlier: earlier.map(convert), paste });
    },

    clear() {
      setTyped(undefined);
      change({ cgp: cleared(position), played: undefined });
    },

    /** Whether a position's tiles are those of this one, or of one that Undo leads back to. */
    hasHad: (cgp: string) => [...earlier, now].some((each) => tilesOf(each.cgp) === tilesOf(cgp)),

    canUndo: earlier.length > 0,
    undo() {
      lastField.current = '';
      setTyped(undefined);
      keep({ ...undone(work), paste });
    },
  };
}

export type PositionState = ReturnType<typeof usePosition>;
