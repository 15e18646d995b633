/** Each player's results and mistakes over many reviewed games. */

import { composed, groupBy } from '../../common/index.ts';
import { refusal } from '../reasons.ts';
import type { GamePhase } from './events.ts';
import { byPhase, chanceLostIn, type Losses, type ReviewedPlayer, sumOf } from './players.ts';
import type { GcgReview } from './review.ts';

export interface CareerOptions {
  /** By the name to show: other names or nicknames of the same player. */
  aliases?: Readonly<Record<string, readonly string[]>>;
}

export interface CareerLosses extends Losses {
  /** The means over the games that have such a figure. */
  equityLostAGame: number | null;
  winChanceLostAGame: number | null;
}

export interface Career extends CareerLosses {
  name: string;
  /** The other names that the records give them. */
  aliases: string[];
  games: number;
  /** These and the next three are of the finished games, by the recorded scores. */
  wins: number;
  losses: number;
  ties: number;
  spread: number;
  averageScore: number | null;
  averageAgainst: number | null;
  averageTurn: number | null;
  bingos: number;
  missedBingos: number;
  phonies: number;
  missedChallenges: number;
  /** The mean equity lost in the judged turns. */
  lostPerTurn: number | null;
  phases: Record<GamePhase, CareerLosses>;
}

type Game = Pick<GcgReview, 'players' | 'finished'>;

/** One player in one game. `against` is the best of the other scores, if it was finished. */
type Seat = ReviewedPlayer & { against: number | undefined };

type Count = 'bingos' | 'missedBingos' | 'phonies' | 'missedChallenges' | 'scored' | 'turns';

/** Records differ in case, and in how they join a name's parts. */
const keyOf = (name: string) =>
  composed(name)
    .toLowerCase()
    .replace(/[\s_.-]+/g, ' ')
    .trim() || name;

/** Reads lines such as `Ada King = ada, A. King`. Empty ones are skipped. */
export function parseAliases(lines: readonly string[]): Record<string, string[]> {
  const read = lines
    .filter((line) => line.trim())
    .map((line) => {
      const [name, others = ''] = line.split(/=(.*)/s);
      const aliases = others
        .split(/[,;]/)
        .map((alias) => alias.trim())
        .filter(Boolean);
      if (!name.trim() || aliases.length === 0)
        throw refusal('aliases', 'not_an_alias', { found: line });
      return { name: name.trim(), aliases };
    });
  const byName = [...groupBy(read, ({ name }) => name)];
  const aliases = Object.fromEntries(
    byName.map(([name, all]) => [name, all.flatMap((each) => each.aliases)]),
  );
  // A clash is told now, and not after the games have been reviewed.
  namerOf([], { aliases });
  return aliases;
}

/** Those with the most games come first. */
export function summariseReviews(reviews: readonly Game[], options: CareerOptions = {}): Career[] {
  const seats = reviews.flatMap((game) => game.players.map((player) => seatOf(game, player)));
  const nameOf = namerOf(reviews, options);
  return [...groupBy(seats, nameOf)]
    .map(([name, own]) => careerOf(name, own))
    .sort((a, b) => b.games - a.games || b.wins - a.wins || b.spread - a.spread);
}

export const careerIn = (game: Game, player: ReviewedPlayer): Career =>
  careerOf(player.name, [seatOf(game, player)]);

function seatOf({ players, finished }: Game, player: ReviewedPlayer): Seat {
  const others = players.filter((each) => each !== player).map((each) => each.recordedTotal);
  return { ...player, against: finished && others.length > 0 ? Math.max(...others) : undefined };
}

/**
 * Gives each player one name: the one chosen for them, or else the first way that theirs is written. A
 * player who has only a nickname takes the full name that other records give it, if they agree on one.
 */
export function namerOf(reviews: readonly Game[], { aliases = {} }: CareerOptions) {
  const players = reviews.flatMap((game) => game.players);
  const chosen = new Map<string, string>();
  for (const [name, others] of Object.entries(aliases)) {
    if (!Array.isArray(others) || others.some((other) => typeof other !== 'string'))
      throw refusal('aliases', 'unexpected', { wanted: 'a list of names for each player' });
    for (const alias of [name, ...others]) {
      const taken = chosen.get(keyOf(alias)) ?? name;
      if (keyOf(taken) !== keyOf(name))
        throw refusal('aliases', 'alias_twice', { alias, names: [taken, name] });
      chosen.set(keyOf(alias), name);
    }
  }
  const isBare = ({ name, nickname }: ReviewedPlayer) => keyOf(name) === keyOf(nickname);
  const byNickname = groupBy(
    players.filter((each) => !isBare(each)),
    ({ nickname }) => keyOf(nickname),
  );
  const spellings = new Map(players.toReversed().map(({ name }) => [keyOf(name), name]));
  const fullNames = new Map(
    [...byNickname].map(([nickname, all]) => [
      nickname,
      [...new Set(all.map(({ name }) => keyOf(name)))],
    ]),
  );
  return (player: ReviewedPlayer): string => {
    const [own, nickname] = [keyOf(player.name), keyOf(player.nickname)];
    const full = (isBare(player) && fullNames.get(nickname)) || [];
    const key = full.length === 1 ? full[0] : own;
    // Two people may share a nickname, which then says nothing of who has a full name.
    const byItsNickname =
      fullNames.get(nickname)?.length === 1 || isBare(player) ? chosen.get(nickname) : undefined;
    return chosen.get(key) ?? byItsNickname ?? spellings.get(key) ?? player.name;
  };
}

function careerOf(name: string, seats: Seat[]): Career {
  const finished = seats.flatMap(({ recordedTotal: own, against }) =>
    against === undefined ? [] : { own, against },
  );
  const countOf = (sign: number) =>
    finished.filter(({ own, against }) => Math.sign(own - against) === sign).length;
  const total = (figure: Count) => sumOf(seats, (seat) => seat[figure]);
  const losses = lossesOver(seats, (seat) => seat);
  const lostInJudged = sumOf(seats, ({ lostPerTurn, judged }) => (lostPerTurn ?? 0) * judged);
  return {
    name,
    aliases: [...new Set(seats.map((seat) => seat.name))].filter((other) => other !== name),
    games: seats.length,
    wins: countOf(1),
    losses: countOf(-1),
    ties: countOf(0),
    spread: sumOf(finished, ({ own, against }) => own - against),
    averageScore: mean(
      sumOf(finished, ({ own }) => own),
      finished.length,
    ),
    averageAgainst: mean(
      sumOf(finished, ({ against }) => against),
      finished.length,
    ),
    averageTurn: mean(total('scored'), total('turns')),
    bingos: total('bingos'),
    missedBingos: total('missedBingos'),
    phonies: total('phonies'),
    missedChallenges: total('missedChallenges'),
    ...losses,
    lostPerTurn: mean(lostInJudged, losses.judged),
    phases: byPhase((phase) => lossesOver(seats, ({ phases }) => phases[phase])),
  };
}

/** `part` picks the whole game's losses, or one phase's. A game that could not be judged counts in no mean. */
function lossesOver(seats: Seat[], part: (seat: Seat) => Losses): CareerLosses {
  const judged = seats.filter((seat) => seat.judged > 0).map(part);
  const weighed = seats.filter((seat) => seat.winChanceLost !== null).map(part);
  const winChanceLost = chanceLostIn(weighed);
  return {
    judged: sumOf(judged, (each) => each.judged),
    equityLost: sumOf(seats.map(part), (each) => each.equityLost),
    winChanceLost,
    equityLostAGame: mean(
      sumOf(judged, (each) => each.equityLost),
      judged.length,
    ),
    winChanceLostAGame: winChanceLost && mean(winChanceLost, weighed.length),
  };
}

const mean = (sum: number, count: number) => (count > 0 ? sum / count : null);
