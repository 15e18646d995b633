import { useEffect, useState } from 'preact/hooks';
import { api, read } from '../shell/api.ts';
import { useRequest } from '../shell/use-request.ts';

interface Paste {
  text: string;
  /** The cell that it was pasted into. */
  place: number;
}

/** Has the server read a pasted grid, since it knows every way that people write one. */
export function usePastedRows(lexicon: string, onRead: (rows: string[], place: number) => void) {
  const [paste, setPaste] = useState<Paste>();
  const request = useRequest(
    () => paste && read(api.v1.grid.words.$post({ json: { grid: paste.text, lexicon, limit: 1 } })),
    [paste, lexicon],
  );
  useEffect(() => {
    if (!paste || !request.data) return;
    setPaste(undefined);
    onRead(request.data.grid, paste.place);
  }, [request.data]);
  return { reading: paste && request, setPaste };
}
