import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** With these, `wrangler dev` needs no network. */
export const OFFLINE = { WRANGLER_SEND_METRICS: 'false', CLOUDFLARE_CF_FETCH_ENABLED: 'false' };

/** Runs a script to its end, passing signals on. A failure ends this process too. With `quiet`, it gives what was printed, and asks nothing. */
export async function runScript(path: string, args: string[], { quiet = false } = {}) {
  const child = spawn(process.execPath, [path, ...args], {
    stdio: quiet ? ['ignore', 'pipe', 'inherit'] : 'inherit',
    env: { ...OFFLINE, ...process.env },
  });
  const stop = (signal: NodeJS.Signals) => child.kill(signal);
  // This process may end because another script has failed.
  const stopAtExit = () => stop('SIGTERM');
  process.on('SIGINT', stop).on('SIGTERM', stop).on('exit', stopAtExit);
  const [[status], output] = await Promise.all([
    once(child, 'exit'),
    child.stdout ? text(child.stdout) : '',
  ]);
  process.off('SIGINT', stop).off('SIGTERM', stop).off('exit', stopAtExit);
  if (status === 0) return output;
  if (quiet) console.error(output);
  process.exit(status ?? 1);
}

export const wrangler = (args: string[], options?: { quiet: boolean }) =>
  runScript('node_modules/wrangler/bin/wrangler.js', args, options);
