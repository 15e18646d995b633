import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadLexicon } from '../../../src/library/index.workerd.ts';
import type { Consumer } from './consumer.ts';

export function workerSuite(consumer: Consumer) {
  test('the example answers on workerd, with no compatibility flag', async () => {
    // With these, wrangler needs no network.
    vi.stubEnv('WRANGLER_SEND_METRICS', 'false').stubEnv('CLOUDFLARE_CF_FETCH_ENABLED', 'false');
    const { createTestHarness } = await import('wrangler');
    const configPath = join(consumer.example('worker'), 'wrangler.toml');
    const server = createTestHarness({ workers: [{ configPath }] });
    onTestFinished(() => server.close());
    await server.listen();
    const get = async (path: string) => (await server.fetch(path)).json();

    expect(await get('/words?rack=QUARTZY')).toHaveProperty('words.0.word', 'QUARTZY');
    expect(await get('/mots?rack=OISEAUX')).toHaveProperty('words.0.word', 'OISEAUX');
    expect(await get('/keep?dice=23455')).toHaveProperty('keep', [2, 3, 4, 5]);
    expect(await get('/words?rack=A1')).toEqual({ error: expect.stringMatching(/^rack: /) });
  });

  test('a lexicon that is not bundled is refused, with the way to get it', async () => {
    await expect(loadLexicon('fr')).rejects.toThrow("import 'tilewright/data/lexicon-fr.bin'");
  });
}
