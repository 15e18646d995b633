import { useLayoutEffect } from 'preact/hooks';

/**
 * Calls `onKey` for each key pressed without Ctrl, Alt or Meta; it returns whether it handled the
 * key. Keys pressed in a dialog or in the site's header and footer are ignored.
 */
export function useKeys(onKey: (key: string) => boolean): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if ((event.target as Element).closest('dialog, header, footer')) return;
      if (onKey(event.key.toUpperCase())) event.preventDefault();
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
