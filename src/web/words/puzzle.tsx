import type { ComponentChildren } from 'preact';
import { LexiconNote } from '../shell/lexicons.tsx';
import { Hero } from './hero.tsx';
import type { Mode } from './modes.ts';
import { WordListSelect } from './settings.tsx';
import type { Settings } from './use-settings.ts';

interface PuzzleProps {
  mode: Mode;
  settings: Settings;
  /** Where the visitor copies in the puzzle. */
  entry: ComponentChildren;
  /** What stands under the choice of word list, if not just the note on it. */
  switches?: ComponentChildren;
  children: ComponentChildren;
}

/** A puzzle beside its words. */
export function Puzzle({ mode, settings, entry, switches, children }: PuzzleProps) {
  return (
    <>
      <Hero mode={mode} />
      <div class="puzzle">
        <div class="stack entry">{entry}</div>
        {children}
        <div class="settings">
          <WordListSelect {...settings} />
          {switches ?? <LexiconNote name={settings.lexicon} />}
        </div>
      </div>
    </>
  );
}
