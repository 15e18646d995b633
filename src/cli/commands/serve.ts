import { assertInteger, InputError } from '../../engines/common/index.ts';
import type { ServeOptions } from '../../server/node/serve.ts';
import { fileError, nameOf } from '../files.ts';
import * as option from '../options.ts';
import { refusal } from '../reasons.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const LAST_PORT = 65_535;

async function verifiersIn(file: string) {
  const { loadVerifiers } = await import('../../server/node/verifiers.ts');
  return loadVerifiers(file).catch((error) => {
    if (error?.syscall === 'access') throw fileError(file, error);
    throw refusal(nameOf(file), 'cannot_serve', { cause: `${error?.message ?? error}` });
  });
}

export const serve = option
  .command('serve', 'run the API, the site and the widget, with SQLite in a folder', [
    'serve',
    'serve --port 3000 --data /var/lib/tilewright --host 0.0.0.0',
  ])
  .option('-p, --port <number>', 'the port, or 0 for any that is free', option.wholeNumber, 8787)
  .option('--data <folder>', 'where to keep the database', 'tilewright-data')
  .option(
    '--host <address>',
    'the address to listen on; 0.0.0.0 lets other machines in',
    '127.0.0.1',
  )
  .option('--trust-proxy', "take each sender's address from X-Forwarded-For")
  .option('--verifiers <file>', 'a module with a function for each board whose runs it replays')
  .addHelpText(
    'after',
    '\nIt reads OPERATOR_SECRET, RATE_LIMIT, PLAYER_WRITES_A_DAY and KEY_WRITES_A_DAY from the environment.',
  )
  .action(async (flags: Omit<ServeOptions, 'verifiers'> & { verifiers?: string }) => {
    assertInteger('port', flags.port, 0, LAST_PORT);
    // Node would take an empty host to mean every address.
    if (flags.host.trim() === '') throw refusal('host', 'missing', { wanted: 'an address' });
    if (flags.data === '') throw refusal('data', 'missing', { wanted: 'a folder' });
    const signalled = new Promise((resolve) => {
      for (const signal of SIGNALS) process.on(signal, resolve);
    });
    // The server is large, so no other command loads it.
    const { serve } = await import('../../server/node/serve.ts');
    const verifiers = flags.verifiers === undefined ? {} : await verifiersIn(flags.verifiers);
    const stop = await serve({ ...flags, verifiers }, process.env).catch((error) => {
      if (error instanceof InputError) throw error;
      if (error.code === 'EADDRINUSE') throw refusal('port', 'port_in_use', { port: flags.port });
      const isNetwork = ['listen', 'getaddrinfo'].includes(error.syscall);
      throw refusal(isNetwork ? 'host' : flags.data, 'cannot_serve', { cause: error.message });
    });
    await signalled;
    await stop();
    // A thread may still be solving a table that nobody now waits for.
    process.stdout.write('', () => process.exit());
  });
