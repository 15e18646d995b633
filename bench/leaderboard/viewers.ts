/** What a crowd watching one board costs in rows, and what games cost. D1 runs in workerd, on loopback. */
import pMap from 'p-map';
import { max, mean, median } from 'simple-statistics';
import { print, progress, table } from 'tilewright-gate/terminal';
import { grouped } from '../../src/engines/common/text.ts';
import { addCrowd } from './crowd.ts';
import { openDatabase } from './database.ts';
import { hostOn, OPERATOR } from './host.ts';

const AT_ONCE = 16;
const ENTRIES = 20_000;
/** While the board changes, a score arrives after every so many requests. */
const REQUESTS_A_SCORE = 100;
const NEW_PLAYERS = 2_000;
const PAGE = '/v1/leaderboards/distinct?limit=10';

export async function viewers({ viewers: count }: { viewers: number }): Promise<void> {
  const local = await openDatabase();
  try {
    await local.migrate();
    const call = hostOn(local);
    const {
      body: { key },
    } = await call('POST', '/v1/leaderboards', {
      token: OPERATOR,
      body: { id: 'distinct', title: 'Crowd' },
    });
    await addCrowd(local, 0, ENTRIES);
    const report = (player: number, fields = {}) =>
      call('POST', '/v1/leaderboards/distinct/scores', {
        token: key,
        body: { player, name: 'Ada', score: 1000 * player, ...fields },
      });

    const tags = new Array<string | null>(count).fill(null);
    const everyoneAsks = (isChanging: boolean) => () =>
      pMap(
        tags.keys(),
        async (viewer) => {
          progress(`viewer ${viewer}`);
          if (isChanging && viewer % REQUESTS_A_SCORE === 0) await report(viewer);
          const { status, tag } = await call('GET', PAGE, { tag: tags[viewer] });
          if (status !== 200 && status !== 304) throw new Error(`${PAGE} answered ${status}`);
          tags[viewer] = tag;
        },
        { concurrency: AT_ONCE },
      );

    const {
      body: { token },
    } = await call('POST', '/v1/players', { body: { name: 'Ada' } });
    const playYahtzee = async () => {
      let { body: game } = await call('POST', '/v1/games', { token, body: { game: 'yahtzee' } });
      while (!game.finished) {
        const move =
          game.state.rollsLeft > 0
            ? { keep: [] }
            : { category: Object.keys(game.state.options)[0] };
        ({ body: game } = await call('POST', `/v1/games/${game.id}/moves`, {
          token,
          body: { version: game.version, move },
        }));
      }
    };

    const rows: string[][] = [];
    for (const [name, work] of Object.entries({
      [`${grouped(count)} viewers arrive`]: everyoneAsks(false),
      'They ask again, with no change': everyoneAsks(false),
      [`They ask again, among ${grouped(Math.ceil(count / REQUESTS_A_SCORE))} new scores`]:
        everyoneAsks(true),
      "A new player's score is reported": () => report(count + 1),
      'The same, with an id and a score of 15 digits': () =>
        report(count + 2, { id: 'match', score: 123_456_789_012_345 }),
      'They better it': () => report(count + 2, { score: 223_456_789_012_345 }),
      'A Yahtzee game with every reroll, and a new best': playYahtzee,
    })) {
      const { read, written } = await local.costOf(work);
      rows.push([name, grouped(read), grouped(written)]);
    }
    print(table(['', '>Rows read', '>Rows written'], rows));

    // Now and then a score costs more, as it splits a band or is a period's 101st.
    const firstScores: number[] = [];
    for (let player = 0; player < NEW_PLAYERS; player++) {
      firstScores.push((await local.costOf(() => report(count + 10 + player))).written);
    }
    const [usual, average, most] = [median, mean, max].map((summary) => summary(firstScores));
    print(
      `The first scores of ${grouped(NEW_PLAYERS)} more players wrote ${average.toFixed(2)} rows on average: a median of ${usual}, and at most ${most}.`,
    );
  } finally {
    await local.close();
  }
}
