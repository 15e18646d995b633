import { access } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { checkVerifiers, type Verifiers } from '../leaderboards/verifiers.ts';

/** A module's default export or, if it has none, its named exports. */
export async function loadVerifiers(file: string): Promise<Verifiers> {
  await access(file);
  const module = await import(pathToFileURL(file).href);
  const verifiers = module.default ?? { ...module };
  checkVerifiers(verifiers);
  if (Object.keys(verifiers).length === 0) throw new Error('It exports no verifier.');
  return verifiers;
}
