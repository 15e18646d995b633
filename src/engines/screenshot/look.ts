import { sum } from '../common/index.ts';
import type { Colour } from './colour.ts';
import { fittedNetwork } from './network.ts';
import { maxBy } from './numbers.ts';
import { patchOf } from './patch.ts';
import type { Box, Picture } from './picture.ts';
import { LETTERS, QUESTIONS, type Question } from './questions.ts';

/** What one square looks like, before anything is known of the game: the chance of each answer to each question. */
export interface Look extends Record<Question, Record<string, number>> {
  box: Box;
  background: Colour;
}

export function lookAt(picture: Picture, boxes: readonly Box[]): Look[] {
  const patches = boxes.map((box) => patchOf(picture, box));
  const results = fittedNetwork().run(patches.map(({ pixels }) => pixels));
  return results.map((scores, index) => {
    let end = 0;
    const next = (answers: string[]) => {
      end += answers.length;
      return softmax(answers, scores.subarray(end - answers.length, end));
    };
    return {
      box: boxes[index],
      background: patches[index].background,
      face: next(QUESTIONS.face),
      value: next(QUESTIONS.value),
      style: next(QUESTIONS.style),
      label: next(QUESTIONS.label),
    };
  });
}

function softmax(answers: string[], scores: Float32Array): Record<string, number> {
  const highest = Math.max(...scores);
  const weights = Array.from(scores, (score) => Math.exp(score - highest));
  const total = sum(weights);
  return Object.fromEntries(answers.map((answer, index) => [answer, weights[index] / total]));
}

/** The chance that it is a tile with a letter. */
export const letterChance = ({ face }: Look): number => sum(LETTERS.map((letter) => face[letter]));

export const hasLetter = (look: Look): boolean => letterChance(look) > 0.5;

/** The chance that it shows a value above 0. */
export const valueChance = ({ value }: Look): number => Math.max(0, 1 - value.none - value[0]);

export const likeliest = (chances: Record<string, number>): string =>
  maxBy(Object.keys(chances), (answer) => chances[answer]);
