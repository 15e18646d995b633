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

/** For each seed, the first player's margin in a game from each seat, on the same tiles. */
export async function pairs({
  names,
  seeds,
}: {
  names: string[];
  seeds: number[];
}): Promise<number[][]> {
  const players = names.map(boardPlayer);
  const marginFrom = async (seat: number, seed: number) => {
    const game = newGame(lexicon, { preset: setup.preset, seed });
    while (!game.over) game.play(await players[game.toMove ^ seat].move(game));
    return game.scores[seat] - game.scores[1 - seat];
  };
  try {
    const margins: number[][] = [];
    for (const seed of seeds) margins.push([await marginFrom(0, seed), await marginFrom(1, seed)]);
    return margins;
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
      const { moves } = simulate(lexicon, game.position, { limit: 1, rollouts: 16, seed: turn });
      stated.push([game.toMove, moves[0].winChance]);
    }
    const { scores } = game;
    return stated.map(([seat, chance]): [number, number] => [
      chance,
      resultOf(scores[seat] - scores[1 - seat]),
    ]);
  });
}
