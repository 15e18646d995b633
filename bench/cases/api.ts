/** Whole requests, from URL to response text, through the Hono app in Node. */

import { Hono } from 'hono';
import { task } from 'tilewright-gate';
import { seededRandom } from '../../src/engines/common/random.ts';
import { LEXICONS } from '../../src/library/catalog.ts';
import { createApp, type SolverData } from '../../src/server/index.ts';
import { solvers } from '../../src/server/parts/solvers.ts';
import {
  englishWords,
  scoredPage,
  triePrefixTree,
  wordScanYardstick,
  wordsAndScores,
} from '../../test/reference/words.ts';
import { multipliers, RICHEST_RACKS, racks } from '../inputs.ts';
import { english } from './support/data.ts';

/** A `Request`'s arguments: its body can be read only once, so each call makes its own. */
type Call = [url: string, init?: RequestInit];

const ORIGIN = 'http://localhost';

const wordsCall = (rack: string): Call => [`${ORIGIN}/v1/words?${new URLSearchParams({ rack })}`];

function bestPlayCalls(all: string[]): Call[] {
  const random = seededRandom(2);
  return all.map((rack) => {
    const letterMultipliers = multipliers(random, rack.length);
    const wordMultipliers = multipliers(random, rack.length);
    const body = JSON.stringify({ rack, letterMultipliers, wordMultipliers });
    const headers = { 'Content-Type': 'application/json', 'Content-Length': `${body.length}` };
    return [`${ORIGIN}/v1/rack/best`, { method: 'POST', headers, body }];
  });
}

const callsTo =
  (app: { fetch(request: Request): Response | Promise<Response> }) => async (call: Call) => {
    const response = await app.fetch(new Request(...call));
    const text = await response.text();
    if (!response.ok) throw new Error(`${call[0]} answered ${response.status}: ${text}`);
    return text;
  };

const serving = {
  async: true,
  ours() {
    const lexicon = english();
    // The built manifest changes with any code at all, which would have the gate time these tasks.
    const lexicons = [
      {
        ...LEXICONS.en,
        name: 'en',
        words: lexicon.size,
        marksCommon: true,
        searchable: true,
        bytes: 0,
      },
    ];
    const data: Partial<SolverData> = {
      manifest: { version: 'benchmark', lexicons },
      lexicon: async () => lexicon,
    };
    // The word routes need no other data.
    return callsTo(createApp({ parts: [solvers], data: data as SolverData }));
  },
};

/** The route that an app would write around the npm peer. */
async function peerRoute() {
  const pageOf = scoredPage((await triePrefixTree())(englishWords()));
  return callsTo(new Hono().get('/v1/words', (c) => c.json(pageOf(c.req.query('rack') ?? ''))));
}

const underOneScan = { 'plain-scan': { load: wordScanYardstick, yardstick: true, target: 1 } };

export default [
  task({
    name: 'api/7-tiles',
    description: 'GET /v1/words: the first page for seven tiles',
    inputs: () => racks(100, 7).map(wordsCall),
    ...serving,
    canonical: (text) => wordsAndScores(JSON.parse(text)),
    baselines: { 'trie-prefix-tree': { load: peerRoute, inputs: 40 } },
  }),
  task({
    name: 'api/words',
    description: 'GET /v1/words: the first page for six tiles and a blank',
    inputs: () => racks(50, 7, 1).map(wordsCall),
    ...serving,
  }),
  task({
    name: 'api/best-play',
    description: 'POST /v1/rack/best: seven tiles on seven multiplier squares',
    inputs: () => bestPlayCalls(racks(50, 7)),
    ...serving,
  }),
  task({
    name: 'api/worst-words',
    description: 'GET /v1/words: the first page for the richest racks of 15 tiles',
    inputs: () => RICHEST_RACKS.map(wordsCall),
    ...serving,
    baselines: underOneScan,
  }),
  task({
    name: 'api/worst-best-play',
    description: 'POST /v1/rack/best: the richest racks of 15 tiles, on 15 multiplier squares',
    inputs: () => bestPlayCalls(RICHEST_RACKS),
    ...serving,
    baselines: underOneScan,
  }),
];
