/** The figures that sum up a player's game, or all their games. */
import type { Career, GamePhase, ReviewedPlayer } from '../../engines/crossword/index.ts';
import { percent, signed } from '../play/format.ts';
import { PHASE_NAMES } from './event-text.ts';

export type Figure<Player> = [heading: string, of: (player: Player) => string | number];

type Summed = ReviewedPlayer | Career;

const mean = (figure: number | null) => figure?.toFixed(1) ?? '–';

function chanceLostAGame(losses: Summed | Summed['phases'][GamePhase]): string {
  const lost = 'winChanceLostAGame' in losses ? losses.winChanceLostAGame : losses.winChanceLost;
  return lost === null ? '–' : percent(lost, 1);
}

const COUNTS: Figure<Summed>[] = [
  ['Bingos', ({ bingos }) => bingos],
  ['Missed bingos', ({ missedBingos }) => missedBingos],
  ['Phonies', ({ phonies }) => phonies],
  ['Missed challenges', ({ missedChallenges }) => missedChallenges],
];

const losses = (heading: string): Figure<Summed>[] => [
  [heading, chanceLostAGame],
  ...Object.entries(PHASE_NAMES).map(
    ([phase, name]): Figure<Summed> => [
      `– ${name}`,
      (player) => chanceLostAGame(player.phases[phase as GamePhase]),
    ],
  ),
  ['Equity lost a turn', ({ lostPerTurn }) => mean(lostPerTurn)],
];

export const GAME_FIGURES: Figure<ReviewedPlayer>[] = [...losses('Chance lost'), ...COUNTS];

export const CAREER_FIGURES: Figure<Career>[] = [
  ['Games', ({ games }) => games],
  ['Won–lost–tied', ({ wins, losses, ties }) => `${wins}–${losses}–${ties}`],
  ['Spread', ({ spread }) => signed(spread)],
  ['Average score', ({ averageScore }) => mean(averageScore)],
  ['Average against', ({ averageAgainst }) => mean(averageAgainst)],
  ['Average turn', ({ averageTurn }) => mean(averageTurn)],
  ...COUNTS,
  ...losses('Chance lost a game'),
];
