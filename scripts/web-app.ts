/** What a page needs before a phone will install it as an app. */
import { write } from './step.ts';

export async function drawIcons(svg: string, folder: string, sizes: number[]): Promise<void> {
  const { default: sharp } = await import('sharp');
  for (const size of sizes)
    await write(`${folder}/icon-${size}.png`, await sharp(svg).resize(size).png().toBuffer());
}

export async function bundleServiceWorker(
  source: string,
  folder: string,
  define = {},
): Promise<void> {
  const { build } = await import('esbuild');
  const outfile = `${folder}/service-worker.js`;
  await build({ entryPoints: [source], outfile, bundle: true, minify: true, define });
}
