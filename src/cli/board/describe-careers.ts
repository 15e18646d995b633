import { printable } from '../../engines/common/index.ts';
import { type Career, type GcgReview, PHASES } from '../../engines/crossword/index.ts';
import { colour, table } from '../output.ts';
import { percent } from './describe-strategy.ts';

const fixed = (figure: number | null, places: number) => figure?.toFixed(places) ?? '-';

/** A line for each player of each game. */
export function describeGames(reviews: (GcgReview & { file: string })[]): string {
  const rows = reviews.flatMap(({ file, lexicon, players, turns }) =>
    players.map(({ nickname, name, total, winChanceLost, equityLost }) => [
      printable(file),
      lexicon,
      printable(name),
      total,
      percent(winChanceLost),
      equityLost.toFixed(1),
      turns.filter(({ player, differs }) => player === nickname && differs.length > 0).length,
    ]),
  );
  return table(
    ['File', 'Word list', 'Player', 'Total', 'Win % lost', 'Equity lost', 'Wrong scores'],
    rows,
  );
}

export function describeCareers(careers: Career[]): string {
  const tableOf = (head: string[], cellsOf: (career: Career) => (string | number)[]) =>
    table(
      ['Player', ...head],
      careers.map((career) => [printable(career.name), ...cellsOf(career)]),
    );
  const merged = careers
    .filter(({ aliases }) => aliases.length > 0)
    .map(({ name, aliases }) => printable(`${name} also played as ${aliases.join(', ')}.`));
  return [
    tableOf(
      ['Games', 'Won', 'Lost', 'Tied', 'Spread', 'Average', 'Against', 'A turn'],
      (career) => [
        career.games,
        career.wins,
        career.losses,
        career.ties,
        career.spread,
        ...[career.averageScore, career.averageAgainst, career.averageTurn].map((mean) =>
          fixed(mean, 1),
        ),
      ],
    ),
    tableOf(
      ['Bingos', 'Missed', 'Phonies', 'Missed challenges', 'Turns judged', 'Lost a turn'],
      (career) => [
        career.bingos,
        career.missedBingos,
        career.phonies,
        career.missedChallenges,
        career.judged,
        fixed(career.lostPerTurn, 2),
      ],
    ),
    tableOf(['Win % lost a game', 'Early', 'Middle', 'Late', 'Endgame'], (career) =>
      [career, ...PHASES.map((phase) => career.phases[phase])].map(({ winChanceLostAGame }) =>
        percent(winChanceLostAGame),
      ),
    ),
    tableOf(['Equity lost a game', 'Early', 'Middle', 'Late', 'Endgame'], (career) =>
      [career, ...PHASES.map((phase) => career.phases[phase])].map(({ equityLostAGame }) =>
        fixed(equityLostAGame, 1),
      ),
    ),
    ...(merged.length > 0 ? [colour.dim(merged.join('\n'))] : []),
  ].join('\n\n');
}
