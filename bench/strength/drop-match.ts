import { loadLexicon } from '../../src/library/index.ts';
import { print } from '../harness/terminal.ts';
import type { ContestantName } from './contestants.ts';
import { contestant, playMatch } from './drop.ts';

export async function match(
  a: ContestantName,
  b: ContestantName,
  { games, seed }: { games: number; seed: number },
): Promise<void> {
  const lexicon = await loadLexicon('en');
  const sides = [contestant(lexicon, a), contestant(lexicon, b)] as const;
  const { wins, draws, losses, winRate, margin } = playMatch(lexicon, ...sides, games, seed);
  const percent = (share: number) => (100 * share).toFixed(1);
  print(`${a} against ${b}: ${wins} won, ${draws} drawn, ${losses} lost`);
  print(`win rate ${percent(winRate.mean)}% ± ${percent(winRate.plusMinus)} (95%)`);
  print(`margin   ${margin.mean.toFixed(1)} ± ${margin.plusMinus.toFixed(1)} points a game`);
}
