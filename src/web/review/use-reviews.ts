import { useEffect, useMemo } from 'preact/hooks';
import { type GcgReview, parseGcg, type Reviewed } from '../../engines/crossword/index.ts';
import { chooseList } from '../analysis/choose-list.ts';
import { listId, useOwnList } from '../analysis/own-list.ts';
import type { InputOf } from '../analysis/plans.ts';
import { useJob } from '../analysis/use-job.ts';
import { orFault } from '../shell/or-fault.ts';
import { inPageWords } from '../shell/wording.ts';
import type { Filed } from './records.ts';

/** For each turn. It is fewer than one game gets, as there may be hundreds. */
const ROLLOUTS = 1_000;

/** A file with neither a review nor a fault is still waiting. */
export interface ReviewedFile extends Filed {
  review?: GcgReview;
}

type Prepared = Filed & { game?: InputOf<'reviews'>['games'][number]; warnings?: string[] };

function prepare(filed: Filed, lexicon: string, hasOwn: boolean): Prepared {
  if (filed.fault) return filed;
  const { value: record, fault } = orFault(() => parseGcg(filed.gcg));
  if (!record) return { ...filed, fault };
  const choice = chooseList(lexicon, record.language, hasOwn);
  if (choice.fault) return { ...filed, fault: choice.fault };
  return { ...filed, game: { list: listId(choice.name), record }, warnings: choice.warnings };
}

/** Reviews the files in Web Workers. An empty `lexicon` leaves each game to its own language. */
export function useReviews(files: Filed[], lexicon: string) {
  const own = useOwnList();
  const inputs = [lexicon, own?.savedAt];
  const prepared = useMemo(
    () => files.map((filed) => prepare(filed, lexicon, own !== undefined)),
    inputs,
  );
  const games = prepared.flatMap(({ game }) => game ?? []);
  const job = useJob<Reviewed[]>(inputs);
  const done = job.answer ?? [];

  /** It goes on from the games that are done. */
  function start() {
    const input = { games: games.slice(done.length), options: { rollouts: ROLLOUTS } };
    job.start(async (analyst, report) => {
      const tell: typeof report = ({ answer }) =>
        answer && report({ answer: [...done, ...answer] });
      return [...done, ...(await analyst.runLong((jobs, page) => jobs.reviews(input, page), tell))];
    }, done);
  }
  useEffect(start, inputs);

  const reviewed = prepared.map(({ game, ...filed }): ReviewedFile => {
    const result = game && done[games.indexOf(game)];
    if (!result) return filed;
    return { ...filed, ...('fault' in result ? { fault: inPageWords(result.fault) } : result) };
  });
  return {
    job: { ...job, share: done.length / Math.max(1, games.length) },
    start,
    reviewed,
    warnings: [...new Set(prepared.flatMap(({ warnings = [] }) => warnings))],
    /** The name of the first game's word list. */
    firstList: games.at(0)?.list.name,
  };
}
