import { at, groupBy, InputError } from '../../engines/common/index.ts';
import {
  type CsvOptions,
  type GcgRecord,
  type GcgReview,
  parseAliases,
  parseBoard,
  type ReviewOptions,
  reviewsAsCsv,
  summariseReviews,
  withStandIn,
} from '../../engines/crossword/index.ts';
import type { LexiconName } from '../../library/catalog.ts';
import { type CoresFlag, runOnEveryCore } from '../cores.ts';
import { nameOf } from '../files.ts';
import { defaultListFor, type LexiconFlags, lexiconFrom } from '../lexicon-from.ts';
import { note, present, print, printJson } from '../output.ts';
import { describeCareers, describeGames } from './describe-careers.ts';
import { describeReview } from './describe-review.ts';
import {
  type BoardFlags,
  boardOfRecord,
  listFlags,
  readGameOptions,
  readRecord,
  suitedLexicon,
} from './input.ts';
import { refusal } from './reasons.ts';

export type ReviewFlags = BoardFlags &
  CoresFlag &
  Pick<ReviewOptions, 'nodes' | 'rollouts' | 'seed'> &
  Pick<CsvOptions, 'by'> & { alias?: string[]; csv?: boolean };

/** One game gets a close look. Several get a tenth of that each, as a season has hundreds. */
export const REVIEW_EFFORT = {
  one: { rollouts: 10_000, nodes: 100_000 },
  several: { rollouts: 1_000, nodes: 10_000 },
};

interface Game {
  file: string;
  record: GcgRecord;
  suited: LexiconName | undefined;
  list: LexiconFlags;
  review?: GcgReview;
}

/** One file gets its whole review. Several get each player's figures, and one that is refused does not stop the rest. */
export async function reviewFiles(files: string[], flags: ReviewFlags): Promise<void> {
  if (flags.json && (flags.by ?? 'player') !== 'player') throw refusal('by', 'json_by_player_only');
  const effort = REVIEW_EFFORT[files.length === 1 ? 'one' : 'several'];
  const { rollouts = effort.rollouts, nodes = effort.nodes, seed } = flags;
  const options = { ...(await readGameOptions(flags)), rollouts, nodes, seed };
  const naming = { aliases: parseAliases(flags.alias ?? []), by: flags.by };
  if (files.length === 1) return reviewOne(await readGame(files[0], flags), flags, options, naming);

  const games: Game[] = [];
  for (const file of files)
    await readGame(file, flags).then((game) => games.push(game), noteRefusal);
  for (const group of groupBy(games, ({ list }) => `${list.lexicon} ${list.tileSet}`).values()) {
    const [{ suited, list }] = group;
    const input = {
      games: group.map(({ file, record }) => ({ file: nameOf(file), record })),
      options,
    };
    const results = await runOnEveryCore('reviews', await lexiconFrom(list), input, flags);
    results.forEach((result, i) => {
      if ('fault' in result) noteRefusal(InputError.from(result.fault));
      else group[i].review = withStandIn(result.review, group[i].record.language, suited);
    });
  }
  const reviews = games.flatMap(({ file, review }) => (review ? { file, ...review } : []));
  for (const warning of new Set(reviews.flatMap(({ warnings = [] }) => warnings))) note(warning);
  if (flags.csv || flags.by) printRows(reviews, flags, naming);
  else if (flags.json) reviews.forEach(printJson);
  else if (reviews.length > 0)
    print(`${describeGames(reviews)}\n\n${describeCareers(summariseReviews(reviews, naming))}`);
  if (reviews.length < files.length)
    throw refusal('review', 'files_refused', {
      refused: files.length - reviews.length,
      count: files.length,
    });
}

async function readGame(file: string, flags: ReviewFlags): Promise<Game> {
  const record = await readRecord(file, flags);
  const usual = await defaultListFor(flags);
  const suited = at(nameOf(file), () => suitedLexicon(flags, record.language, usual));
  return { file, record, suited, list: listFlags(flags, record.language, suited) };
}

async function reviewOne(
  { file, record, suited, list }: Game,
  flags: ReviewFlags,
  options: ReviewOptions,
  naming: CsvOptions,
) {
  const input = { file: nameOf(file), record, options };
  const review = await runOnEveryCore('review', await lexiconFrom(list), input, flags);
  const answer = withStandIn(review, record.language, suited);
  if (flags.csv || flags.by) {
    answer.warnings?.forEach(note);
    printRows([{ file, ...answer }], flags, { ...naming, by: naming.by ?? 'turn' });
  } else
    present(answer, flags, () =>
      describeReview(parseBoard(review.board, boardOfRecord(record, options)), review),
    );
}

function printRows(
  reviews: (GcgReview & { file: string })[],
  { json }: ReviewFlags,
  naming: CsvOptions,
) {
  if (json) summariseReviews(reviews, naming).forEach(printJson);
  else process.stdout.write(reviewsAsCsv(reviews, naming));
}

function noteRefusal(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  note(`error: ${error.message}`);
}
