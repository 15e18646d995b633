import { percent } from '../play/format.ts';

/** A chance that is not certain. It is never rounded to 0% or 100%. */
export function estimated(chance: number, decimals = 0): string {
  const least = 0.01 / 10 ** decimals;
  const text = percent(chance, decimals);
  if (text === percent(0, decimals)) return `<${percent(least, decimals)}`;
  return text === percent(1, decimals) ? `>${percent(1 - least, decimals)}` : text;
}

/** Only a proved win reads 100%, and only a proved loss 0%. */
export const chanceText = (chance: number, isProved: boolean, decimals = 0) =>
  isProved && Number.isInteger(chance) ? percent(chance) : estimated(chance, decimals);
