/** The first look at a pre-endgame: a glance at each move's endgames. Fewer and fewer moves meet more and more of the draws. */

import { groupBy } from '../../common/index.ts';
import type { Field, Prospect } from './prospects.ts';
import type { Look, Stages, Task } from './trials.ts';

/** The draws of the first round, and how they grow. A survey of many draws and few positions starts a round earlier. */
const FIRST_DRAWS = 8;
const GROWTH = 4;
const FEW_NODES = 50_000;
/** So many moves go on to the next round, if there is time for them, however few the round has had. */
const FEWEST_KEPT = 10;
const GLANCES_A_PIECE = 512;
const MOST_PIECES = 16;

/** In positions: about what a glance costs. */
export const GLANCE_NODES = 30;

export function* survey(field: Field, nodes: number): Stages {
  const isHurried = nodes < FEW_NODES && field.draws.length > FIRST_DRAWS;
  const reaches = [FIRST_DRAWS / (isHurried ? GROWTH : 1)];
  while (reaches[0] < field.draws.length) reaches.unshift(GROWTH * reaches[0]);
  const share = nodes / reaches.length;
  // A pass is last by equity, and would never be reached.
  const passes = field.moves.filter(({ action }) => action.kind === 'pass');
  let moves = [field.moves[0], ...passes, ...field.moves];
  for (const reach of reaches.reverse().map((count) => Math.min(count, field.draws.length))) {
    // A round is worth making only if two moves can meet its draws.
    if (field.reach > 0 && 2 * (reach - field.reach) * costOfDraw(field) > share) return;
    field.reach = reach;
    yield* lookAt(field, [...new Set([moves[0], ...field.included, ...moves])], share);
    field.reached = reach;
    const met = field.ranking.sort((a, b) => b.worth - a.worth);
    moves = met.slice(0, Math.max(FEWEST_KEPT, met.length / 2));
  }
}

/** What it has cost so far for one move to meet one draw. */
function costOfDraw({ moves, nodes }: Field): number {
  const met = moves.reduce((sum, { draws }) => sum + draws, 0);
  return met > 0 ? nodes / met : GLANCE_NODES;
}

/** Brings the first of these moves, as many as so many `nodes` allow, up to the field's reach. */
export function* lookAt(field: Field, moves: Prospect[], nodes: number): Stages {
  const end = field.nodes + nodes;
  const size = Math.ceil(GLANCES_A_PIECE / field.reach);
  const waiting = [...moves];
  // The cost is learnt on the way, so the stages start small, and none takes more than half of what is left.
  for (let count = field.included.length + 2; waiting.length > 0 && count > 0; ) {
    const alike = groupBy(
      waiting.splice(0, count),
      ({ draws, action }) => `${draws} ${Math.min(action.tiles.length, field.position.bagSize)}`,
    );
    yield [...alike.values()].flatMap((group) =>
      Array.from({ length: Math.ceil(group.length / size) }, (_, i) => ({
        tasks: [lookOf(field, group.slice(i * size, (i + 1) * size))],
        nodes,
      })),
    );
    const affordable = Math.ceil((end - field.nodes) / (2 * field.reach * costOfDraw(field)));
    count = Math.min(affordable, GROWTH * count, MOST_PIECES * size);
  }
}

/** The moves must all have the same cases still to meet. */
function lookOf(field: Field, moves: Prospect[]): Task<Look> {
  const cases = field.newCasesOf(moves[0]);
  return {
    question: {
      choices: moves.map(({ choice }) => choice),
      orders: cases.map(({ order }) => order),
    },
    take(verdicts) {
      for (const [i, move] of moves.entries()) {
        move.cases.push(
          ...cases.map((each, k) => ({ ...each, ...verdicts[k * moves.length + i] })),
        );
        move.draws = field.reach;
        move.sumUp();
      }
    },
  };
}
