/** The best next guess at Wordle. Code outside this folder imports only from here. */

export { alphabetOf } from './alphabet.ts';
export { contradictionIn, isSolved, type WordleGuess } from './clues.ts';
export { describeRisk, type RatedGuess, type WordleHint } from './hint.ts';
export { LENGTHS, type WordleRequest } from './request.ts';
export { solveWordle } from './solve.ts';
