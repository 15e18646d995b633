import { ActionOutcome, useAction } from './action.tsx';
import { useConsole } from './context.ts';
import { asId, BLANK_BOARD, changesOf } from './draft.ts';
import { Heading } from './heading.tsx';
import { LABELS } from './labels.ts';
import { SettingsFields, useDraft } from './settings-fields.tsx';

export function NewBoard() {
  const { boards, open } = useConsole();
  const form = useDraft(BLANK_BOARD);
  const action = useAction();

  async function create() {
    const { draft } = form;
    const missing = (['title', 'id'] as const).find((name) => !draft[name].trim());
    if (missing) throw new Error(`${LABELS[missing]}: a board needs one`);
    const id = asId(draft.id);
    const source = draft.writers === 'key' ? 'reported' : 'players';
    await boards.create({ ...BLANK_BOARD, ...changesOf(BLANK_BOARD, draft), id, source });
    form.markSaved();
    open({ board: id, view: 'snippet' });
  }

  return (
    <form class="stack" onSubmit={action.submit(create)}>
      <Heading text="New board" />
      <SettingsFields {...form} />
      <div class="stack form-end">
        <ActionOutcome of={action} />
        <button type="submit" class="primary">
          Make the board
        </button>
      </div>
    </form>
  );
}
