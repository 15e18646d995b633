/** Reads a screenshot on the visitor's own device. Only a first picture makes the page fetch this. */
import { assertWithin, LIMITS } from '../../../engines/common/index.ts';
import { assertPictureSize, readInAnyLanguage } from '../../../engines/screenshot/index.ts';
import { isInBrowser, loadList } from '../../analysis/lexicons.ts';
import { refusal } from '../../reasons.ts';
import { exposeJobs } from '../../shell/worker-errors.ts';

/** Words only help, so a picture is read without a list that cannot be fetched. */
const builtInList = async (name: string) =>
  isInBrowser(name) ? loadList({ name }).catch(() => undefined) : undefined;

const reader = {
  async read(file: Blob, expectedLanguage: string) {
    assertWithin('picture', file.size, LIMITS.pictureFile, 'bytes');
    const bitmap = await createImageBitmap(file).catch(() => {
      throw refusal('picture', 'undecodable_picture');
    });
    assertPictureSize(bitmap);
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    pen.drawImage(bitmap, 0, 0);
    const reading = await readInAnyLanguage(
      pen.getImageData(0, 0, width, height),
      builtInList,
      expectedLanguage,
    );
    return { bitmap, reading };
  },
};

export type Reader = typeof reader;

exposeJobs(reader);
