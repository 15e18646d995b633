/** A screenshot, from its file's bytes. */
import { filetypemime } from 'magic-bytes.js';
import { InputError } from '../../engines/common/index.ts';
import type { PresetOption } from '../../engines/crossword/index.ts';
import type { Lexicon } from '../../engines/lexicon/index.ts';
import type { BoardReading } from '../../engines/screenshot/index.ts';
import { languageLabel, languageOfSet, tileSetFrom } from '../../engines/tiles/index.ts';
import { LEXICONS, type LexiconName } from '../../library/catalog.ts';
import { loadLexicon } from '../../library/index.ts';
import { nameOf } from '../files.ts';
import { defaultListFor, type LexiconFlags } from '../lexicon-from.ts';
import { refusal } from './reasons.ts';

/** Not every kind of image, as the first letters of a board could pass for a BMP's. */
const PICTURE_TYPE = /^image\/(png|jpeg|webp|gif|tiff|hei[cf]|avif)$/;

export const isPicture = (bytes: Uint8Array): boolean =>
  filetypemime(bytes).some((type) => PICTURE_TYPE.test(type));

export const builtInLexicon = async (language: string) =>
  Object.hasOwn(LEXICONS, language) ? loadLexicon(language as LexiconName) : undefined;

/** The language that the flags name, by their tiles or their lexicon. */
function languageChosenBy({ tileSet, lexicon }: LexiconFlags): string | undefined {
  const tiles = tileSet ?? (lexicon && LEXICONS[lexicon]?.tileSet);
  return tiles && languageOfSet(tileSetFrom({ tileSet: tiles }));
}

export async function readPicture(
  file: string,
  bytes: Buffer,
  flags: LexiconFlags = {},
): Promise<BoardReading> {
  if (!isPicture(bytes))
    throw refusal(nameOf(file), 'unexpected', { wanted: 'a PNG, JPEG or WebP picture' });
  // These two are slow to load, so they are imported on first use.
  const [{ default: sharp }, { assertPictureSize, readInAnyLanguage }] = await Promise.all([
    import('sharp'),
    import('../../engines/screenshot/index.ts'),
  ]);
  const undecodable = ({ message }: Error): never => {
    throw refusal('picture', 'undecodable_picture', { cause: message.split('\n')[0] });
  };
  try {
    const image = sharp(bytes, { autoOrient: true, limitInputPixels: false });
    assertPictureSize(await image.metadata().catch(undecodable));
    const { data, info } = await image
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true })
      .catch(undecodable);
    return await readInAnyLanguage(
      { width: info.width, height: info.height, data },
      builtInLexicon,
      languageChosenBy(flags) ?? (await defaultListFor(flags))?.language,
    );
  } catch (error) {
    // The file's name takes the place of "picture".
    throw error instanceof InputError
      ? InputError.from({ ...error.toFault(), field: nameOf(file) })
      : error;
  }
}

/** What a person should check in a reading, in sentences. Those of the rack do not apply if another was given. */
export function checksOf(
  { doubts, rackWarning, warnings = [] }: BoardReading,
  hasOtherRack = false,
): string[] {
  const named = (mark: string) => mark || 'no tile';
  const checks = doubts
    .filter(({ at }) => typeof at === 'string' || !hasOtherRack)
    .map(({ at, choices: [read, other], premium }) => {
      const place = typeof at === 'number' ? `tile ${at} of the rack` : at;
      if (premium !== undefined)
        return `Check ${place} in the picture: its premium is unclear, or it is covered.`;
      return `Check ${place} in the picture: it was read as ${named(read)}, and may be ${named(other)}.`;
    });
  return [...checks, ...(rackWarning && !hasOtherRack ? [rackWarning] : []), ...warnings];
}

/** The flags overrule a picture. These sentences say where they do. */
export function* overruled(
  { preset, language }: BoardReading,
  flags: PresetOption,
  { tileSet }: Lexicon,
) {
  if (flags.preset && flags.preset.toLowerCase() !== preset)
    yield `The picture seems to be of the preset ${preset}, and not of the one that was chosen.`;
  const chosen = languageOfSet(tileSet);
  if (chosen !== language && chosen !== 'custom')
    yield `The picture seems to be in ${languageLabel(language)}, and the word list is in ${languageLabel(chosen)}.`;
}
