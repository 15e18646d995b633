/** What the people of a soak test do. Each visit is a few requests, or a whole game. */
import { pick, type Random } from '../../src/engines/common/random.ts';
import { RULE_NAMES } from '../../src/engines/yahtzee/rules.ts';
import { LEADERBOARDS } from '../../src/server/leaderboards/leaderboards.ts';
import { drawRack, multipliers } from '../inputs.ts';
import type { Call, Send } from './call.ts';

export type Visit = (send: Send, random: Random) => Promise<unknown>;

export interface Game<State> {
  id: string;
  version: number;
  finished: boolean;
  state: State;
}

const CGP = '15/15/15/15/15/15/15/7ALMAHS2/15/15/15/15/15/15/15';
const GRID = ['___B___', '___QU__', '_WORD__'];

const lexicon = (random: Random) => pick(['en', 'en', 'en', 'en-full', 'fr'], random);
const dice = (random: Random) => Array.from({ length: 5 }, () => 1 + random(6));
const racks = (random: Random, count: number) =>
  Array.from({ length: count }, () => drawRack(random, 3 + random(5)));

const get = (path: string): Call => ({ path });
const post = (path: string, body: object, token?: string): Call => ({ path, body, token });

const SOLVERS: ((random: Random) => Call)[] = [
  (random) => get(`/v1/words?rack=${drawRack(random, 7, 1)}&lexicon=${lexicon(random)}`),
  (random) => get(`/v1/words?rack=${drawRack(random, 15, 2)}`),
  (random) => get(`/v1/check?word=${drawRack(random, 6)}&lexicon=es`),
  (random) => get(`/v1/times-table?of=${2 + random(1e6)}`),
  (random) => post('/v1/score/rank', { texts: racks(random, 20) }),
  (random) =>
    post('/v1/rack/best', {
      rack: drawRack(random, 7, 1),
      letterMultipliers: multipliers(random, 7),
      ...(random(4) === 0 && { dictionary: racks(random, 500) }),
    }),
  (random) => post('/v1/board/moves', { cgp: CGP, rack: drawRack(random, 7, random(2)) }),
  (random) =>
    post('/v1/board/analyse', { cgp: CGP, rack: drawRack(random, 7), lexicon: lexicon(random) }),
  (random) => post('/v1/board/simulate', { cgp: CGP, rack: drawRack(random, 7), rollouts: 40 }),
  (random) =>
    post('/v1/yahtzee/advice', {
      dice: dice(random),
      rollsLeft: random(3),
      target: 150 + random(200),
    }),
  (random) =>
    post('/v1/board/infer', {
      cgp: `${CGP} ${drawRack(random, 7)}/ 0/30 0 lm 8H.ALMAHS;`,
      samples: 100,
    }),
  (random) =>
    post('/v1/wordle', {
      guesses: [{ word: 'CRANE', colours: pick(['BYBBG', 'BBBBB', 'GBYBB'], random) }],
    }),
  (random) => post('/v1/grid/words', { grid: racks(random, 4).map(() => drawRack(random, 4)) }),
  (random) => get(`/v1/daily/${pick(['word', 'bee', 'grid'], random)}?app=soak-${random(100)}`),
  (random) => post('/v1/drop/move', { grid: GRID, hand: drawRack(random, 12), player: 'expert' }),
  (random) =>
    post('/v1/yahtzee/advice', {
      dice: dice(random),
      rollsLeft: random(3),
      rules: pick(RULE_NAMES, random),
    }),
];

export const solve: Visit = (send, random) => send(pick(SOLVERS, random)(random));

export const readBoards: Visit = async (send, random) => {
  const board = pick(LEADERBOARDS, random);
  await send(get(`/v1/leaderboards/${board}?period=${pick(['day', 'week', 'all'], random)}`));
  await send(get(`/badge/${board}.svg`));
};

/** A player who is on the names board. */
export async function newPlayer(send: Send) {
  const player = await send<{ id: string; token: string }>(post('/v1/players', { name: 'Ada' }));
  await send(post('/v1/leaderboards/names', {}, player.token));
  return player;
}

async function play<State>(send: Send, setup: object, moveIn: (state: State) => object) {
  const { token } = await newPlayer(send);
  let game = await send<Game<State>>(post('/v1/games', setup, token));
  while (!game.finished) {
    const move = { version: game.version, move: moveIn(game.state) };
    game = await send(post(`/v1/games/${game.id}/moves`, move, token));
  }
}

export const playYahtzee: Visit = (send, random) =>
  play<{ dice: number[]; rollsLeft: number; options: object }>(send, { game: 'yahtzee' }, (turn) =>
    turn.rollsLeft > 0 && random(2) === 0
      ? { keep: turn.dice.slice(0, random(5)) }
      : { category: pick(Object.keys(turn.options), random) },
  );

export const playDrop: Visit = (send, random) =>
  play<{ grid: string[]; hand: string }>(send, { game: 'drop', opponent: 'expert' }, (turn) => ({
    letter: pick(turn.hand, random),
    column: 1 + turn.grid[0].indexOf('_'),
  }));

/** The player passes, so the game lasts until the computer goes out or cannot play. */
export const playCrossword: Visit = (send, random) =>
  play(send, { game: 'crossword', opponent: pick(['beginner', 'expert'], random) }, () => ({
    pass: true,
  }));
