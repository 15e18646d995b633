import { del, get } from 'idb-keyval';
import { useEffect, useRef } from 'preact/hooks';
import { currentUrl, writeUrl } from '../../shell/tab-history.ts';
import { useFileDrop } from '../../shell/use-file-drop.ts';
import { SHARE_PATH, SHARED_KEY, SHARED_PARAMETER } from './shared-picture.ts';

/** Takes a picture that is pasted, dropped or shared. A share that did not arrive gives no picture. */
export function usePictures(onPicture: (file?: Blob) => void): void {
  const take = useRef(onPicture);
  take.current = onPicture;
  useFileDrop(([file]) => take.current(file));

  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      const { files = [], types = [] } = event.clipboardData ?? {};
      const picture = [...files].find(({ type }) => type.startsWith('image/'));
      // A spreadsheet copies a picture of its cells along with their text.
      const isText = types.includes('text/plain') && types.includes('text/html');
      if (!picture || isText) return;
      event.preventDefault();
      take.current(picture);
    }
    addEventListener('paste', onPaste);
    navigator.serviceWorker?.register(`${SHARE_PATH}service-worker.js`).catch(() => {});

    const url = currentUrl();
    if (url.searchParams.has(SHARED_PARAMETER)) {
      url.searchParams.delete(SHARED_PARAMETER);
      writeUrl(url, false);
      takeShared().then(take.current, () => take.current());
    }
    return () => removeEventListener('paste', onPaste);
  }, []);
}

async function takeShared(): Promise<Blob | undefined> {
  const shared: unknown = await get(SHARED_KEY);
  await del(SHARED_KEY);
  return shared instanceof Blob ? shared : undefined;
}
