/** Open fonts from Fontsource, each a package named `@fontsource/FAMILY`. */
import { execFileSync } from 'node:child_process';
import { globSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

const FITTING_FAMILIES = `
  anonymous-pro archivo-black arimo azeret-mono baloo-2 barlow barlow-condensed bree-serif cabin
  chakra-petch courier-prime cousine crete-round dm-mono dosis exo-2 fira-mono fira-sans fredoka
  grandstander ibm-plex-mono ibm-plex-sans inconsolata inter jetbrains-mono josefin-sans jost
  kanit lato lexend libre-baskerville libre-franklin lilita-one lora mali manrope merriweather
  montserrat mulish news-cycle noto-sans noto-sans-mono noto-serif nunito open-sans oswald
  overpass overpass-mono oxygen-mono poppins pt-mono pt-sans pt-serif public-sans quicksand
  raleway red-hat-mono roboto roboto-condensed roboto-mono roboto-slab rokkitt rubik signika
  source-code-pro source-sans-3 spline-sans-mono tinos titillium-web ubuntu ubuntu-mono
  varela-round work-sans zilla-slab
`
  .trim()
  .split(/\s+/);

/** The network is never fitted to these. They are among the project's own packages, for the tests. */
const HELD_OUT_FAMILIES = ['bitter', 'karla', 'space-mono'];

/** The fitting's fonts are large together, so only the fitting installs them. */
const FITTING_FOLDER = '.cache/screenshots';

/** By family, each of its weights as a canvas names it. */
export type Fonts = string[][];

export function installFittingFonts(): void {
  mkdirSync(FITTING_FOLDER, { recursive: true });
  const packages = FITTING_FAMILIES.map((family) => `@fontsource/${family}@5`);
  execFileSync('npm', ['install', '--prefix', FITTING_FOLDER, '--no-audit', ...packages]);
}

export const fittingFonts = () => register(FITTING_FOLDER, FITTING_FAMILIES);
export const heldOutFonts = () => register('.', HELD_OUT_FAMILIES);

/** A font comes in two files, with letters such as Ł in the second. */
function register(folder: string, families: string[]): Fonts {
  return families.map((family) => {
    const files = join(folder, 'node_modules/@fontsource', family, 'files');
    const names = globSync(`${family}-latin-[4-8]00-normal.woff2`, { cwd: files });
    return names.sort().map((name) =>
      [name, name.replace('-latin-', '-latin-ext-')]
        .map((file) => {
          GlobalFonts.registerFromPath(join(files, file), basename(file, '.woff2'));
          return `"${basename(file, '.woff2')}"`;
        })
        .join(', '),
    );
  });
}
