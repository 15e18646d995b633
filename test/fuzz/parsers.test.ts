import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expandHunspell } from '../../src/cli/hunspell.ts';
import { parseCard, parseMove, parseOpponent, parseRoll } from '../../src/cli/yahtzee/entry.ts';
import { makeSavedGame, parseSavedGame } from '../../src/cli/yahtzee/saved-game.ts';
import { parsePlayers, Session } from '../../src/cli/yahtzee/session.ts';
import { type Format, pack, unpack } from '../../src/engines/common/container.ts';
import { pick, type Random } from '../../src/engines/common/random.ts';
import { refusal } from '../../src/engines/common/reasons.ts';
import { rankMoves } from '../../src/engines/crossword/analysis/rank-moves.ts';
import { parsePlace } from '../../src/engines/crossword/board/place.ts';
import { checkPlay } from '../../src/engines/crossword/board/play.ts';
import { generalModel } from '../../src/engines/crossword/equity/models.ts';
import { makeCgp, parseCgp } from '../../src/engines/crossword/formats/cgp.ts';
import { makeBoard, parseBoard } from '../../src/engines/crossword/formats/drawing.ts';
import { parseGcg } from '../../src/engines/crossword/formats/gcg.ts';
import { parseLayout } from '../../src/engines/crossword/formats/layout-file.ts';
import { recordedPosition, replayGcg } from '../../src/engines/crossword/formats/replay-gcg.ts';
import { parseTypedMove } from '../../src/engines/crossword/formats/typed-play.ts';
import { findMoves } from '../../src/engines/crossword/moves/find-moves.ts';
import { parseAliases } from '../../src/engines/crossword/review/careers.ts';
import { reviewGcg } from '../../src/engines/crossword/review/review.ts';
import { STANDARD_LAYOUT } from '../../src/engines/crossword/rules/layout.ts';
import { inferRack } from '../../src/engines/crossword/simulation/infer-rack.ts';
import { dailyPuzzle } from '../../src/engines/daily/puzzle.ts';
import { makeMoveList, parseMoveList } from '../../src/engines/drop/game.ts';
import { greedyMove } from '../../src/engines/drop/greedy.ts';
import { parseGrid } from '../../src/engines/drop/grid.ts';
import { handCounts } from '../../src/engines/drop/letters.ts';
import { findGridWords } from '../../src/engines/letter-grid/find-words.ts';
import { COMPACT_FORMAT } from '../../src/engines/lexicon/compact-file.ts';
import { openLexicon, serializeLexicon } from '../../src/engines/lexicon/file.ts';
import { INDEXED_FORMAT } from '../../src/engines/lexicon/indexed-file.ts';
import { compileLexicon } from '../../src/engines/lexicon/lexicon.ts';
import { scoreText } from '../../src/engines/tiles/score.ts';
import { timesTable } from '../../src/engines/times-table/times-table.ts';
import { readWordList } from '../../src/engines/word-list/word-list.ts';
import { solveWordle } from '../../src/engines/wordle/solve.ts';
import { bestPlay } from '../../src/engines/words/best-play.ts';
import { checkWord } from '../../src/engines/words/check-word.ts';
import { describeWord } from '../../src/engines/words/describe-word.ts';
import { judge } from '../../src/engines/words/judge.ts';
import { matchWords } from '../../src/engines/words/match-words.ts';
import { MEANINGS_FORMAT, openMeanings } from '../../src/engines/words/meanings.ts';
import { readMultipliers } from '../../src/engines/words/row.ts';
import { searchWords } from '../../src/engines/words/search-words.ts';
import { scoreDice } from '../../src/engines/yahtzee/card.ts';
import { readDice } from '../../src/engines/yahtzee/dice.ts';
import { scoresOf } from '../../src/engines/yahtzee/game.ts';
import { parseCategory } from '../../src/engines/yahtzee/rules.ts';
import {
  openStrategy,
  STRATEGY_FORMAT,
  Strategy,
  serializeStrategy,
} from '../../src/engines/yahtzee/strategy.ts';
import { variantOf } from '../../src/engines/yahtzee/variant.ts';
import { loadDaily } from '../../src/library/index.ts';
import { parseName } from '../../src/server/players/names.ts';
import { makeRecord, parseRecord } from '../../src/web/scorepad/pad/format.ts';
import { accepts, fuzz, type Share, TIMEOUT } from './fuzz.ts';
import { mutateBytes, mutateText } from './mutate.ts';

const WORDS = 'a at ate eat tea meat team mate stain satin age word words almahs aufs'.split(' ');
const english = compileLexicon(WORDS);
const spanish = compileLexicon(['chorro', 'llama', 'año', 'mar', 'ama'], { tileSet: 'es' });

const CGP = '15/15/15/15/15/15/15/7ALMAHS2/15/15/15/15/15/15/15 ARFOAUS/ 0/30 0 lex NWL20; bb 35;';
const { board } = parseCgp(CGP);
const rows = makeBoard(board);

const GCG = `#player1 ada Ada L
#player2 max Max
#lexicon CSW21
>ada: AEINRST 8D STAIN +12 12
#note a start
>max: AEGOQUZ F7 A.E +4 4
>max: AEGOQUZ -- -4 0
>ada: AEMRT?S -MR +0 12
>max: AEGOQUZ - +0 0
>ada: AET (challenge) +5 17
>max: (QZ) +40 40
`;

const session = new Session({ rules: 'official', seed: 7, players: parsePlayers('Ada, computer') });
for (const move of [{ keep: [] }, { category: 'chance' }, { category: 'ones' }] as const) {
  session.play(move);
}

const ordinary = { dice: [1, 1, 6, 6, 6] };

/** What is written back must read as the same thing. */
const stable =
  <T>(parse: (text: string) => T, make: (value: T) => string) =>
  (text: string) => {
    const written = make(parse(text));
    expect(make(parse(written))).toBe(written);
  };

/** Reads the value of a JSON file, as the CLI does. */
const fromJson = (read: (value) => unknown) => (text: string) => {
  let value: object;
  try {
    value = Object(JSON.parse(text));
  } catch {
    throw refusal('file', 'unexpected', { wanted: 'JSON' });
  }
  return read(value);
};

const TILES = {
  tiles: ['A', 'T', 'QU', 'é'].map((letter, value) => ({ letter, value, count: 9 })),
  blanks: 2,
};

const daily = await loadDaily();

/** Each parser with valid samples. Where it feeds a solver, that runs too, on what got through. */
const PARSERS: Record<string, [samples: string[], read: (text: string) => unknown]> = {
  rack: [['TEAM?', 'm, e, a, t, *', 'AEIMNSTAEGORW??'], (text) => searchWords(english, text)],
  'Spanish rack': [['[CH]O[RR]O?', '[ll] a m a ñ'], (text) => searchWords(spanish, text)],
  filters: [
    ['?EA?', 't', 'a t', '[A]._'],
    (text) =>
      ['startsWith', 'endsWith', 'contains', 'pattern'].map((name) =>
        searchWords(english, 'TEAM?', { [name]: text }),
      ),
  ],
  'guess at Wordle': [
    ['crane', 'Ñ o ñ o s'],
    (word) =>
      solveWordle(spanish, {
        guesses: [{ word, colours: 'B'.repeat(word.replace(/\s/g, '').length) }],
        effort: 1,
      }),
  ],
  "Wordle's colours": [
    ['b, y, g, b, b', '⬛🟨🟩⬜️⬛'],
    (colours) => solveWordle(english, { guesses: [{ word: 'words', colours }], effort: 1 }),
  ],
  'grid of letters': [
    ['T E A\r\nM Qu S\r\n', 'te[ch]a/mñto', 'teamteamteamteam'],
    (text) => findGridWords(spanish, text),
  ],
  'day of a puzzle': [
    ['2027-01-31', ' 2027/1/3 ', '20270131'],
    (date) => dailyPuzzle(daily, 'word', { date, app: date }),
  ],
  'pattern of a search': [
    ['?EA?', '*a*[CH]*', 'm _ r'],
    (pattern) => matchWords(spanish, { pattern }),
  ],
  'letters of a search': [
    ['EE', 't, a'],
    (text) =>
      ['include', 'exactly', 'exclude', 'only'].map((name) =>
        matchWords(english, { [name]: text }),
      ),
  ],
  'places of a search': [['2:AE,4:T', '1:m'], (notAt) => matchWords(english, { notAt })],
  'tile set': [
    [JSON.stringify(TILES, null, 1)],
    fromJson((tileSet) => searchWords(compileLexicon(['at', 'quat'], { tileSet }), '??')),
  ],
  'leave values': [
    [JSON.stringify(generalModel(english.tileSet))],
    fromJson((model) => {
      const { moves } = rankMoves(english, parseCgp(CGP), { model });
      expect(moves.map(({ equity }) => equity).every(Number.isFinite)).toBe(true);
    }),
  ],
  'word to check': [['chorro', '[LL]ama', 'Año'], (text) => checkWord(spanish, text)],
  'text to score': [["Zoë O'Neil", 'Straße'], (text) => scoreText(text)],
  multipliers: [
    ['1 1 3 1', '1,2,1000', '2; 0; 1.0'],
    (text) => bestPlay(english, 'TEAM', { wordMultipliers: readMultipliers('row', text) }),
  ],
  contest: [
    [
      '2\n2\nMEAT\nAT\nTOINEMA\n1 1 1 3\n1 2 1 1\n0\nA\n1\n1\n',
      'Title\r\n1\r\n1\r\nA\r\nA?\r\n2\r\n3',
    ],
    async (text) => {
      for await (const score of judge(text)) expect(Number.isSafeInteger(score)).toBe(true);
    },
  ],
  'word list': [
    [
      'My words\n# note\nmeat\nteam\n',
      'word,score\nAA,2\nAB,4',
      'at, ate, eat',
      'AA a rock\nAB abs',
      '4\nmeat/S\nteam/DS po:noun\nAda/M\n\t a comment\nat\n',
    ],
    async (text) => searchWords((await readWordList(text)).lexicon, 'TEAM??'),
  ],
  'times table': [['3.7', '-0.25', '+12e3'], timesTable],
  grid: [
    ['___b___\n___qu__\n_word__', '1234567\r\n. . . A . . .\r\n'],
    (text) => greedyMove(english, parseGrid(text), 'AST'),
  ],
  hand: [['AEKSTY', 'a, e; k'], handCounts],
  'move list': [
    ['Q1E4A4Z7/T4S5', 'w1 o2 r3 d4'],
    stable((text) => parseMoveList(english, text), makeMoveList),
  ],
  dice: [['14444', '[1, 2, 3, 4, 6]'], (text) => scoreDice({ dice: readDice('dice', text) })],
  box: [['fullHouse', 'three of a kind', '13'], (text) => parseCategory(text, 'official')],
  card: [
    ['ones=3, full house=25, 13=22', 'yahtzee: 50 twos: 4'],
    (text) => scoreDice({ ...ordinary, card: parseCard(text, 'official') }),
  ],
  'Yahtzee move': [
    ['keep 6 6', 'roll 1 2', 'box 3'],
    (text) => parseMove(text, ordinary.dice, 'official'),
  ],
  "opponent's card": [
    ['yahtzee=50, ones=5, bonuses=1'],
    (text) => scoreDice({ ...ordinary, ...parseOpponent(text, 'official') }),
  ],
  'real dice': [['1 2 3', '66123'], (text) => expect(parseRoll(text, [6, 6])).toHaveLength(3)],
  'Yahtzee players': [['3', 'Ada, computer; Ada'], parsePlayers],
  'saved Yahtzee game': [
    [makeSavedGame(session), readFileSync('test/cli/fixtures/yahtzee-v2.json', 'utf8')],
    stable(parseSavedGame, makeSavedGame),
  ],
  scorepad: [
    [1, 2].map((version) => readFileSync(`test/web/fixtures/scorepad-v${version}.json`, 'utf8')),
    (text) => {
      const { pad } = parseRecord(text);
      if (!pad) throw refusal('scorepad', 'unexpected', { wanted: 'a saved game' });
      expect(scoresOf(pad.state).every(Number.isSafeInteger)).toBe(true);
      expect(parseRecord(makeRecord(pad)).pad).toEqual(pad);
    },
  ],
  board: [
    [rows.join('\n'), `Title\n${rows.map((row, i) => `${i + 1} |${row}|`).join('\r\n')}`],
    (text) => findMoves(english, parseBoard(text), 'TEA'),
  ],
  layout: [
    [`# Mine\nbonus 35\n${STANDARD_LAYOUT.premiums.join('\n')}`, 'T.T\n.D.\nT.T'],
    parseLayout,
  ],
  place: [['8D', 'o 15'], (text) => parsePlace(text, 15)],
  play: [
    ['7I AUFS', '8H (ALMAHS)s', 'H7 A.E'],
    (text) => checkPlay(english, board, { at: text.slice(0, 2), word: text.slice(2) }),
  ],
  CGP: [[CGP, `Title\n${CGP.replace('MA', '[CH]a')}\n`], stable(parseCgp, makeCgp)],
  'CGP with its own squares': [
    ['5/5/1TEA1/5/5 MAT/ 0/0 0 bdn wordfeud; premiums T.d.T/.t.t./d.D.d/.q.Q./T.d.T;'],
    (text) => findMoves(english, parseCgp(makeCgp(parseCgp(text))).board, 'MAT'),
  ],
  GCG: [[GCG], (text) => reviewGcg(english, parseGcg(text), { rollouts: 2 })],
  'position at a turn': [
    [GCG],
    (text) => {
      const record = parseGcg(text);
      const { history } = replayGcg(english, record);
      return rankMoves(english, {
        ...recordedPosition(record, history, history.lastTurn),
        racks: ['TEA'],
      });
    },
  ],
  'typed move': [
    ['7I aufs 19', 'h7 F(A)', 'exchange UF', 'pass'],
    (text) => parseTypedMove(text, parseCgp(CGP)),
  ],
  'last move': [
    ['8H.ALMAHS 30', '8h (ALMAH)S', 'ex.3', 'pass'],
    (text) => inferRack(english, parseCgp(makeCgp(parseCgp(`${CGP} lm ${text};`))), { samples: 3 }),
  ],
  aliases: [['Ada King = ada, A. King\nMax=m'], (text) => parseAliases(text.split('\n'))],
  'cursor of words': [['TEAM', 'AT'], (cursor) => searchWords(english, 'TEAM?', { cursor })],
  'cursor of moves': [
    [`${findMoves(english, board, 'TEA?', { limit: 2 }).next}`],
    (cursor) => findMoves(english, board, 'TEA', { cursor }),
  ],
  "player's name": [['Zoë', 'Ada  L 😀'], parseName],
};

describe('a parser accepts a mutant or throws InputError', { timeout: TIMEOUT }, () => {
  test.for(Object.entries(PARSERS))('%s', async ([, [samples, read]]) => {
    for (const sample of samples) await read(sample);
    const mutant = (random: Random) => mutateText(pick(samples, random), random, samples);
    await fuzz([300, 35_000], mutant, accepts(read));
  });

  test('affix file', async ({ onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), 'tilewright-fuzz-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const affixFile = join(folder, 'index.aff');
    const stems = Buffer.from('3\ncat/S\ntry/SR\nmeat\n');
    const sample =
      'SET UTF-8\nFORBIDDENWORD X\nPFX R Y 1\nPFX R 0 re .\nSFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\n';
    const read = (text: string) => {
      writeFileSync(affixFile, text);
      return expandHunspell(stems, affixFile, {});
    };
    expect((await read(sample)).lexicon.has('retries')).toBe(true);
    const mutant = (random: Random) => mutateText(sample, random);
    await fuzz([100, 2_000], mutant, accepts(read));
  });

  /** Half of the mutants are sealed again, so that their checksum lets them through. */
  const container = async (
    format: Format,
    file: Uint8Array,
    share: Share,
    open: (bytes: Uint8Array) => unknown,
  ) => {
    const sections = unpack(format, file);
    const mutant = (random: Random) => {
      if (random(2)) return mutateBytes(file, random);
      const at = random(sections.length);
      const damaged = sections.with(at, mutateBytes(sections[at], random));
      return pack(format, random(8) ? damaged : damaged.slice(0, at));
    };
    await fuzz(
      share,
      mutant,
      accepts(async (bytes) => open(await bytes)),
    );
  };

  test('lexicon file', async () => {
    await container(INDEXED_FORMAT, await serializeLexicon(english), [300, 10_000], openLexicon);
  });

  test('compact lexicon file', async () => {
    const file = await serializeLexicon(english, { compact: true });
    await container(COMPACT_FORMAT, file, [300, 10_000], openLexicon);
  });

  test('meanings file', async () => {
    const file = new Uint8Array(readFileSync('test/promises/fixtures/meanings-v1.bin'));
    const verbs = compileLexicon(['go', 'went']);
    await container(MEANINGS_FORMAT, file, [300, 10_000], async (bytes) =>
      describeWord(verbs, 'went', { meanings: await openMeanings(bytes) }),
    );
  });

  test('strategy file', async () => {
    const blank = new Strategy('plain', new Float32Array(variantOf('plain').layout.size));
    await container(STRATEGY_FORMAT, await serializeStrategy(blank), [20, 300], async (bytes) =>
      expect((await openStrategy(bytes)).table).toHaveLength(blank.table.length),
    );
  });
});
