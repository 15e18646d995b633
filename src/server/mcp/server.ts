import { McpServer } from '@modelcontextprotocol/server';
import { DetailedError } from 'hono/client';
import { createClient } from '../../library/client.ts';
import { BOARD_TOOLS } from './board-tools.ts';
import { GAME_TOOLS } from './game-tools.ts';
import { PUZZLE_TOOLS } from './puzzle-tools.ts';
import type { Tool } from './tool.ts';
import { WORD_TOOLS } from './word-tools.ts';

/** Answers a request to the solvers' routes, which so check its input and bound its work. */
export type Call = (request: Request) => Promise<Response>;

const TOOLS: Tool[] = [...WORD_TOOLS, ...PUZZLE_TOOLS, ...BOARD_TOOLS, ...GAME_TOOLS];

const INSTRUCTIONS =
  'Exact solvers for word and dice games. Use them in place of recalling words or adding up scores. ' +
  'The word lists are not tournament lists, so a club or an app may differ on a rare word.';

const ANNOTATIONS = { readOnlyHint: true, openWorldHint: false };

export function createMcpServer(call: Call, version: string): McpServer {
  const server = new McpServer(
    { name: 'tilewright', title: 'Tilewright', version },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  const { v1 } = createClient('http://tilewright.invalid', {
    fetch: (url: RequestInfo | URL, init?: RequestInit) => call(new Request(url, init)),
  });
  for (const { name, title, description, input, answer } of TOOLS) {
    const about = { title, description, inputSchema: input, annotations: ANNOTATIONS };
    server.registerTool(name, about, async (values) => {
      try {
        return { content: [{ type: 'text', text: await answer(v1, values) }] };
      } catch (error) {
        if (!(error instanceof DetailedError)) throw error;
        return { content: [{ type: 'text', text: error.detail.data.detail }], isError: true };
      }
    });
  }
  return server;
}
