// This runs on the server: `tilewright serve --verifiers verifiers.js`.
import { COLOURS, deal, flood, isFlooded } from './rules.js';

const MOST_MOVES = 200;

const isColour = (move) => Number.isInteger(move) && move >= 0 && move < COLOURS;

export default {
  flood(seed, inputs) {
    // A player can send anything, so the inputs are checked before they are replayed.
    if (!Array.isArray(inputs) || inputs.length > MOST_MOVES || !inputs.every(isColour)) {
      throw new Error('These are not moves.');
    }
    if (!isFlooded(inputs.reduce(flood, deal(seed)))) throw new Error('The grid is not flooded.');
    return inputs.length;
  },
};
