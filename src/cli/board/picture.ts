/** A screenshot, from its file's bytes. */
import { filetypemime } from 'magic-bytes.js';
import { InputError } from '../../engines/common/index.ts';
import type { BoardReading } from '../../engines/screenshot/index.ts';
import { LEXICONS, type LexiconName } from '../../library/catalog.ts';
import { loadLexicon } from '../../library/index.ts';
import { nameOf } from '../files.ts';
import { refusal } from './reasons.ts';

/** Not every kind of image, as the first letters of a board could pass for a BMP's. */
const PICTURE_TYPE = /^image\/(png|jpeg|webp|gif|hei[cf]|avif)$/;

export const isPicture = (bytes: Uint8Array): boolean =>
  filetypemime(bytes).some((type) => PICTURE_TYPE.test(type));

const builtInLexicon = async (language: string) =>
  Object.hasOwn(LEXICONS, language) ? loadLexicon(language as LexiconName) : undefined;

export async function readPicture(file: string, bytes: Buffer): Promise<BoardReading> {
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
    );
  } catch (error) {
    // The file's name takes the place of "picture".
    throw error instanceof InputError
      ? InputError.from({ ...error.toFault(), field: nameOf(file) })
      : error;
  }
}

/** What a person should check in a reading, in sentences. */
export function checksOf({ doubts, warnings = [] }: BoardReading): string[] {
  const named = (mark: string) => mark || 'no tile';
  const checks = doubts.map(({ at, choices: [read, other], premium }) => {
    const place = typeof at === 'number' ? `tile ${at} of the rack` : at;
    if (premium !== undefined) return `Check ${place} in the picture: its premium is unclear.`;
    return `Check ${place} in the picture: it was read as ${named(read)}, and may be ${named(other)}.`;
  });
  return [...checks, ...warnings];
}
