/** Reviews as CSV, with a row for each player, for each player of each game, or for each turn. */

import { asCsvText, CSV_START, csvLine, oneOf, printable } from '../../common/index.ts';
import { nameOfMove } from '../game/actions.ts';
import { isTurn } from '../game/history.ts';
import { type Career, type CareerOptions, careerIn, namerOf, summariseReviews } from './careers.ts';
import { PHASES, type ReviewedTurn } from './events.ts';
import type { GcgReview } from './review.ts';

export const CSV_ROWS = ['player', 'game', 'turn'] as const;

export interface CsvOptions extends CareerOptions {
  /** What each row is about: a player unless given. */
  by?: (typeof CSV_ROWS)[number];
}

type Filed = GcgReview & { file?: string };
type Row = Record<string, string | number | null | undefined>;

export function reviewsAsCsv(reviews: readonly Filed[], options: CsvOptions = {}): string {
  const rows = ROWS[oneOf('by', options.by ?? 'player', CSV_ROWS)](reviews, options);
  const cellOf = (value: Row[string]) =>
    typeof value === 'number' ? `${Number(value.toFixed(3))}` : asCsvText(printable(value ?? ''));
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row).map(cellOf))];
  return CSV_START + lines.map(csvLine).join('');
}

const ROWS = {
  player: (reviews, options) =>
    summariseReviews(reviews, options).map((career) => ({
      player: career.name,
      aliases: career.aliases.join('; '),
      games: career.games,
      ...figuresOf(career),
    })),

  game(reviews, options) {
    const nameOf = namerOf(reviews, options);
    return reviews.flatMap((review) =>
      review.players.map((player) => ({
        file: review.file,
        player: nameOf(player),
        opponent: review.players
          .filter((each) => each !== player)
          .map(nameOf)
          .join('; '),
        score: player.recordedTotal,
        ...figuresOf(careerIn(review, player)),
      })),
    );
  },

  turn(reviews, options) {
    const nameOf = namerOf(reviews, options);
    return reviews.flatMap(({ file, players, turns }) => {
      const names = new Map(players.map((player) => [player.nickname, nameOf(player)]));
      return turns
        .filter(({ kind }) => isTurn(kind))
        .map((turn, i) => ({
          file,
          turn: i + 1,
          player: names.get(turn.player),
          ...turnRow(turn),
        }));
    });
  },
} satisfies Record<string, (reviews: readonly Filed[], options: CareerOptions) => Row[]>;

const figuresOf = (career: Career): Row => ({
  wins: career.wins,
  losses: career.losses,
  ties: career.ties,
  spread: career.spread,
  average_score: career.averageScore,
  average_against: career.averageAgainst,
  average_turn: career.averageTurn,
  bingos: career.bingos,
  missed_bingos: career.missedBingos,
  phonies: career.phonies,
  missed_challenges: career.missedChallenges,
  turns_judged: career.judged,
  equity_lost: career.equityLost,
  win_chance_lost: career.winChanceLost,
  ...Object.fromEntries(
    PHASES.flatMap((phase) => [
      [`${phase}_equity_lost`, career.phases[phase].equityLost],
      [`${phase}_win_chance_lost`, career.phases[phase].winChanceLost],
    ]),
  ),
});

const turnRow = (turn: ReviewedTurn): Row => ({
  phase: turn.phase,
  rack: turn.rack,
  move:
    turn.kind === 'play' ? `${turn.at} ${turn.word}` : `${turn.kind} ${turn.tiles ?? ''}`.trim(),
  score: turn.score,
  total: turn.total,
  win_chance: turn.winChance,
  win_chance_lost: turn.winChanceLost,
  equity_lost: turn.equityLost,
  better: turn.better && nameOfMove(turn.better),
  flags: turn.flags.join(' '),
  caveat: turn.caveat,
});
