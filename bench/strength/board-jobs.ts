/** What each thread of a crossword match does. No result depends on which thread gives it. */
import { readFile } from 'node:fs/promises';
import { Tinypool } from 'tinypool';
import { resultOf } from '../../src/engines/crossword/equity/model.ts';
import { newGame } from '../../src/engines/crossword/playable.ts';
import type { Preset } from '../../src/engines/crossword/rules/presets.ts';
import { simulate } from '../../src/engines/crossword/simulation/simulate.ts';
import type { LexiconName } from '../../src/library/catalog.ts';
import { loadLexicon, openLexicon } from '../../src/library/index.ts';
import { boardPlayer } from './board-players.ts';
import { Luck } from './luck.ts';

export interface MatchSetup {
  lexicon: LexiconName;
  /** A compiled lexicon's file, in place of `lexicon`. */
  dictionary?: string;
  preset?: Preset;
}

const setup: MatchSetup = Tinypool.workerData;
const lexicon = await (setup.dictionary
  ? openLexicon(await readFile(setup.dictionary))
  : loadLexicon(setup.lexicon));

/** One game, as the first of the two players had it. */
export interface Played {
  margin: number;
  /** What the draws were worth to that player, in points and in chance of winning. */
  luck: { points: number; chance: number };
  /** By player: how long each move took. */
  milliseconds: number[][];
}

/** For each seed, a game from each seat, on the same tiles. */
export async function pairs({
  names,
  seeds,
  luck,
}: {
  names: string[];
  seeds: number[];
  luck?: boolean;
}): Promise<Played[][]> {
  const players = names.map(boardPlayer);
  async function playFrom(seat: number, seed: number): Promise<Played> {
    const game = newGame(lexicon, { preset: setup.preset, seed });
    const draws = new Luck(lexicon, game);
    const milliseconds: number[][] = [[], []];
    while (!game.over) {
      const [player, start] = [game.toMove ^ seat, performance.now()];
      const move = await players[player].move(game);
      milliseconds[player].push(performance.now() - start);
      (luck ? draws : game).play(move);
    }
    const sign = seat === 0 ? 1 : -1;
    return {
      margin: game.scores[seat] - game.scores[1 - seat],
      luck: { points: sign * draws.points, chance: sign * draws.chance },
      milliseconds,
    };
  }
  try {
    const played: Played[][] = [];
    for (const seed of seeds) played.push([await playFrom(0, seed), await playFrom(1, seed)]);
    return played;
  } finally {
    for (const player of players) player.close?.();
  }
}

const TURNS_APART = 5;

/** In games of `bestMove` against itself: some turns' simulated chances, each with how it turned out. */
export function forecasts({ seeds }: { seeds: number[] }): [chance: number, result: number][] {
  return seeds.flatMap((seed) => {
    const game = newGame(lexicon, { preset: setup.preset, seed });
    const stated: [seat: number, chance: number][] = [];
    for (let turn = seed; !game.over; turn++, game.play(game.bestMove())) {
      if (turn % TURNS_APART !== 0) continue;
      const { moves } = simulate(lexicon, game.position, {
        limit: 1,
        candidates: 1,
        rollouts: 16,
        seed: turn,
      });
      stated.push([game.toMove, moves[0].winChance]);
    }
    const { scores } = game;
    return stated.map(([seat, chance]): [number, number] => [
      chance,
      resultOf(scores[seat] - scores[1 - seat]),
    ]);
  });
}
