import { InputError } from '../common/errors.ts';
import { type PageOptions, pageSize } from '../common/shortlist.ts';
import { type Lexicon, scoringSet } from '../lexicon/lexicon.ts';
import type { TileSetOption } from '../tiles/score.ts';
import type { Board } from './board.ts';
import { type Candidate, Collector } from './collector.ts';
import { Generator } from './generator.ts';
import { Hands } from './hand.ts';
import { type BoardMove, describePlay } from './play.ts';
import { Position, parseBoardRack } from './position.ts';

export interface MovePage {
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
  options: TileSetOption & PageOptions = {},
): MovePage {
  const limit = pageSize(options);
  const position = new Position(board, scoringSet(lexicon, options));
  const hands = new Hands(parseBoardRack(rack, position.tileSet));
  const after = options.cursor ? parseCursor(options.cursor) : undefined;
  const collector = new Collector(position, hands, limit + 1, after);
  new Generator(lexicon.graph, position, hands, collector).run();

  const best = collector.shortlist.best();
  return {
    total: collector.total,
    moves: best.slice(0, limit).map((play) => describePlay(position, play, hands.rack).move),
    next: best.length > limit ? makeCursor(best[limit - 1]) : null,
  };
}

/** The cursor is the last move of the page before, so a deep page needs no long shortlist. */
const makeCursor = ({ score, at, word }: Candidate) => `${score}.${at}.${encodeURIComponent(word)}`;

function parseCursor(cursor: string): Candidate {
  const [, score, at, rest] = cursor.match(/^(\d+)\.(\w{2,3})\.([\w%]+)$/) ?? [];
  if (!rest) throw new InputError('cursor', 'it is not one of ours; pass `next` as it came');
  return { score: Number(score), at, word: new URLSearchParams(`word=${rest}`).get('word') ?? '' };
}
