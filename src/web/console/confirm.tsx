import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../shell/dialog.tsx';

export interface Question {
  title: string;
  /** What would be lost. */
  warning: ComponentChildren;
  /** The label of the button that says yes. */
  label: string;
  onYes(): void;
}

/** `ask` opens a dialog, which is drawn wherever `dialog` is put. */
export function useConfirm() {
  const [question, ask] = useState<Question>();
  const dialog = question && (
    <Dialog
      title={question.title}
      confirm={{ label: question.label, answer: 'yes' }}
      onClose={(answer) => {
        ask(undefined);
        if (answer) question.onYes();
      }}
    >
      {() => <p>{question.warning}</p>}
    </Dialog>
  );
  return { ask, dialog };
}
