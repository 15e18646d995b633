import type { ComponentChildren } from 'preact';
import { LIMITS } from '../../engines/common/index.ts';
import { Select, TextField } from '../shell/controls.tsx';
import { useConsole } from './context.ts';
import { BLANK_BOARD, DEFAULT_UNITS, type Draft, draftOf, type Edits } from './draft.ts';
import { LABELS } from './labels.ts';
import type { OwnBoard } from './operator.ts';

const CHOICES = {
  format: { number: 'Numbers', time: 'Times' },
  better: { higher: 'Highest', lower: 'Lowest' },
  scoring: { best: 'Best', latest: 'Latest', first: 'First', sum: 'Sum of all' },
  decimals: Object.fromEntries(
    Array.from({ length: LIMITS.scoreDecimals + 1 }, (_, count) => [count, `${count}`]),
  ),
  writers: { key: 'Your server', players: 'Players' },
};

/** A board's form as it stands. It is kept while other views are open. */
export function useDraft(board: OwnBoard) {
  const { boards } = useConsole();
  const edits = boards.edits.get(board.id) ?? {};
  return {
    board,
    draft: draftOf(board, edits),
    isTouched: Object.keys(edits).length > 0,
    edit: (more: Edits) => boards.changeEdits(board.id, (old) => ({ ...old, ...more })),
    /** Anything that was typed while the form was being saved stays. */
    markSaved: () => boards.changeEdits(board.id, (now) => (now === edits ? {} : now)),
  };
}

interface GroupProps {
  legend: string;
  hint: string;
  disabled?: boolean;
  children: ComponentChildren;
}

function Group({ legend, hint, disabled, children }: GroupProps) {
  return (
    <fieldset disabled={disabled}>
      <legend>{legend}</legend>
      <div class="fields">{children}</div>
      <p class="hint">{hint}</p>
    </fieldset>
  );
}

export function SettingsFields({ board, draft, edit }: ReturnType<typeof useDraft>) {
  const isNew = board === BLANK_BOARD;
  const isTime = draft.format === 'time';
  const field = (name: keyof Draft) => ({
    label: LABELS[name],
    value: draft[name],
    onValue: (value: string) => edit({ [name]: value }),
  });
  const choice = (name: keyof typeof CHOICES) => ({
    ...field(name),
    options: Object.entries<string>(CHOICES[name]),
  });
  function setFormat(value: string) {
    const format = value === 'time' ? value : 'number';
    const hasOwnUnit = draft.unit !== DEFAULT_UNITS[draft.format];
    edit({ format, unit: hasOwnUnit ? draft.unit : DEFAULT_UNITS[format] });
  }
  const writersHint =
    board.source === 'verified'
      ? 'A verifier in the server’s code replays this board’s runs, whoever is chosen here.'
      : 'Your server sends scores with the key. Players send their own, which nothing checks.';

  return (
    <>
      <Group
        legend="Name"
        hint={isNew ? 'The id goes in addresses, and cannot change.' : 'Everyone sees the title.'}
      >
        <TextField {...field('title')} />
        {isNew && <TextField {...field('id')} placeholder="maze-times" />}
      </Group>
      <Group
        legend="Scores"
        hint={`${isTime ? 'Times are in milliseconds: a minute is 60,000. ' : ''}A score outside the limits is refused. Leave one empty to have none.`}
      >
        <Select {...choice('format')} onValue={setFormat} />
        <TextField {...field('unit')} />
        <TextField {...field('min')} placeholder={isTime ? '0 ms' : 'No limit'} />
        <TextField {...field('max')} placeholder="No limit" />
      </Group>
      <Group
        legend="Ranking"
        disabled={board.total > 0}
        hint={`${writersHint} These four can change only while the board is empty.`}
      >
        <Select {...choice('better')} />
        <Select {...choice('scoring')} />
        <Select {...choice('decimals')} />
        <Select {...choice('writers')} />
      </Group>
      <Group
        legend="Shared key"
        disabled={board.app !== null}
        hint="The boards of one app share a key. A board cannot leave its app."
      >
        <TextField {...field('app')} placeholder="None" />
      </Group>
    </>
  );
}
