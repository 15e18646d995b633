import { task } from 'tilewright-gate';
import { drawnGame } from '../../scripts/screenshots/drawn-game.ts';
import { heldOutFonts } from '../../scripts/screenshots/fonts.ts';
import type { Picture } from '../../src/engines/screenshot/picture.ts';
import { readBoardImage } from '../../src/engines/screenshot/read.ts';
import { english } from './support/data.ts';

export default [
  task({
    name: 'screenshot/phone',
    description: "readBoardImage: a late game, as wide as a phone's screenshot",
    inputs: async () => [
      (await drawnGame(english(), heldOutFonts(), 2, { pitch: 78, turns: 20 })).picture,
    ],
    ours() {
      const lexicon = english();
      return (picture: Picture) => readBoardImage(picture, { lexicon }).cgp;
    },
  }),
];
