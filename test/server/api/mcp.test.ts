/** MCP over HTTP, through the SDK's own client. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startHost } from '../../support/hosts.ts';
import { CALLS } from '../mcp/calls.ts';

let server: Awaited<ReturnType<typeof startHost>>;
beforeAll(async () => {
  server = await startHost({ vars: { RATE_LIMIT: 'off' } });
});
afterAll(() => server?.stop());

describe.each(['legacy', 'auto'])('a client whose choice of protocol is %s', (mode) => {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
  beforeAll(() => client.connect(new StreamableHTTPClientTransport(new URL('/mcp', server.url))));
  afterAll(() => client.close());

  test('is offered tools that only read, in few words', async () => {
    const { tools } = await client.listTools();
    expect(new Set(tools.map(({ name }) => name))).toEqual(new Set(CALLS.map(([name]) => name)));
    for (const { annotations, inputSchema } of tools) {
      expect([annotations.readOnlyHint, inputSchema.type]).toEqual([true, 'object']);
    }
    expect(JSON.stringify(tools).length).toBeLessThan(19_000);
  });

  test.each(CALLS)('gets a short answer from %s', async (name, values, expected) => {
    const { content, isError } = await client.callTool({ name, arguments: values });
    expect(content).toEqual([{ type: 'text', text: expect.stringMatching(expected) }]);
    expect([isError, content[0].text.length < 600]).toEqual([undefined, true]);
  });

  test.each([
    ['find_words', { rack: 'c4t' }, 'rack: "4" is not one of the English tiles'],
    ['find_words', { rak: 'cat' }, 'rak'],
    ['define_word', { word: '../lexicons' }, 'word: '],
    ['advise_yahtzee', { dice: [1, 2, 3], rollsLeft: 1 }, 'dice'],
  ])('is told what is wrong with %s %j', async (name, values, message) => {
    expect(await client.callTool({ name, arguments: values })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(message) }],
    });
  });
});

test.each([
  ['GET', undefined, 405],
  ['POST', '{', 400],
  ['POST', ' [{"jsonrpc":"2.0","id":1,"method":"ping"}]', 400],
  ['POST', ' '.repeat(20_001), 413],
])('a %s that is no message, number %#, is refused', async (method, body, status) => {
  const headers = {
    'Content-Type': 'application/json',
    Accept: 'application/json, text/event-stream',
  };
  expect((await fetch(`${server.url}/mcp`, { method, headers, body })).status).toBe(status);
});
