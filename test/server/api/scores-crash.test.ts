import { expect, onTestFinished, test } from 'vitest';
import { startKillableHost } from '../../support/hosts.ts';
import { caller } from '../play/play.ts';

const OPERATOR_SECRET = 'a-secret';
const [PLAYERS, REPORTS] = [10, 10];

test('sums that race, with every report sent twice, survive the server being killed', async () => {
  const server = await startKillableHost({ vars: { RATE_LIMIT: 'off', OPERATOR_SECRET } });
  onTestFinished(server.stop);
  const call = caller(server.url);
  const board = { id: 'coins', title: 'Coins', scoring: 'sum' };
  const { key } = (await call('POST', '/v1/leaderboards', { token: OPERATOR_SECRET, body: board }))
    .body;

  let restarted: Promise<void> | undefined;
  let [answered, cutOff] = [0, 0];
  async function insist(body) {
    const send = () => call('POST', '/v1/leaderboards/coins/scores', { token: key, body });
    const answer = await send().catch(() => undefined);
    if (answer?.status !== 200) {
      cutOff++;
      await restarted;
      expect((await send()).status).toBe(200);
    }
    if (++answered === PLAYERS * REPORTS) restarted = server.restart();
  }
  await Promise.all(
    Array.from({ length: 2 * PLAYERS }, async (_, sender) => {
      const player = 1 + (sender % PLAYERS);
      for (let id = 0; id < REPORTS; id++) await insist({ player, id, score: player * 2 ** id });
    }),
  );
  expect(cutOff).toBeGreaterThan(0);

  const { entries } = (await call('GET', '/v1/leaderboards/coins')).body;
  expect(entries.map(({ rank, score }) => [rank, score])).toEqual(
    Array.from({ length: PLAYERS }, (_, i) => [i + 1, (PLAYERS - i) * (2 ** REPORTS - 1)]),
  );
}, 360_000);
