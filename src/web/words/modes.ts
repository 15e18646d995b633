export const MODES = {
  tiles: {
    label: 'My tiles',
    title: 'What can your tiles spell?',
    about: 'Type up to 15 tiles, with ? for a blank. The words appear as you go.',
  },
  crossword: {
    label: 'Missing letters',
    title: 'What fits these squares?',
    about: 'Type the letters that you have, with ? or a space for each empty square.',
  },
  wordle: {
    label: 'Wordle',
    title: 'What should you guess next?',
    about: 'Type your guesses, then tap each letter until it has the colour that you got.',
  },
  bee: {
    label: 'Spelling Bee',
    title: 'What is in the hive?',
    about: 'Words of four letters or more that use the centre letter. Letters may repeat.',
  },
  grid: {
    label: 'Letter grid',
    title: 'What is hidden in the grid?',
    about: 'Words that run through touching cells, as in Boggle. Type the letters, or paste rows.',
  },
  judge: {
    label: 'Judge',
    title: 'Are they all words?',
    about: 'Type every word of a challenged play, and get one verdict.',
  },
};

export type Mode = keyof typeof MODES;

export const MODE_NAMES = Object.keys(MODES) as Mode[];
