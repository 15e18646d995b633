import { useState } from 'preact/hooks';
import { AS_TYPED } from '../shell/as-typed.ts';
import { ActionOutcome, useAction } from './action.tsx';
import { type Operator, type OwnBoard, operatorWith } from './operator.ts';
import { useFocus } from './use-focus.ts';

export interface SignedIn {
  operator: Operator;
  /** As they were at sign-in. */
  boards: OwnBoard[];
}

export function SignIn({ onSignedIn }: { onSignedIn(signedIn: SignedIn): void }) {
  const [typed, setTyped] = useState('');
  const action = useAction();

  async function signIn() {
    const operator = operatorWith(typed.trim());
    onSignedIn({ operator, boards: await operator.listBoards() });
  }

  // With this method, and no name on the field, the browser itself can send the secret nowhere.
  return (
    <form class="card stack sign-in" method="dialog" onSubmit={action.submit(signIn)}>
      <p>For whoever runs this server: make boards, remove and ban players, and see the counts.</p>
      <div class="row one-field">
        <label class="field">
          <span>Operator’s secret</span>
          <input
            ref={useFocus<HTMLInputElement>()}
            type="password"
            {...AS_TYPED}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary" disabled={!typed.trim()}>
          Sign in
        </button>
      </div>
      <ActionOutcome of={action} />
      <p class="hint">
        It is the server’s <code>OPERATOR_SECRET</code>. This page forgets it when you lock, reload
        or leave.
      </p>
    </form>
  );
}
