import { counted } from '../../engines/common/index.ts';
import { ActionOutcome, useAction } from './action.tsx';
import { useConfirm } from './confirm.tsx';
import { useConsole } from './context.ts';
import type { OwnBoard } from './operator.ts';

/** What cannot be undone: a new key, a reset and deletion. */
export function Upkeep({ board, onReset }: { board: OwnBoard; onReset(): void }) {
  const { operator, boards, open } = useConsole();
  const action = useAction();
  const { ask, dialog } = useConfirm();
  const { id, app, total, source } = board;
  const sharers = boards.idsInApp(app).filter((other) => other !== id);
  const scores = `Every score is lost, in every period, past ones too. The board lists ${counted(total, 'player')}.`;

  const steps = [
    {
      label: 'Replace the key',
      title: `Replace the key of ${id}?`,
      warning: `The old key stops working at once${sharers.length > 0 ? `, here and on ${sharers.join(', ')}` : ''}. The new one is shown once.`,
      work: () => boards.replaceKey(board),
    },
    {
      label: 'Reset the board',
      title: `Reset ${id}?`,
      warning: `${scores} Its settings, key and bans stay. This cannot be undone.`,
      async work() {
        await operator.reset(id);
        onReset();
        return 'The board is empty.';
      },
    },
    {
      label: 'Delete the board',
      title: `Delete ${id}?`,
      warning: `${scores} Its settings${sharers.length > 0 ? '' : ', key'} and bans go too. This cannot be undone.`,
      async work() {
        await boards.delete(board);
        open({});
      },
    },
  ];

  return (
    <section class="stack upkeep">
      <h3>Key, reset and deletion</h3>
      <p class="hint">
        On this board the key {source === 'reported' ? 'sends scores,' : 'only'} removes, bans and
        exports.
      </p>
      <div class="row">
        {steps.map(({ work, ...question }) => (
          <button
            key={question.label}
            type="button"
            class="danger"
            onClick={() => action.isBusy || ask({ ...question, onYes: () => action.run(work) })}
          >
            {question.label}
          </button>
        ))}
      </div>
      <ActionOutcome of={action} />
      {dialog}
    </section>
  );
}
