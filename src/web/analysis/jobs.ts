/** What the Web Worker does. A long job reports as it goes, so that stopping it loses nothing. */

import {
  findMoves,
  type GcgRecord,
  inferRack,
  isTurn,
  parseCgp,
  rankMoves,
  replayGcg,
  reviewGcg,
} from '../../engines/crossword/index.ts';
import { describeWord } from '../../engines/words/index.ts';
import { withAnswer } from '../../jobs/job.ts';
import type { Story } from '../review/frames.ts';
import { storyOf } from '../review/story.ts';
import type { ListLayout } from './compile-list.ts';
import { type ListId, loadList } from './lexicons.ts';
import { type Page, runOnEveryCore } from './on-every-core.ts';
import { type AnswerOf, type InputOf, type JobName, planJob } from './plans.ts';

/** For each turn of a game that is looked at closely. */
const REVIEW_EFFORT = { rollouts: 5_000, nodes: 100_000 };

const shared =
  <Name extends JobName>(name: Name) =>
  async (input: InputOf<Name>, page: Page<AnswerOf<Name>>) =>
    runOnEveryCore(await planJob(name, input), { name, input }, page);

export const jobs = {
  async byScore(list: ListId, cgp: string, limit: number) {
    const { board, racks } = parseCgp(cgp);
    return findMoves(await loadList(list), board, racks[0], { limit });
  },

  async byEquity(list: ListId, cgp: string, limit: number) {
    return rankMoves(await loadList(list), parseCgp(cgp), { limit });
  },

  /** With one seed, the figures stay the same through a reload. */
  async infer(list: ListId, cgp: string, limit: number) {
    return inferRack(await loadList(list), parseCgp(cgp), { limit, seed: 0 });
  },

  simulation: shared('simulation'),
  preEndgame: shared('preEndgame'),
  endgame: shared('endgame'),
  reviews: shared('reviews'),

  /** The first report has the whole game, judged by equity. */
  async review(list: ListId, record: GcgRecord, page: Page<Story>) {
    const lexicon = await loadList(list);
    const input = { list, record, options: REVIEW_EFFORT };
    const job = withAnswer(await planJob('review', input), (review) =>
      storyOf(lexicon, record, review),
    );
    page.report({ answer: job.answer(), share: 0 });
    return runOnEveryCore(job, { name: 'review', input }, page);
  },

  /** Judges only the record's last turn, as closely as a review does. */
  async judgeLastTurn(list: ListId, record: GcgRecord) {
    const fromTurn = record.events.filter(({ kind }) => isTurn(kind)).length;
    const { turns } = reviewGcg(await loadList(list), record, { ...REVIEW_EFFORT, fromTurn });
    return turns[turns.findLastIndex(({ kind }) => isTurn(kind))];
  },

  async checkRecord(list: ListId, record: GcgRecord) {
    replayGcg(await loadList(list), record);
  },

  describe: async (list: ListId, word: string) => describeWord(await loadList(list), word),

  // The readers of word lists are large, and few visitors need them.
  compile: async (file: File, tileSet: string, layout: ListLayout) =>
    (await import('./compile-list.ts')).compileList(file, tileSet, layout),
};

export type Jobs = typeof jobs;
