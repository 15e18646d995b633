import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Screenshot } from './use-screenshot.ts';

export function ScreenshotButton({ screenshot }: { screenshot: Screenshot }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <small class="screenshot-hint muted">
        You can paste or drop a picture too.
        <br />
        It stays on this device.
      </small>
      <button type="button" class="screenshot-button" onClick={() => picker.current?.click()}>
        Open a screenshot
      </button>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          // The same file may be chosen again.
          input.value = '';
          if (file) screenshot.read(file);
        }}
      />
    </>
  );
}

/** That a picture is being read, or why it could not be. */
export function ScreenshotStatus({ screenshot }: { screenshot: Screenshot }) {
  const { isReading, fault, dismissFault } = screenshot;
  const notice = useRef<HTMLDivElement>(null);
  // A picture may be pasted or dropped far down the page.
  useLayoutEffect(() => {
    notice.current?.scrollIntoView({ block: 'nearest' });
  }, [isReading, fault]);
  if (fault) {
    return (
      <div ref={notice} class="notice bad">
        <p role="alert">{fault}</p>
        <button type="button" onClick={dismissFault}>
          Dismiss
        </button>
      </div>
    );
  }
  return isReading ? (
    <div ref={notice} class="notice" role="status">
      Reading the picture on this device…
    </div>
  ) : null;
}
