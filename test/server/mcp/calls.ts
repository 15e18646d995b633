/** A call of each tool, with what its answer must say. */
import { ONE_IN_THE_BAG } from '../../engines/crossword/fixtures.ts';

const CAT = '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AEINRST/ 0/10 0';
const ENDGAME =
  '15/1D12v/1WAGE9I/PAXES4A4T/1U1SKEERiNG1C1I/OM1TYND2N2O1A/U8U2V1T/T2POOJA1LIVEDO/W3FRAILS1IN1R/I4DITA2NTH1/N3ZOL4Y3/GORE7L3/1FERBAM8/6ASCRIBE2/15 EEEIOQU/ 334/410 0';

export const CALLS = [
  [
    'find_words',
    { rack: 'qui?', limit: 2, minLength: 4 },
    /^The first 2 of \d+ words, with their scores:\nQUaI 12, QUId 12\n/,
  ],
  ['search_words', { pattern: 'c?o??w??d' }, /^All words \(2\): CROSSWORD, CROSSWIND$/],
  ['check_words', { words: ['qi', 'qj'] }, /^Valid: QI\nNot valid: QJ$/],
  ['check_words', { words: ['qi', 'qj'], meanings: true }, /^QI: the life force.*\nQJ: not valid$/],
  ['search_words', { pattern: 'e?ation', sort: 'probability' }, /: \d+\. AEILNOT: dgr ELATION s/],
  [
    'solve_wordle',
    { guesses: [{ word: 'crane', colours: 'bygbb' }] },
    /^The first 20 of \d+ possible answers: ALARM, .*\n.*:(\n[A-Z]{5} 2\.\d\d){3}$/,
  ],
  [
    'find_grid_words',
    { grid: ['tea', 's[qu]i'], minLength: 6 },
    /\nQUIETS 2\.2 2\.3 1\.2 1\.1 2\.1/,
  ],
  ['daily_puzzle', { kind: 'word', date: '2027-01-01' }, /^2027-01-01: TIGER$/],
  ['daily_puzzle', { kind: 'bee', date: '2027-01-01' }, /: ABEIMNT, centre B\nAnswers: ABATE, /],
  ['define_word', { word: 'went' }, /^WENT is valid\.\n- \(verb, a form of GO\) .*Anagrams: NEWT/s],
  ['score_words', { texts: ['Ada', 'Zoë'] }, /^Zoë: 12\nAda: 4$/],
  ['find_board_moves', { rack: 'QUARTZY', by: 'score', limit: 1 }, /\n\w+ QUARTZY for 126$/],
  ['find_board_moves', { cgp: CAT }, /^Best first:(\n\w+ [A-Z]{7,} for \d+, equity [\d.]+){5}$/],
  ['check_board_play', { cgp: CAT, at: '8H', word: 'CATN' }, /is not valid\..*list: CATN\.$/s],
  ['simulate_board', { cgp: CAT, limit: 2 }, /^(\w+ \w+ for \d+: wins [\d.]+% ± [\d.]+%\n?){2}$/],
  [
    'solve_pre_endgame',
    { cgp: ONE_IN_THE_BAG, limit: 1 },
    /^\w+ \w+ for \d+: wins (exactly|about) [\d.]+%\nThe first is (not )?proved best\.$/,
  ],
  ['solve_endgame', { cgp: ENDGAME }, /with the sides in turn: .*lead changes by [-+]?\d+\.$/s],
  [
    'advise_yahtzee',
    { dice: [2, 3, 4, 5, 5], rollsLeft: 2 },
    /^Best first:\nkeep 2 3 4 5 and roll/,
  ],
  [
    'score_yahtzee',
    { dice: [2, 2, 3, 3, 3], card: { fullHouse: 25 } },
    /threeOfAKind 13.*has 25:/s,
  ],
  ['advise_word_drop', { grid: ['_word__'], hand: 'S' }, /\nS in column \d for \d+ \(.*WORDS?/],
];
