import { CopyButton } from '../shell/controls.tsx';
import { snippetsFor } from '../widget/snippets.ts';
import type { OwnBoard } from './operator.ts';

const WIDGET = "document.querySelector('tilewright-leaderboard')";

/** The code that sends a score to a board of this source, and where it goes. */
function sendingCode({ id, source, min, max }: OwnBoard) {
  if (source === 'players') {
    return { about: 'In that page, when a game ends.', code: `await ${WIDGET}.submit(score);` };
  }
  if (source === 'verified') {
    const lines = [
      `const board = ${WIDGET};`,
      'const { run, seed } = await board.startRun();',
      '// Play the game from the seed, and record its inputs.',
      'await board.submit({ run, inputs });',
    ];
    return { about: 'In that page. The server replays each run.', code: lines.join('\n') };
  }
  const score = Math.min(Math.max(100, min ?? -Infinity), max ?? Infinity);
  const lines = [
    `curl ${location.origin}/v1/leaderboards/${id}/scores`,
    '-H "Authorization: Bearer $KEY"',
    "-H 'Content-Type: application/json'",
    `-d '${JSON.stringify({ player: 'u42', name: 'Ada', score })}'`,
  ];
  return {
    about: 'From your server, with KEY set to the board’s key. Never put the key in a page.',
    code: lines.join(' \\\n  '),
  };
}

function Code(props: { title: string; about: string; code: string; noun: string }) {
  return (
    <>
      <h3>{props.title}</h3>
      <p class="hint">{props.about}</p>
      <pre>{props.code}</pre>
      <div>
        <CopyButton text={props.code}>Copy the {props.noun}</CopyButton>
      </div>
    </>
  );
}

export function Snippets({ id, title, own }: { id: string; title: string; own?: OwnBoard }) {
  const code = snippetsFor({ board: id, about: { title } }, {})?.html.script ?? '';
  return (
    <>
      <Code title="Show the board" about="Paste this into your page." code={code} noun="snippet" />
      <p>
        <a href={`/widget/?board=${id}`} target="_blank" rel="noopener">
          More options, in a new tab
        </a>
      </p>
      {own && <Code title="Send a score" {...sendingCode(own)} noun="code" />}
    </>
  );
}
