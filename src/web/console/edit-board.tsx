import { ActionOutcome, useAction } from './action.tsx';
import { useConfirm } from './confirm.tsx';
import { useConsole } from './context.ts';
import { asId, changesOf } from './draft.ts';
import type { OwnBoard } from './operator.ts';
import { SettingsFields, useDraft } from './settings-fields.tsx';

export function EditBoard({ board }: { board: OwnBoard }) {
  const { boards } = useConsole();
  const form = useDraft(board);
  const action = useAction();
  const { ask, dialog } = useConfirm();

  async function save() {
    const changes = changesOf(board, form.draft);
    const isChanged = Object.keys(changes).length > 0;
    if (isChanged) await boards.edit(board.id, changes);
    form.markSaved();
    return isChanged ? 'Saved.' : 'Nothing has changed.';
  }

  function submit(event: Event) {
    event.preventDefault();
    const app = asId(form.draft.app);
    if (!app || board.app !== null) return action.run(save);
    const key =
      boards.idsInApp(app).length > 0
        ? 'The board takes that app’s key, and its own stops working at once.'
        : 'No board here is in that app yet, so this board’s key becomes the app’s.';
    ask({
      title: `Put ${board.id} in the app ${app}?`,
      warning: `${key} A board cannot leave its app.`,
      label: 'Join and save',
      onYes: () => action.run(save),
    });
  }

  return (
    <form class="stack" onSubmit={submit}>
      <SettingsFields {...form} />
      <div class="stack form-end">
        <ActionOutcome of={form.isTouched ? { ...action, done: undefined } : action} />
        <button type="submit" class="primary">
          Save
        </button>
      </div>
      {dialog}
    </form>
  );
}
