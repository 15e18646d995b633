import { MAX_BOARD_SIDE, MAX_PAGE_SIZE, MOST_GRID_LETTERS, MOST_TILE_VALUE } from './constants.ts';

/** Every limit on input. The manual's copy is in docs/limits.md. */
export const LIMITS = {
  /** Tiles in a rack, blanks included. */
  rackTiles: 15,
  rackBlanks: 2,
  /** Tiles in a word: the length of a line of the board. */
  wordTiles: 15,
  /** Kinds of tile in a set: one bit each of a 32-bit mask. */
  tileKinds: 32,
  /** In a tile set given as data: a tile's value, its copies, and the blanks. */
  tileValue: MOST_TILE_VALUE,
  tileCopies: 100,
  bagBlanks: 4,
  rowSquares: 100,
  multiplier: 1_000,
  /** Characters in a rack, a filter, a word to check or a number. */
  shortText: 200,
  /** Characters in a text to score. */
  scoredText: 1_000,
  rankedTexts: 1_000,
  checkedWords: 1_000,
  /** Words whose meanings one request may ask for. */
  requestDefinedWords: 200,
  /** In Wordle: the guesses made, those to rank, and the possible answers that are listed. */
  wordleGuesses: 20,
  rankedGuesses: 100,
  wordleCandidates: 3_000,
  /** The multiple of its least work that a search for a guess may be asked for, in the library and in a request. */
  wordleEffort: 1_000_000,
  requestWordleEffort: 12,
  /** In a grid of letters: the cells along a side, the letters in all, and the characters of its text. */
  gridSide: 10,
  gridLetters: MOST_GRID_LETTERS,
  gridText: 2_000,
  /** Characters that are kept of a definition in a word list. */
  definition: 1_000,
  /** The multiple of its usual work that the Word Drop expert may be asked for. */
  effort: 100,
  yahtzeePlayers: 6,
  /** A final total to play for. No game can reach it. */
  yahtzeeTarget: 10_000,
  /** Squares along the side of a described board. */
  boardSide: MAX_BOARD_SIDE,
  boardPlayers: 4,
  /** In a screenshot: its pixels, and the bytes of its file. */
  picturePixels: 40_000_000,
  pictureFile: 50_000_000,
  /** Turns and adjustments in a game record. */
  gameEvents: 200,
  /** Moves that a simulation or a search lists, and moves that it is asked about. */
  simulatedMoves: 100,
  includedMoves: 20,
  /** Moves that a simulation starts with, turns that a rollout plays, and rollouts in all. */
  candidates: 1_000,
  plies: 100,
  rollouts: 100_000_000,
  /** Racks that an inference tries. */
  samples: 1_000_000,
  /** Games of self-play to fit a model to. */
  fittedGames: 1_000_000,
  /** The most that a request may ask for: rollouts, those of each turn of a review, racks to try, and positions of an endgame. */
  requestRollouts: 750,
  requestReviewRollouts: 100,
  requestSamples: 2_000,
  requestNodes: 50_000,
  /** Moves of an endgame that a request may have solved and listed. */
  requestEndgameMoves: 20,
  pageSize: MAX_PAGE_SIZE,
  /** Words in a compiled lexicon. */
  lexiconWords: 4_000_000,
  /** Words in a request's `dictionary`, or in one case of a contest. */
  dictionaryWords: 300_000,
  contestCases: 1_000_000,
  /** Characters in one line of a file. */
  lineLength: 10_000,
  /** Characters in a file that is read whole: a position, a game record or a saved game. */
  smallFile: 1_000_000,
  /** Bytes in a word list or a compiled lexicon. */
  lexiconFile: 500_000_000,
  /** Bytes in the body of a request that may bring a dictionary, texts or a file. */
  bodyBytes: 4_000_000,
  /** Arrays, objects and fields in such a body, and so its depth too. */
  jsonParts: 1_000,
  /** Bytes in the body of a request to a Yahtzee solver. */
  yahtzeeBodyBytes: 20_000,
  /** Bytes in the body of a request about players and stored games. */
  gameBodyBytes: 2_000,
  /** Characters in a player's name, once it is normalised. */
  playerName: 30,
  /** Characters in the id of an app's leaderboard, and of one of its players. */
  boardId: 40,
  appPlayerId: 100,
  /** Decimal places in a score. */
  scoreDecimals: 6,
  /** Characters in the JSON of a score's metadata. */
  metadata: 1_000,
  /** Bytes in the body of a score, which may bring the inputs of a run. */
  scoreBodyBytes: 200_000,
  /** Hours within which a run must be sent. */
  runHours: 24,
  /** Players who are ranked among themselves. */
  friends: 200,
  /** Days without a move before an unfinished game expires. */
  idleDays: 30,
  /** Games that one request may prune, and the greatest age in days that it may name. */
  prunedGames: 2_000,
  prunedAge: 36_500,
} as const;

export const DEFAULT_PAGE_SIZE = 50;
