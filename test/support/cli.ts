import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export const CLI = join(import.meta.dirname, '../../dist/cli/main.js');

export interface CliOptions {
  /** Without it, standard input is empty. */
  stdin?: string | Uint8Array;
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
}

// Whoever runs the tests may have chosen a default word list.
process.env.XDG_CONFIG_HOME = join(import.meta.dirname, '../../.cache/no-configuration');

/** Runs the built `tilewright` to its end. */
export async function runCli(args: string[], { stdin, cwd, env }: CliOptions = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } });
  // A command that refuses its input need not read the rest of it.
  child.stdin.on('error', () => {}).end(stdin);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: status as number | null, stdout, stderr };
}
