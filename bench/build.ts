import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** Brings one target of the build up to date. If it fails, it has said why, and nothing can be measured. */
export function build(target: 'gate' | 'data' | 'site' | 'package' | 'dashboard'): void {
  const script = join(import.meta.dirname, '../scripts/build.ts');
  if (spawnSync(process.execPath, [script, target], { stdio: 'inherit' }).status !== 0)
    process.exit(2);
}
