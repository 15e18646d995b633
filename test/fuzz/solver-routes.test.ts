import { describe, test } from 'vitest';
import { STANDARD_LAYOUT } from '../../src/engines/crossword/rules/layout.ts';
import { isStored, ROUTES } from '../support/routes.ts';
import { fetchSolver } from '../support/solver-api.ts';
import { fuzz, TIMEOUT } from './fuzz.ts';
import { callOf, type Known, succeeded } from './requests.ts';

const PARTS = ['T', 'me', '?A??'];

const KNOWN: Known = {
  lexicon: ['en', 'en', 'fr', 'es', 'en-full'],
  dictionary: [['meat', 'words', 'aufs', 'año', 'a'], []],
  rack: ['TOINEM?', 'ARFOAUS', '[CH]AR', 'q'],
  cursor: ['TOME', '12.7I.AUFS'],
  startsWith: PARTS,
  endsWith: PARTS,
  contains: PARTS,
  pattern: PARTS,
  hand: ['AEKSTY', 'Q', 'A'.repeat(200)],
  tileSet: ['en', 'contest'],
  effort: [1],
  guesses: [
    [{ word: 'crane', colours: 'bygbb' }],
    [{ word: 'jujutsus', colours: '⬛⬛⬛⬛⬛⬛⬛🟨' }],
  ],
  answers: ['all', ['start', 'shark']],
  date: ['2027-01-31', '19691231'],
  letterMultipliers: [[1, 1, 2, 1, 1, 1, 3]],
  wordMultipliers: [[1, 2, 1, 1, 1, 1, 1]],
  opponentHand: ['EILNOS', 'Z'],
  grid: [[], ['WORDSA_', ...Array(5).fill('EATSTEA')], Array(6).fill('EATSTEA')],
  board: [Array(15).fill('.'.repeat(15)), ['...', 'AT.', '...']],
  premiums: [STANDARD_LAYOUT.premiums, ['T.q', '.D.', 'Q.t']],
  card: [{ yahtzee: 50, sixes: 30 }, { 1: 3, 'full house': 25 }, { ones: null }],
  rollouts: [5],
  nodes: [1, 200],
  level: ['beginner', 'casual', 'club', 'expert'],
  target: [0, 250],
  opponents: [[{ card: {} }], [{ card: { yahtzee: 50, ones: 5 }, yahtzeeBonuses: 1 }, {}]],
  dice: ['66666', [1, 2, 3, 4, 5]],
};

describe('a solver route answers 2xx or a 4xx problem', { timeout: TIMEOUT }, () => {
  const routes = ROUTES.filter((route) => !isStored(route));
  test.for(routes.map((route) => [route.name, route] as const))('%s', async ([, route]) => {
    await fuzz(
      route.parameters?.length || route.requestBody ? [100, 3_000] : [10, 100],
      (random) => callOf(route, KNOWN, random),
      async (call) => succeeded(await fetchSolver(call.path, call)),
    );
  });
});
