import {
  type Budgeted,
  type PageOptions,
  pageSize,
  UNLIMITED,
  type Warned,
  withWarnings,
} from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { type TileSetOption, withDigraphWarning } from '../../tiles/index.ts';
import type { Board } from '../board/board.ts';
import { type BoardMove, describeMove } from '../board/play.ts';
import { Squares } from '../board/squares.ts';
import { surplusOf } from '../board/surplus.ts';
import type { Position } from '../game/position.ts';
import { refusal } from '../reasons.ts';
import { type PresetOption, rulesOf, tilesUnder, underPreset } from '../rules/presets.ts';
import { parseBoardRack } from '../rules/rack.ts';
import { type Rank, TopMoves } from './recorders.ts';
import type { SearchContext } from './searcher.ts';
import { withSearcher } from './searchers.ts';

export interface MovePage extends Warned {
  /** A blank in another place is another move. */
  total: number;
  /** Best first. */
  moves: BoardMove[];
  next: string | null;
}

/** Every legal move of a rack on a board, a page at a time. */
export function findMoves(
  lexicon: Lexicon,
  board: Board,
  rack: string,
  options: TileSetOption & PresetOption & PageOptions & Budgeted = {},
): MovePage {
  const limit = pageSize(options);
  const played = underPreset(board, options);
  const { tileSet, warnings } = tilesUnder(lexicon, played, options);
  const squares = Squares.of(played, tileSet);
  const context = { lexicon, budget: options.budget ?? UNLIMITED };
  const tiles = parseBoardRack(rack, tileSet);
  const top = new TopMoves(
    squares,
    limit + 1,
    options.cursor ? parseCursor(options.cursor) : undefined,
  );
  const total = withSearcher(context, { squares, rules: rulesOf(played, tileSet) }, (searcher) =>
    searcher.countAndRecord(tiles, top),
  );

  const best = top.best();
  const moves = best.slice(0, limit).map(({ move }) => describeMove(lexicon, squares, move, tiles));
  const next = best.length > limit ? makeCursor(moves[limit - 1]) : null;
  const page = withDigraphWarning({ total, moves, next }, rack, tileSet);
  return withWarnings(page, [...warnings, ...surplusOf(squares, tiles).values()]);
}

/** The first move that `findMoves` would list, if there is any. */
export function highestScoring(context: SearchContext, position: Position): BoardMove | null {
  const { squares, rack } = position;
  const top = new TopMoves(squares, 1);
  withSearcher(context, position, (searcher) => searcher.record(rack, top));
  const [best] = top.best();
  return best ? describeMove(context.lexicon, squares, best.move, rack) : null;
}

/** The cursor is the last move of the page before, so a deep page needs no long shortlist. */
const makeCursor = ({ score, at, word }: Rank) => `${score}.${at}.${encodeURIComponent(word)}`;

function parseCursor(cursor: string): Rank {
  const [, score, at, rest] = cursor.match(/^(\d+)\.(\w{2,3})\.([\w%]+)$/) ?? [];
  if (!rest) throw refusal('cursor', 'foreign_cursor');
  return { score: Number(score), at, word: new URLSearchParams(`word=${rest}`).get('word') ?? '' };
}
