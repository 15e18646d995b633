/** Fits a model's weights to the evidence of self-play. */

import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { sum } from '../../common/index.ts';
import { POINT, RACK_SIZE } from '../constants.ts';
import {
  type EquityModel,
  type Features,
  resultOf,
  winChance,
  winFeatures,
} from '../equity/model.ts';
import type { Evidence, Outcome } from './self-play.ts';

/** A weight is held toward 0 as if by so many samples, which steadies those that are seldom met. */
const PRIOR_SAMPLES = 40;
const PRIOR_TURNS = 400;
const NEWTON_STEPS = 12;

export function fitWeights({ products, targets, outcomes }: Evidence, features: Features) {
  const { count } = features;
  const withPrior = Matrix.from1DArray(count, count, products).add(
    Matrix.eye(count).mul(PRIOR_SAMPLES),
  );
  return {
    leaves: fitLeaves(withPrior, Matrix.columnVector(targets), features),
    ...fitEnding(outcomes),
  };
}

function fitLeaves(products: Matrix, targets: Matrix, { firstShape, count }: Features): number[] {
  // Every leave has one shape, so the shapes' sums give the mean equity. The prior is about that mean.
  const shapes = Array.from({ length: count - firstShape }, (_, i) => firstShape + i);
  const timesMet = (row: number) =>
    sum(shapes.map((shape) => products.get(row, shape) - (row === shape ? PRIOR_SAMPLES : 0)));
  const mean =
    sum(shapes.map((shape) => targets.get(shape, 0))) / Math.max(1, sum(shapes.map(timesMet)));
  const centred = Matrix.columnVector(
    targets.to1DArray().map((target, row) => target - mean * timesMet(row)),
  );
  const weights = new CholeskyDecomposition(products).solve(centred).to1DArray();
  // Keeping nothing is worth 0.
  return weights.map((weight, i) =>
    Math.round(i < firstShape ? weight : weight - weights[firstShape]),
  );
}

/** What having moved costs, what each count of the last tiles in the bag adds to that, and the chance of winning. */
function fitEnding(outcomes: Outcome[]): Pick<EquityModel, 'tempo' | 'timing' | 'win'> {
  const surprises = (isMeant: (bag: number) => boolean) =>
    outcomes.flatMap(([lead, bag, final]) => (isMeant(bag) ? final - lead : []));
  const early = surprises((bag) => bag > RACK_SIZE);
  const tempo = sum(early) / Math.max(1, early.length);
  const timing = Array.from({ length: RACK_SIZE + 1 }, (_, tiles) => {
    const late = surprises((bag) => bag === tiles);
    return (sum(late) - tempo * late.length) / (late.length + PRIOR_TURNS);
  });
  const turns = outcomes
    .filter(([, bag]) => bag > 0)
    .map(([lead, bag, final]): Outcome => [lead + (timing[bag] ?? 0), bag, final]);
  return {
    tempo: Math.round(POINT * tempo),
    timing: timing.map((points) => Math.round(POINT * points)),
    win: fitWinChance(turns),
  };
}

/** Logistic regression, by Newton's method. A tie is half a win. */
function fitWinChance(outcomes: Outcome[]): number[] {
  let win = winFeatures(0, 0).map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slope = win.map((weight) => -1e-3 * weight);
    const curve = Matrix.eye(win.length).mul(1e-3).to2DArray();
    for (const [lead, bag, final] of outcomes) {
      const [features, chance] = [winFeatures(lead, bag), winChance({ win }, lead, bag)];
      for (let row = 0; row < win.length; row++) {
        slope[row] += (resultOf(final) - chance) * features[row];
        for (let column = 0; column <= row; column++) {
          curve[row][column] += chance * (1 - chance) * features[row] * features[column];
          curve[column][row] = curve[row][column];
        }
      }
    }
    const change = new CholeskyDecomposition(curve).solve(Matrix.columnVector(slope)).to1DArray();
    win = win.map((weight, i) => weight + change[i]);
  }
  return win.map((weight) => Number(weight.toPrecision(5)));
}
