import instantiate, { type Kernel } from '#kernels/crossword';
import { type Budget, COST, padded, reserve, UNLIMITED } from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { maskOfKinds, NO_TILE, type TileSet } from '../../tiles/index.ts';
import { isDown, type Move, movedTo, squareOf, tilesOf } from '../board/move.ts';
import type { Squares } from '../board/squares.ts';
import { KERNEL_ROW, PASS_COST, POINT, RACK_SIZE } from '../constants.ts';
import {
  type EquityModel,
  Features,
  isVowel,
  SHAPES,
  type Shape,
  shapeKey,
} from '../equity/model.ts';
import { exchangeAction, playAction } from '../game/actions.ts';
import { type Action, PASS, type Position } from '../game/position.ts';
import {
  BLANK,
  pointsOf,
  type Subset,
  subsetOf,
  type Tiles,
  tilesInSubset,
} from '../rules/rack.ts';
import { mostExchanged, STANDARD_RULES } from '../rules/rules.ts';
import type { Recorder } from './recorders.ts';
import { storedMapOf } from './stored-maps.ts';

/** A play, or with no `move` an exchange, or with no tiles either a pass. Its equity is in hundredths of a point. */
export interface Choice {
  move: Move | undefined;
  subset: Subset;
  score: number;
  equity: number;
}

/** What a search needs besides a position. Without a model, plays can go only by score. */
export interface SearchContext {
  lexicon: Lexicon;
  budget: Budget;
  model?: EquityModel;
}

export function actionOfChoice(
  rack: Tiles,
  { move, subset, score }: Omit<Choice, 'equity'>,
): Action {
  if (move !== undefined) return playAction(move, score);
  return subset === 0 ? PASS : exchangeAction(tilesInSubset(rack, subset));
}

/** Four of a rack's tiles from `first`, each plus one, as the bytes of an integer. The kernel takes a rack as two of these. */
export function bytesOf(rack: Tiles, first: 0 | 4): number {
  let bytes = 0;
  for (let i = Math.min(rack.length, first + 4) - 1; i >= first; i--)
    bytes = (bytes << 8) | (rack[i] + 1);
  return bytes;
}

/** As a `bag`, this makes each play worth its score alone. */
export const BY_SCORE = -1;

const NO_LIMIT = 2 ** 29;
const MOST_SCORE = 2 ** 31 - 1;
/** A first word's vowel beside a premium square lets the reply score that square twice. */
const OPENING_COST = 0.35 * POINT;

/** A board in the kernel's memory, with the word map of the lexicon that it was last set up with. */
export class Searcher {
  readonly kernel: Kernel;
  /** Called now and then while an endgame is searched. It says whether to go on. */
  onCheckIn: (() => boolean) | undefined;
  #budget = UNLIMITED;
  #lexicon: symbol | undefined;
  #storedMap: Uint8Array | undefined;
  #model: EquityModel | undefined;
  #wordMultipliers: Uint8Array | undefined;
  #recorder: Recorder | undefined;
  #stride = 0;
  #bag = 0;
  #rackSize = 0;
  #rules = STANDARD_RULES;

  constructor() {
    const report = (work: number) => this.#budget.spend(work * COST.lookUp);
    const offer = (move: number, score: number) => this.#offer(move, score);
    const checkIn = () => this.onCheckIn?.() ?? true;
    const copyStored = (offset: number, bytes: number) =>
      this.wordMap(offset + bytes).set(
        this.#storedMap?.subarray(offset, offset + bytes) ?? [],
        offset,
      );
    this.kernel = instantiate({
      work: { report },
      recording: { offer },
      endgame: { checkIn },
      'word-map': { copyStored },
    });
  }

  get bytes(): number {
    return this.kernel.memory.buffer.byteLength;
  }

  hasMapped(lexicon: Lexicon): boolean {
    return this.#lexicon === lexicon.identity;
  }

  /** Takes the lexicon's `stored` map if that is sound, and else builds one. */
  mapWords(lexicon: Lexicon, stored?: Uint8Array): void {
    const { graph, size, tileSet } = lexicon;
    const { kernel } = this;
    const address = kernel.freeAddress();
    // The old map is overwritten from here on, and the budget may run out before there is a new one.
    this.#lexicon = undefined;
    this.#storedMap = stored;
    reserve(kernel.memory, address + padded(graph.byteLength));
    new Int32Array(kernel.memory.buffer, address).set(graph);
    kernel.setGraph(address, address + graph.byteLength, maskOfKinds(tileSet.letters.length));
    if (!stored || !kernel.adoptMap(stored.length)) {
      this.#budget.spend(size * COST.mappedWord);
      kernel.mapWords();
    }
    this.#lexicon = lexicon.identity;
  }

  /** A view of the word map's first so many bytes, or of them all. */
  wordMap(bytes = this.kernel.mapEnd.value - this.kernel.mapStart.value): Uint8Array {
    return new Uint8Array(this.kernel.memory.buffer, this.kernel.mapStart.value, bytes);
  }

  setUp(
    { lexicon, model, budget }: SearchContext,
    { squares, rules }: Pick<Position, 'squares' | 'rules'>,
  ): void {
    const { kernel } = this;
    const { size, stride, tiles, layout, tileSet } = squares;
    this.#budget = budget;
    this.#rules = rules;
    this.#stride = stride;
    if (!this.hasMapped(lexicon)) this.mapWords(lexicon, storedMapOf(lexicon));
    if (model && model !== this.#model) this.#weighBy(model, tileSet);
    if (squares.wordMultipliers !== this.#wordMultipliers) this.#setPremiums(squares);
    new Uint8Array(kernel.memory.buffer, kernel.values.value).set(tileSet.values);
    kernel.setRules(
      rules.outGain + rules.outLoss,
      rules.idleLimit,
      Number(rules.idleTurns === 'scoreless'),
      Number(rules.endsAtNil),
      rules.exchangeNeeds,
    );
    kernel.clearBoard(size, layout.bonus);
    for (let square = 0; square < tiles.length; square++) {
      if (tiles[square] !== NO_TILE)
        kernel.put(this.#cellOf(square), tiles[square], squares.blanks[square]);
    }
    kernel.refreshAll();
  }

  /** Takes the rack that the next calls are about. `theirPoints` matters once the bag is empty. */
  setRack(rack: Tiles, bag: number, theirPoints: number): this {
    this.#bag = bag;
    this.#rackSize = rack.length;
    this.kernel.setRack(bytesOf(rack, 0), bytesOf(rack, 4), bag, theirPoints);
    return this;
  }

  /** Takes the rack of a position's mover. */
  setMover(position: Position): this {
    const { rack, bagSize, unshown, tileSet } = position;
    if (bagSize > 0) return this.setRack(rack, bagSize, 0);
    // With tiles unshown, no play can be known to go out, and so plays go by score.
    return this.setRack(rack, unshown > 0 ? BY_SCORE : 0, pointsOf(position.unseen, tileSet));
  }

  /** The rack's best moves of every kind, best first. On a tie a play comes before the others. */
  best(count: number): Choice[] {
    const others = this.#withoutPlaying(count);
    const plays = this.plays(count, { leastEquity: others[count - 1]?.equity });
    if (count === 1) return plays.length > 0 ? plays : others;
    return [...plays, ...others].sort(byEquity).slice(0, count);
  }

  plays(count: number, { leastEquity = -NO_LIMIT, mostScore = MOST_SCORE } = {}): Choice[] {
    const { kernel } = this;
    const plays: Choice[] = [];
    for (let i = 0, found = kernel.findBest(count, leastEquity, mostScore); i < found; i++) {
      const move = this.fromKernel(kernel.foundMove(i));
      plays.push({
        move,
        subset: kernel.foundSubset(i),
        score: kernel.foundScore(i),
        equity: kernel.foundEquity(i),
      });
    }
    return plays;
  }

  /** Every move of a position's mover, best first. */
  every(position: Position): Choice[] {
    const plays: Action[] = [];
    const record = (move: Move, score: number) => void plays.push(playAction(move, score));
    this.record(position.rack, { floor: 0, ceiling: MOST_SCORE, record });
    this.setMover(position);
    const choices = plays.map((play) => this.choiceOf(play, position));
    return [...choices, ...this.#withoutPlaying(Infinity)].sort(byEquity);
  }

  /** Gives the recorder each of a rack's plays that it wants, the likeliest first. */
  record(rack: Tiles, recorder: Recorder): void {
    this.#offering(rack, recorder, this.kernel.offerPlays);
  }

  /** The same in no useful order, and it returns how many plays there are in all. */
  countAndRecord(rack: Tiles, recorder: Recorder): number {
    return this.#offering(rack, recorder, this.kernel.countPlays);
  }

  /** The equity of any action of the mover's, even a play of words that the lexicon lacks. */
  equityOf(
    { move, tiles, score }: Action,
    { rack, squares }: Pick<Position, 'rack' | 'squares'>,
  ): number {
    const { tileSet, isEmpty } = squares;
    const subset = subsetOf(rack, tiles);
    if (move === undefined) return this.#exchange(subset).equity;
    const costs = new Uint8Array(this.kernel.memory.buffer, this.kernel.openingCosts.value);
    const [first, step] = [this.#cellOf(squareOf(move)), isDown(move) ? KERNEL_ROW : 1];
    // The costs are those of plays across, so a first play down takes those of its mirror image.
    const costAt = (cell: number) =>
      costs[step === 1 ? cell : (cell % KERNEL_ROW) * KERNEL_ROW + Math.floor(cell / KERNEL_ROW)];
    const opening = tilesOf(move).reduce(
      (sum, tile, i) =>
        sum + (isEmpty && isVowel(tileSet.letters[tile]) ? costAt(first + i * step) : 0),
      0,
    );
    return score * POINT + this.kernel.worthOf(subset) - opening;
  }

  /** How far an action's equity is below the best. The cost that keeps a pass low in a ranking is no loss. */
  lossOf(action: Action, position: Pick<Position, 'rack' | 'squares'>): number {
    const own = this.equityOf(action, position) + (action.kind === 'pass' ? PASS_COST : 0);
    const leastEquity = Math.max(own, this.#withoutPlaying(1)[0].equity);
    return (this.plays(1, { leastEquity })[0]?.equity ?? leastEquity) - own;
  }

  choiceOf(action: Action, position: Position): Choice {
    const { move, tiles, score } = action;
    const subset = subsetOf(position.rack, tiles);
    return { move, subset, score, equity: this.equityOf(action, position) };
  }

  /** Plays a move on the kernel's board alone. */
  play(move: Move): void {
    this.kernel.play(movedTo(move, this.#cellOf(squareOf(move))));
  }

  fromKernel(move: number): Move {
    return movedTo(
      move,
      Math.floor(squareOf(move) / KERNEL_ROW) * this.#stride + (squareOf(move) % KERNEL_ROW),
    );
  }

  #offering<Result>(
    rack: Tiles,
    recorder: Recorder,
    search: (leastScore: number, mostScore: number) => Result,
  ): Result {
    this.setRack(rack, BY_SCORE, 0);
    this.#recorder = recorder;
    const result = search(recorder.floor, Math.min(recorder.ceiling, MOST_SCORE));
    this.#recorder = undefined;
    return result;
  }

  #offer(move: number, score: number): number {
    this.#budget.spend(COST.recordedMove);
    this.#recorder?.record(this.fromKernel(move), score);
    return this.#recorder?.floor ?? 0;
  }

  #cellOf(square: number): number {
    return Math.floor(square / this.#stride) * KERNEL_ROW + (square % this.#stride);
  }

  /** The best `count` of the exchanges and the pass. */
  #withoutPlaying(count: number): Choice[] {
    if (count === 1) return [this.#exchange(this.kernel.bestExchange(this.#bag))];
    const choices = [this.#exchange(0)];
    const most = Math.min(this.#rackSize, mostExchanged(this.#rules, this.#bag));
    for (let size = 1; size <= most; size++) {
      for (let i = this.kernel.subsetCount(size) - 1; i >= 0; i--)
        choices.push(this.#exchange(this.kernel.subsetAt(size, i)));
    }
    return choices.sort(byEquity).slice(0, count);
  }

  /** An exchange of no tiles is a pass. */
  #exchange(subset: Subset): Choice {
    return {
      move: undefined,
      subset,
      score: 0,
      equity: this.kernel.exchangeEquity(subset, this.#bag),
    };
  }

  #weighBy(model: EquityModel, tileSet: TileSet): void {
    const { kernel } = this;
    const [copies, pairs, balance, timing] = [
      kernel.copies,
      kernel.pairs,
      kernel.balance,
      kernel.timing,
    ].map(({ value }) => new Int32Array(kernel.memory.buffer, value));
    const features = new Features(tileSet);
    const tiles = [...tileSet.letters.keys(), BLANK];
    for (const tile of tiles) {
      for (let held = 0; held < RACK_SIZE; held++)
        copies[tile * RACK_SIZE + held] = model.leaves[features.copy(tile, held)];
      for (const lower of tiles)
        if (lower < tile)
          pairs[lower * (BLANK + 1) + tile] = model.leaves[features.pair(lower, tile)];
    }
    for (const [, vowels, consonants] of SHAPES) {
      for (let blanks = 0; blanks + vowels + consonants < RACK_SIZE; blanks++) {
        const shape: Shape = [blanks, vowels, consonants];
        balance[shapeKey(shape)] = model.leaves[features.shape(shape)];
      }
    }
    timing.set(model.timing);
    kernel.setVowels(
      tileSet.letters.reduce((mask, letter, tile) => mask | (Number(isVowel(letter)) << tile), 0),
    );
    this.#model = model;
  }

  #setPremiums({ stride, letterMultipliers, wordMultipliers }: Squares): void {
    const costs = new Uint8Array(this.kernel.memory.buffer, this.kernel.openingCosts.value);
    const isPremium = (square: number) =>
      Number(letterMultipliers[square] * wordMultipliers[square] > 1);
    wordMultipliers.forEach((word, square) => {
      this.kernel.setPremiums(this.#cellOf(square), letterMultipliers[square], word);
      costs[this.#cellOf(square)] =
        OPENING_COST * (isPremium(square - stride) + isPremium(square + stride));
    });
    this.#wordMultipliers = wordMultipliers;
  }
}

const byEquity = (a: Choice, b: Choice) => b.equity - a.equity;
