import type { OpenAPIHono } from '@hono/zod-openapi';
import { suitTools } from './openapi-for-tools.ts';
import { PROBLEM_CODES } from './problem.ts';
import type { ApiEnv } from './services.ts';

const DESCRIPTION = `Exact word and dice game solvers, with stored games and leaderboards. Letters \
are read in any case and returned in upper case. An unknown parameter or field is an error.

**Tokens.** The solvers need none. To play a stored game or enter a leaderboard, send a name to \
\`POST /v1/players\`, and pass the \`token\` that it returns as \`Authorization: Bearer TOKEN\`. \
There is no password, and a lost token cannot be recovered.

**Errors.** Every error is an RFC 9457 problem document. Its \`code\` is the kind of error, \
\`field\` is what is at fault, \`reason\` is a stable name for the cause, and \`values\` holds the data \
behind it. \`detail\` says all that in words that may change.

<details><summary>The error codes</summary>

${PROBLEM_CODES}

</details>`;

const TAGS = {
  Words: 'Words from a rack of tiles.',
  Puzzles: 'Wordle, grids of letters, and puzzles of the day.',
  Scores: 'Tile values of any text, and times tables.',
  Board: 'Moves on a crossword board.',
  'Word Drop': 'Letters dropped into a grid, scoring the words they make.',
  Yahtzee: 'Scoring, perfect advice and reviews.',
  Players: 'Names and tokens.',
  Games: 'Yahtzee, Word Drop and the crossword game, played against the server.',
  Leaderboards: 'Rankings, as JSON, a page or a badge; and the boards of apps.',
  Operator: "The care of the server's database.",
  Service: 'What this server offers.',
};

const SECURITY_SCHEMES = {
  player: 'The `token` that `POST /v1/players` returns. It is shown only once.',
  operator: "The `OPERATOR_SECRET` that the server's operator has set.",
  app: "The `key` of an app's own leaderboard. It opens that board, or the boards of its `app`, and nothing else.",
};

/** The OpenAPI document of whichever routes an API has. */
export function describeApi(api: OpenAPIHono<ApiEnv>, version: string) {
  const document = api.getOpenAPI31Document({
    openapi: '3.1.0',
    info: { title: 'Tilewright', version, description: DESCRIPTION, license: { name: 'MIT' } },
  });
  const used = api.openAPIRegistry.definitions.flatMap((each) =>
    each.type === 'route' ? (each.route.tags ?? []) : [],
  );
  const tags = Object.entries(TAGS)
    .filter(([name]) => used.includes(name))
    .map(([name, description]) => ({ name, description }));
  const securitySchemes = Object.fromEntries(
    Object.entries(SECURITY_SCHEMES).map(([name, description]) => [
      name,
      { type: 'http', scheme: 'bearer', description },
    ]),
  );
  return suitTools({ ...document, tags, components: { ...document.components, securitySchemes } });
}
