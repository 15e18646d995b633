import { type Preset, parseCgp, tileSetUnder } from '../../engines/crossword/index.ts';
import { tileSetNamed } from '../../engines/tiles/index.ts';
import { BoardView } from '../tabletop/board-view.tsx';

const EXAMPLE = '15/15/15/15/15/5L9/5E9/3PLAYER6/5R9/5N9/15/15/15/15/15';

/** The chosen board, with the rules in short. */
export function ExampleFigure({ preset }: { preset: Preset }) {
  const { board } = parseCgp(EXAMPLE, { preset });
  return (
    <figure>
      <BoardView board={board} tileSet={tileSetUnder(tileSetNamed('en'), preset)} />
      <figcaption class="fine-print">
        Make words that join those on the board. Coloured squares multiply a letter or a word, and
        all seven tiles at once earn {board.layout.bonus} more. A word that is not allowed costs you
        nothing: you see it before you play.
      </figcaption>
    </figure>
  );
}
