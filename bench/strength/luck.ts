/**
 * How much a crossword game's draws favoured the first seat. Each rack is held against others that the
 * same bag could have given. Such luck averages 0 whoever plays, so taking it from the results leaves
 * their mean as it is, and removes most of their noise.
 */
import { mean } from 'simple-statistics';
import { type Random, seededRandom, shuffled } from '../../src/engines/common/index.ts';
import { guessedResultOf, winChance } from '../../src/engines/crossword/equity/model.ts';
import { modelFor } from '../../src/engines/crossword/equity/models.ts';
import {
  bestMove,
  type CrosswordGame,
  type CrosswordMove,
  checkPosition,
  RACK_SIZE,
  solveEndgame,
} from '../../src/engines/crossword/index.ts';
import type { Lexicon } from '../../src/engines/lexicon/index.ts';
import { marksOf } from '../../src/engines/tiles/index.ts';

const OTHER_RACKS = 32;

const tilesIn = (text: string) => marksOf('rack', text);

const without = (tiles: string[], others: string[]) =>
  others.reduce((rest, tile) => rest.toSpliced(rest.indexOf(tile), 1), tiles);

export class Luck {
  /** In points, and in chance of winning. */
  points = 0;
  chance = 0;
  readonly #lexicon: Lexicon;
  readonly #game: CrosswordGame;
  readonly #random: Random;
  /** By seat: what it kept last, and the bag that it then drew from. */
  readonly #draws: { leave: string[]; bag: string[] }[];

  /** The game must not have begun. */
  constructor(lexicon: Lexicon, game: CrosswordGame) {
    this.#lexicon = lexicon;
    this.#game = game;
    this.#random = seededRandom(game.seed ^ 0x5eed5eed);
    const unseen = tilesIn(game.unseen);
    this.#draws = [[...unseen, ...tilesIn(game.racks[0])], unseen].map((bag) => ({
      leave: [],
      bag,
    }));
  }

  /** Weighs the mover's rack, and then makes their move. */
  play(move: CrosswordMove): void {
    const game = this.#game;
    const seat = game.toMove;
    this.#weigh(seat);
    const bag = without(tilesIn(game.unseen), tilesIn(game.racks[1 - seat]));
    this.#draws[seat] = { leave: tilesIn(game.play(move).leave ?? ''), bag };
  }

  #weigh(seat: number): void {
    const { leave, bag } = this.#draws[seat];
    const count = Math.min(RACK_SIZE - leave.length, bag.length);
    if (count === 0 || count === bag.length) return;
    const worthOf = this.#valuer();
    const others = Array.from({ length: OTHER_RACKS }, () =>
      worthOf([...leave, ...shuffled(bag, this.#random).slice(0, count)].join('')),
    );
    const own = worthOf(this.#game.racks[seat]);
    const sign = seat === 0 ? 1 : -1;
    this.points += sign * (own.points - mean(others.map(({ points }) => points)));
    this.chance += sign * (own.chance - mean(others.map(({ chance }) => chance)));
  }

  /** What a rack would be worth to the mover now. */
  #valuer() {
    const { position, tilesInBag } = this.#game;
    const { lead, tileSet } = checkPosition(this.#lexicon, position, {}).position;
    return (rack: string) => {
      const held = { ...position, racks: [rack, ''] };
      if (tilesInBag === 0) {
        const { gain } = solveEndgame(this.#lexicon, held, { nodes: 1 });
        return { points: gain, chance: guessedResultOf(lead + gain) };
      }
      const best = bestMove(this.#lexicon, held);
      const bag = Math.max(0, tilesInBag - ('tiles' in best ? best.tiles.length : 0));
      return { points: best.equity, chance: winChance(modelFor(tileSet), lead + best.equity, bag) };
    };
  }
}
