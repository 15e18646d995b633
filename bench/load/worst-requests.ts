/** The costliest requests that we know of, answered or refused, for the routes that need no database. */

import { readEntries } from '../../scripts/word-lists.ts';
import { LIMITS } from '../../src/engines/common/limits.ts';
import { pick, seededRandom } from '../../src/engines/common/random.ts';
import { categoriesOf } from '../../src/engines/yahtzee/rules.ts';
import { RICHEST_GRID, RICHEST_RACKS } from '../inputs.ts';
import type { Call } from './call.ts';

const CATEGORIES = categoriesOf('official');

const [rack] = RICHEST_RACKS;
const limit = LIMITS.pageSize;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Room for the fields around a long list. */
const ROOM = LIMITS.bodyBytes - 20_000;

/** As many random words as are allowed. They share few prefixes and suffixes, unlike real ones. */
function largestDictionary(length: number): string[] {
  const random = seededRandom(length);
  const count = Math.min(LIMITS.dictionaryWords, Math.floor(ROOM / (length + '"",'.length)));
  const word = () => Array.from({ length }, () => pick(ALPHABET, random)).join('');
  return Array.from({ length: count }, word);
}

function everyWord(letters: string, length: number): string[] {
  if (length === 0) return [''];
  return everyWord(letters, length - 1).flatMap((word) =>
    Array.from(letters, (last) => word + last),
  );
}

const upTo = (letters: string, longest: number) =>
  Array.from({ length: longest - 1 }, (_, i) => everyWord(letters, i + 2))
    .flat()
    .slice(0, LIMITS.dictionaryWords);

/** Each is as large as a body allows, and is hard on some solver. */
export const DICTIONARIES = {
  real: () => readEntries('en'),
  long: () => largestDictionary(LIMITS.wordTiles),
  /** Word Drop reads words of up to seven letters, and stores each backwards too. */
  short: () => largestDictionary(7),
  /** A rack makes nearly every word. */
  dense: () => upTo('AERSTN', 7),
  /** Every letter follows every other. */
  wide: () => upTo(ALPHABET.slice(0, 23), 4),
  /** No table can spell any of it. */
  foreign: () =>
    Array.from({ length: LIMITS.dictionaryWords }, (_, i) =>
      String.fromCodePoint(0x4e00 + (i % 20_000), 0x20000 + (i % 40_000)),
    ),
};

/** Long words with open space beside them, for two blanks to hook on to. */
const cgp = '15/15/15/3S11/3T11/3A7R3/3I7E3/3NOTARISES3/11I3/11N3/11A3/15/15/15/15 AERST??/ 0/0 0';
/** Both racks are full, and the mover's has a blank. */
const OPEN_ENDGAME =
  'LIEF1B1PEREGRIN/O1TAWA1U7/E1AMIA1L1A5/S2ER2V1V5/SI2R1REJIG4/ID2AH1R1Z5/AI3E1E1E5/LO1FOUND7/1T3C9/5H1OBOE4/4USTIONs4/9I4W/6ANGUIPEDE/9M4L/7XYST3T ACDKNQ?/ 424/410 0';
/** Four tiles in the bag, and both blanks on the mover's rack. */
const OPEN_PRE_ENDGAME =
  '7INDEX3/3FAD3I5/2JALOP2T2W2/1BAILIE2OBIIT1/3RET1MUNI1N2/1C2G4E1ADZE/1R2R1KYUS5/PULMO1OO2OVERT/1DA1SARNIES4/2U2HOT7/2G12/2H12/1FY12/1A13/OVEN11 EINQT??/ 348/363 0';
/** Every move keeps both blanks, which each rollout must then place. */
const OPEN_BOARD = '15/15/15/15/15/15/15/3RETINAS5/15/15/15/15/15/15/15';
const passes = everyWord('AEIRST', 3)
  .slice(0, LIMITS.gameEvents - 1)
  .map((tiles) => `>ada: ${tiles}LN?? - +0 66\n`)
  .join('');
const gcg = `>ada: AEINRST 8D STAINER +66 66\n${passes}`;
const turn = { grid: [], hand: ALPHABET, opponentHand: ALPHABET, effort: LIMITS.effort };
const squares = Array(LIMITS.rowSquares).fill(2);

const turns = CATEGORIES.map((category) => ({
  rolls: ['12346', '12356', '12456'],
  keeps: ['12', '12'],
  category,
}));

const TINY_CASE = '1\nAT\nAEINRS?\n1 1\n1 1\n';

/** By route, with the built-in lexicons. */
export const WORST: Record<string, () => Call> = {
  'GET /v1/words': () => ({ path: `/v1/words?${new URLSearchParams({ rack })}&limit=${limit}` }),
  'POST /v1/rack/best': () => ({
    path: '/v1/rack/best',
    body: { rack, limit, letterMultipliers: squares, wordMultipliers: squares, cursor: 'AT' },
  }),
  'GET /v1/search': () => ({
    path: `/v1/search?${new URLSearchParams({ pattern: '*?*?*?*E*?*', notAt: '1:Q,2:Q,3:Q,4:Q,5:Q,6:Q', sort: 'probability', cursor: 'PIZZAZZES' })}&limit=${limit}`,
  }),
  'GET /v1/words/{word}': () => ({ path: '/v1/words/SEPARATED' }),
  'POST /v1/check': () => ({
    path: '/v1/check',
    body: { words: Array(LIMITS.checkedWords).fill('é'.repeat(LIMITS.shortText)) },
  }),
  'GET /v1/check': () => ({ path: `/v1/check?word=${'é'.repeat(LIMITS.shortText)}` }),
  'POST /v1/define': () => ({
    path: '/v1/define',
    body: {
      words: readEntries('en-common')
        .filter((_, i) => i % 300 === 0)
        .slice(0, LIMITS.requestDefinedWords),
    },
  }),
  'POST /v1/wordle': () => ({
    path: '/v1/wordle',
    body: { guesses: [{ word: 'FUZZY', colours: 'BBBBB' }], effort: LIMITS.requestWordleEffort },
  }),
  'POST /v1/grid/words': () => ({ path: '/v1/grid/words', body: { grid: RICHEST_GRID, limit } }),
  'POST /v1/judge': () => {
    const cases = Math.floor(ROOM / TINY_CASE.length);
    return { path: '/v1/judge', body: `${cases}\n${TINY_CASE.repeat(cases)}` };
  },
  'GET /v1/score': () => ({ path: `/v1/score?text=${'ﷺ'.repeat(LIMITS.scoredText)}` }),
  'POST /v1/score/rank': () => ({
    path: '/v1/score/rank',
    body: { texts: Array(LIMITS.rankedTexts).fill('ﷺ'.repeat(LIMITS.scoredText)) },
  }),
  'GET /v1/times-table': () => ({ path: `/v1/times-table?of=${'7'.repeat(190)}e99` }),
  'POST /v1/board/moves': () => ({ path: '/v1/board/moves', body: { cgp, limit } }),
  'POST /v1/board/check': () => ({
    path: '/v1/board/check',
    body: { cgp, at: '9E', word: 'ARESTed' },
  }),
  'POST /v1/board/review': () => ({ path: '/v1/board/review', body: { gcg } }),
  'POST /v1/board/analyse': () => ({ path: '/v1/board/analyse', body: { cgp, limit } }),
  'POST /v1/board/simulate': () => ({
    path: '/v1/board/simulate',
    body: { cgp: `${OPEN_BOARD} UVVWQ??/`, rollouts: LIMITS.requestRollouts, seed: 1 },
  }),
  'POST /v1/board/infer': () => ({
    path: '/v1/board/infer',
    body: {
      cgp: `${OPEN_BOARD} UVVWQAA/`,
      lastMove: { pass: true },
      otherRack: '??',
      samples: LIMITS.requestSamples,
    },
  }),
  'POST /v1/board/pre-endgame': () => ({
    path: '/v1/board/pre-endgame',
    body: { cgp: OPEN_PRE_ENDGAME, nodes: LIMITS.requestNodes },
  }),
  'POST /v1/board/endgame': () => ({
    path: '/v1/board/endgame',
    body: { cgp: OPEN_ENDGAME, nodes: LIMITS.requestNodes, limit: 10 },
  }),
  'POST /v1/board/move': () => ({
    path: '/v1/board/move',
    body: { cgp: OPEN_PRE_ENDGAME, level: 'master', seed: 1 },
  }),
  'POST /v1/drop/score': () => ({
    path: '/v1/drop/score',
    body: { grid: ['STA_ERS', ...Array(5).fill('SEATERS')], letter: 'T', column: 4 },
  }),
  'POST /v1/drop/move': () => ({ path: '/v1/drop/move', body: { ...turn, player: 'expert' } }),
  'POST /v1/drop/analyse': () => ({ path: '/v1/drop/analyse', body: { ...turn, limit } }),
  'POST /v1/yahtzee/advice': () => ({
    path: '/v1/yahtzee/advice',
    body: {
      dice: '12346',
      rollsLeft: 2,
      opponents: Array(LIMITS.yahtzeePlayers - 1).fill({ card: { yahtzee: 50 } }),
    },
  }),
  'POST /v1/yahtzee/review': () => ({ path: '/v1/yahtzee/review', body: { turns } }),
};

/** The worst request of a route that takes a dictionary, with one of those. */
export function withDictionary(route: string, kind: keyof typeof DICTIONARIES): Call {
  const { path, body } = WORST[route]();
  // The longest words to check would leave a dictionary no room.
  const words = route === 'POST /v1/check' ? ['AT'] : undefined;
  const listed = DICTIONARIES[kind]();
  // Wordle refuses a list that has no word of its length.
  const dictionary = route === 'POST /v1/wordle' ? listed.with(0, 'START') : listed;
  return { path, body: { ...(body as object), words, cursor: undefined, dictionary } };
}
