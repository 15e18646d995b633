import { useEffect, useState } from 'preact/hooks';
import { mount } from '../shell/layout.tsx';
import { type SignedIn, SignIn } from './sign-in.tsx';
import { Workspace } from './workspace.tsx';
import './console.css';

function ConsolePage() {
  const [signedIn, setSignedIn] = useState<SignedIn>();
  const lock = () => setSignedIn(undefined);
  // The browser may keep a page that was left, and Back must not find it unlocked.
  useEffect(() => addEventListener('pagehide', lock), []);

  return (
    <div class="stack console">
      <div class="card-head">
        <h1>Console</h1>
        {signedIn && (
          <button type="button" onClick={lock}>
            Lock
          </button>
        )}
      </div>
      {signedIn ? <Workspace {...signedIn} /> : <SignIn onSignedIn={setSignedIn} />}
    </div>
  );
}

mount(<ConsolePage />);
