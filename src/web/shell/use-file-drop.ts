import { useLayoutEffect } from 'preact/hooks';

/** Takes files that are dropped anywhere on the page, which the browser would otherwise leave for them. */
export function useFileDrop(onFiles: (files: File[]) => void) {
  useLayoutEffect(() => {
    function take(event: DragEvent) {
      // A file field, such as that for a word list, takes its own.
      const isOnField = event.target instanceof HTMLInputElement && event.target.type === 'file';
      if (isOnField || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop' && files.length > 0) onFiles(files);
    }
    const listening = new AbortController();
    addEventListener('dragover', take, { signal: listening.signal });
    addEventListener('drop', take, { signal: listening.signal });
    return () => listening.abort();
  });
}
