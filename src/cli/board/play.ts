import { MAX_SEED } from '../../engines/common/index.ts';
import {
  type CrosswordGame,
  type CrosswordMove,
  type Level,
  nameOfMove,
  newGame,
  parseTypedMove,
  rankMoves,
  withTiles,
} from '../../engines/crossword/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import { type Dialogue, runDialogue } from '../dialogue.ts';
import { GameFile } from '../game-file.ts';
import { colour, print } from '../output.ts';
import { describeUnseen, drawBoard } from './describe.ts';
import { rankingTable, tilesLaid } from './describe-strategy.ts';
import type { GameOptions } from './input.ts';
import { refusal } from './reasons.ts';

export interface BoardSetup {
  opponent: Level;
  computerFirst?: boolean;
  gcg?: string;
  seed?: number;
  lexicon?: string;
}

const HINTS = 5;

const HELP = `Type a square and a word: 8D STAIN runs across, and D8 STAIN down. A blank is used where the
rack needs it, or mark it in lower case: 8D STAiN. Or type exchange UVW, pass, hint, unseen, undo or quit.`;

export async function playInTerminal(
  lexicon: Lexicon,
  options: GameOptions,
  setup: BoardSetup,
): Promise<void> {
  const file = setup.gcg === undefined ? undefined : await GameFile.create(setup.gcg);
  const dialogue = new BoardDialogue(lexicon, options, setup, file);
  print(colour.dim(HELP));
  if (await runDialogue(dialogue)) print(dialogue.result());
  await file?.close(dialogue.record());
}

class BoardDialogue implements Dialogue {
  readonly #game: CrosswordGame;
  readonly #lexicon: Lexicon;
  readonly #options: GameOptions;
  readonly #setup: BoardSetup;
  readonly #seat: number;
  readonly #file: GameFile | undefined;
  #isDrawn = false;

  constructor(lexicon: Lexicon, options: GameOptions, setup: BoardSetup, file?: GameFile) {
    this.#file = file;
    this.#game = newGame(lexicon, { ...options, seed: setup.seed });
    this.#lexicon = lexicon;
    this.#options = options;
    this.#setup = setup;
    this.#seat = setup.computerFirst ? 1 : 0;
  }

  async next(): Promise<string | undefined> {
    const game = this.#game;
    if (!game.over && game.toMove !== this.#seat) {
      const seed = (game.seed + game.moves.length) % MAX_SEED;
      this.#play(game.bestMove({ level: this.#setup.opponent, seed }));
    }
    if (!this.#isDrawn) {
      await this.#file?.trySaving(this.record());
      this.#draw();
    }
    return game.over ? undefined : `${game.racks[this.#seat]}> `;
  }

  handleLine(line: string): void {
    const word = line.split(/[\s,:]/)[0].toLowerCase();
    if (word === 'hint')
      print(
        rankingTable(
          rankMoves(this.#lexicon, this.#game.position, { ...this.#options, limit: HINTS }).moves,
        ),
      );
    else if (word === 'unseen') print(describeUnseen(this.#game.unseen));
    else if (word === 'undo') this.#undo();
    else if (word === 'help' || word === '?') print(HELP);
    else this.#play(parseTypedMove(line, this.#game.position));
  }

  record(): string {
    const { opponent, lexicon } = this.#setup;
    const players = ['You', 'You'].with(1 - this.#seat, `Computer (${opponent})`);
    return this.#game.toGcg({ players, lexicon });
  }

  result(): string {
    const [own, other] = this.#scores;
    if (own === other) return `A draw, ${own} each.`;
    return `${own > other ? 'You' : 'The computer'} won, ${Math.max(own, other)} to ${Math.min(own, other)}.`;
  }

  /** The person's first. */
  get #scores(): number[] {
    return this.#seat === 0 ? this.#game.scores : this.#game.scores.reverse();
  }

  #play(move: CrosswordMove): void {
    const isOwn = this.#game.toMove === this.#seat;
    const turn = this.#game.play(move);
    const name = 'exchange' in turn && !isOwn ? 'exchanges tiles' : nameOfMove(turn);
    print(`${isOwn ? 'You' : 'Computer'}: ${name}${'at' in turn ? `, ${turn.score}` : ''}`);
    this.#isDrawn = false;
  }

  /** Takes back the person's last move, and the computer's reply. */
  #undo(): void {
    if (this.#game.moves.length < 2) throw refusal('undo', 'nothing_to_undo');
    this.#game.undo();
    this.#game.undo();
    this.#isDrawn = false;
  }

  #draw(): void {
    const { board, moves, tilesInBag } = this.#game;
    const fresh = moves.slice(-1).flatMap(tilesLaid);
    const before = withTiles(
      board,
      fresh.map((tile) => ({ ...tile, tile: '' })),
    );
    const [own, other] = this.#scores;
    print(
      `\n${drawBoard(before, fresh)}\n\nYou ${own}, computer ${other}; ${tilesInBag} in the bag`,
    );
    this.#isDrawn = true;
  }
}
