import { z } from '@hono/zod-openapi';
import type { Random } from '../../engines/common/index.ts';
import type { Solvers } from '../data.ts';
import type { Score } from '../leaderboards/entries.ts';
import type { BuiltInBoard } from '../leaderboards/leaderboards.ts';

export type Seat = 'player' | 'computer';

/** What a game's steps may use: the data that it loaded, and the only source of chance. */
export interface Context<Data> {
  data: Data;
  random: Random;
}

/** The shapes of a game's requests and answers. */
interface Schemas {
  /** The body that starts a game. Its `game` is the game's name. */
  setup: z.ZodObject;
  move: z.ZodType;
  /** These two are made only for the OpenAPI document. */
  view(): z.ZodType;
  hint(): z.ZodType;
}

/**
 * All that the server knows of one kind of stored game. `State` is plain JSON with the game's name
 * in `game`, and is stored as it stands. Every step but `load` is pure.
 */
export interface GameDefinition<Shapes extends Schemas = Schemas, State = unknown, Data = unknown> {
  schemas: Shapes;
  /** The lexicon or table that a game needs, from its setup or, once it has begun, its state. */
  load(solvers: Solvers, game: z.output<Shapes['setup']> | NoInfer<State>): Promise<Data>;
  /** A game is stored in format 1, and one more for each of these. Each takes a state to the next format. */
  upgrades?: ((old: never) => unknown)[];
  start(setup: z.output<Shapes['setup']>, context: Context<Data>): State;
  /** The state after a move. It throws an `InputError` for one that the rules refuse. */
  apply(state: State, seat: Seat, move: z.output<Shapes['move']>, context: Context<Data>): State;
  /** The computer's move, whenever it is the computer's turn. */
  reply?(state: State, context: Context<Data>): z.output<Shapes['move']> | undefined;
  hint(state: State, seat: Seat, context: Context<Data>): z.output<ReturnType<Shapes['hint']>>;
  /**
   * What a seat may see, or with no seat, what anyone may. It has no data, so that a game looks
   * the same whatever lexicon a later release has.
   */
  view(state: State, seat: Seat | undefined, ranked: boolean): z.output<ReturnType<Shapes['view']>>;
  /** Nothing while the game goes on. At its end, its `entry` for the leaderboard, if it has earned one. */
  result(state: State): { entry?: Score } | undefined;
  /** Gives the game a leaderboard of its own name. */
  leaderboard?: BuiltInBoard;
  /** Whether games that are set up like this one go on that leaderboard. By default all do. */
  isRanked?(state: NoInfer<State>): boolean;
}

/** The fields of each kind of move, such as `{ letter, column }`. */
export function shapesOf(move: z.core.$ZodType): string[] {
  if (move instanceof z.ZodUnion) return move.options.flatMap(shapesOf);
  return move instanceof z.ZodObject ? [`{ ${Object.keys(move.shape).join(', ')} }`] : [];
}

const about = () => ({
  id: z.string(),
  version: z.int().describe('How many moves the player has made. Send it with the next.'),
  finished: z.boolean(),
  hinted: z.boolean(),
  playerId: z.string(),
  playerName: z.string(),
});

/** Adds `answer`, the shape in which the routes give the game. `title` names that in OpenAPI. */
export function defineGame<
  Name extends string,
  Shapes extends Schemas,
  State extends { game: Name },
  Data,
>({ name, title }: { name: Name; title: string }, definition: GameDefinition<Shapes, State, Data>) {
  const state = definition.schemas.view as () => ReturnType<Shapes['view']>;
  return {
    ...definition,
    answer: () => z.object({ game: z.literal(name), ...about(), state: state() }).openapi(title),
  };
}
