import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import {
  makeCgp,
  newGame,
  parseCgp,
  parseGcg,
  rankMoves,
  reviewGcg,
  simulate,
  solveEndgame,
  summariseReviews,
} from '../../src/library/crossword.ts';
import { loadLexicon } from '../../src/library/index.ts';
import { CGP, ENDGAME, GCG, ONE_IN_THE_BAG } from '../engines/crossword/fixtures.ts';
import { runCli } from '../support/cli.ts';

const cwd = mkdtempSync(join(tmpdir(), 'tilewright-strategy-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const save = (name, content) => writeFileSync(join(cwd, name), content);
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const run = (line, stdin?) => runCli(['board', ...line.split(' ')], { cwd, stdin });
const json = async (line) => JSON.parse((await run(`${line} --json`)).stdout);

const english = await loadLexicon('en');
const game = newGame(english, { seed: 4 });
const positions = [];
for (; !game.over; game.play(game.bestMove())) positions.push(game.position);

save('position.cgp', CGP);
save('end.cgp', ENDGAME);
save('late.cgp', ONE_IN_THE_BAG);
save('short.gcg', GCG);
save('whole.gcg', game.toGcg());
save('live.gcg', game.toGcg().split('\n').slice(0, 7).join('\n'));
save('broken.gcg', GCG.replace('E7', 'A1'));

describe.concurrent('the board weighs moves', () => {
  test.each([
    [
      'analyse position.cgp UUVVWWQ -n 2',
      /Unseen \(83\): AAAAAA BB .*\n\nMove +Score +Leave +Equity\n/,
    ],
    [
      `endgame whole.gcg --turn ${positions.length}`,
      /The mover gains \d+, and (wins|loses) by \d+.\nProved best/,
    ],
    [
      'move position.cgp --level Beginner --seed 1',
      /Move +Score +Leave +Equity\n\w+ [A-Z]+ +1?\d /,
    ],
    [
      'show whole.gcg --turn 3',
      new RegExp(
        `Rack [A-Z?]{7}, score \\d+ to \\d+\\n.*\\n${makeCgp(positions[2]).replace('?', '\\?')}`,
      ),
    ],
    ['review short.gcg', /Total +Win % +Lost % +Equity lost +Better +Note\n.* missed bingo \w+\n/],
    ['review short.gcg --csv --rollouts 0', /file,turn,player,.*\r\nshort.gcg,1,Ada King,early,/],
    [
      'infer whole.gcg --turn 3 --samples 300',
      /^They kept \d tiles?\.\n\nTile +Kept % +At random\n/,
    ],
    [
      'pre-endgame late.cgp --nodes 20000 -i pass',
      /\npass +0 .*\n\n\w+ \w+ (probably )?wins if the bag has \w/,
    ],
    ['endgame end.cgp -n 2 -i pass', /Gain +Proved +Then\n(.* yes .*\n){2}pass /],
  ])('board %s', async (line, pattern) => {
    expect(await run(line)).toEqual({
      status: 0,
      stdout: expect.stringMatching(pattern),
      stderr: '',
    });
  });

  test('at any turn of a record', async () => {
    expect(await json('analyse whole.gcg --turn 9')).toEqual(rankMoves(english, positions[8]));
  });

  test('in a game that goes on, the last turn is the one still to be made', async () => {
    const { racks } = positions[4];
    expect(await json(`analyse live.gcg ${racks[0]} --turn last`)).toEqual(
      rankMoves(english, positions[4]),
    );
  });

  test.each([1, 3])('a simulation on %i threads is that of the library', async (threads) => {
    expect(
      await json(`simulate position.cgp --rollouts 1500 -n 3 --seed 7 --threads ${threads}`),
    ).toEqual(simulate(english, parseCgp(CGP), { rollouts: 1500, limit: 3, seed: 7 }));
  });

  test('moves and clues are read as a player types them', async () => {
    const flags = [
      '--last-move',
      '7i aufs',
      '--other-rack',
      'q z',
      '-i',
      'l7 shot',
      '-i',
      '-ooo',
      '--plies',
      '1',
    ];
    const { stdout } = await runCli(
      ['board', 'simulate', 'position.cgp', '--rollouts', '100', '--seed', '1', '--json', ...flags],
      { cwd },
    );
    const told = {
      ...parseCgp(CGP),
      racks: ['OOOTMIL', 'QZ'],
      lastMove: { at: '7I', word: 'AUFS' },
    };
    const include = [{ at: 'L7', word: 'SHOT' }, { exchange: 'OOO' }];
    expect(JSON.parse(stdout)).toEqual(
      simulate(english, told, { rollouts: 100, plies: 1, seed: 1, include }),
    );
  });

  test('an endgame goes on from its file, and replaces no other', async () => {
    const first = await json('endgame end.cgp -n 5 --nodes 100 --resume search.json');
    expect(first.complete).toBe(false);
    const resume = JSON.parse(read('search.json'));
    const { checkpoint, ...next } = solveEndgame(english, parseCgp(ENDGAME), { limit: 5, resume });
    expect(await json('endgame end.cgp -n 5 --resume search.json')).toEqual(next);
    save('other.json', '{"version":1}');
    expect((await run('endgame end.cgp --resume other.json')).stderr).toContain(
      'not from a search',
    );
    expect(read('other.json')).toBe('{"version":1}');
  });

  test('many games are reviewed at once, and a broken one stops no other', async () => {
    const { status, stdout, stderr } = await run(
      'review whole.gcg broken.gcg none.gcg short.gcg --json --rollouts 20',
    );
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual(
      ['whole.gcg', 'short.gcg'].map((file) => ({
        file,
        ...reviewGcg(english, parseGcg(read(file)), { rollouts: 20 }),
      })),
    );
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/none.gcg: no such.*\n.*broken.gcg: line 5.*\n.*2 of 4 files/),
    ]);
    expect(
      (await run('review whole.gcg short.gcg --rollouts 0 --alias Ada=player1,ada')).stdout,
    ).toMatch(/Games +Won .*\nAda +2 +\d/);
  });

  test("each player's figures are given as JSON too", async () => {
    const files = ['whole.gcg', 'short.gcg'];
    const line = `review ${files.join(' ')} --rollouts 0 --alias Ada=player1,ada --json --by`;
    const reviews = files.map((file) => reviewGcg(english, parseGcg(read(file)), { rollouts: 0 }));
    const careers = summariseReviews(reviews, { aliases: { Ada: ['player1', 'ada'] } });
    expect((await run(`${line} player`)).stdout).toBe(
      careers.map((career) => `${JSON.stringify(career)}\n`).join(''),
    );
    expect((await run(`${line} turn`)).stderr).toContain('can only be player');
  });

  test('a fit is the same on any number of threads, and its model is used', async () => {
    await Promise.all(
      [1, 2].map((threads) => run(`fit ${threads}.json --games 100 --threads ${threads}`)),
    );
    expect(read('1.json')).toBe(read('2.json'));
    const ranking = await json('analyse position.cgp --model 1.json');
    expect(ranking).toEqual(
      rankMoves(english, parseCgp(CGP), { model: JSON.parse(read('1.json')) }),
    );
    expect(ranking).not.toEqual(rankMoves(english, parseCgp(CGP)));
  }, 120_000);

  test.each([
    ['analyse whole.gcg', '--turn picks a position'],
    ['analyse whole.gcg --turn 99', 'turn: must be a whole number from 1 to'],
    ['analyse position.cgp --model position.cgp', 'position.cgp: expected JSON'],
    ['endgame whole.gcg A --turn 3', 'it lacks 6 tiles'],
    ['play --gcg whole.gcg', 'it exists'],
    ['fit no/out.json', 'no such file'],
    ['endgame position.cgp', 'the bag still has'],
    ['pre-endgame position.cgp', 'it is no pre-endgame'],
    ['infer position.cgp', "the opponent's last move"],
    ['simulate position.cgp --last-move soon', '"soon" is no move'],
    ['simulate position.cgp --threads 0', 'threads: must be'],
    ['move position.cgp --level best', 'level: "best" is not one of'],
    ['fit whole.gcg', 'is not a file of leave values'],
    ['fit out.json --games 1', 'games: must be'],
  ])('board %s is refused', async (line, message) => {
    expect(await run(line)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test('a whole game is played in the terminal, with slips, a hint and an undo', async () => {
    const twin = newGame(english, { seed: 6 });
    const lines = ['8H QQ', 'nonsense', 'undo', 'hint', 'unseen', 'pass', 'undo'];
    while (!twin.over) {
      const move = twin.bestMove(twin.toMove === 1 ? { level: 'club' } : {});
      if (twin.toMove === 0)
        lines.push(
          move.at
            ? `${move.at.toLowerCase()} ${move.word}`
            : move.pass
              ? 'pass'
              : `exchange ${move.exchange}`,
        );
      twin.play(move);
    }
    const { status, stdout } = await run(
      'play -o club --seed 6 --gcg played.gcg',
      lines.join('\n'),
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /too few Q tiles.*is no move.*no move to take back.*Equity.*Unseen \(93\)/s,
    );
    expect(stdout).toContain(`won, ${Math.max(...twin.scores)} to ${Math.min(...twin.scores)}.`);
    expect(read('played.gcg')).toBe(twin.toGcg({ players: ['You', 'Computer (club)'] }));
  });
});
