import { ActionOutcome, useAction } from './action.tsx';
import { useConsole } from './context.ts';

/** The browser needs the file's address for a while after the click. */
const KEPT_MS = 60_000;

/** A plain link could not carry the secret, so the file is fetched and then handed over. */
export function ExportButton({ board, period }: { board: string; period: string }) {
  const { operator } = useConsole();
  const action = useAction();

  async function download() {
    const file = await operator.exportCsv(board, period);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    return `The whole period is in ${file.name}.`;
  }

  return (
    <>
      <button type="button" onClick={(event) => event.detail > 1 || action.run(download)}>
        Export CSV
      </button>
      <ActionOutcome of={action} />
    </>
  );
}
