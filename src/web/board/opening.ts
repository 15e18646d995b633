/** What the board page opens with. */
import { parseCgp } from '../../engines/crossword/index.ts';
import { orFault } from '../shell/or-fault.ts';
import { EMPTY } from './edits.ts';
import { changed, type History } from './history.ts';

/** A game under way, so that a first visit has something to look at. */
export const EXAMPLE =
  '15/15/15/1OATS10/3H1Q9/3R1U9/3O1A9/3WRIGHT6/5N2I2G3/5T2L2A3/8E2M3/6JOSTlE3/11S3/15/15 ' +
  'AEDNRVZ/ 0/0 0';

const SPANISH_EXAMPLE = '15/15/15/15/15/15/15/4MAÑANA5/15/15/15/15/15/15/15 AE[CH]ORSZ/ 0/0 0';

/** The usual example has a W, which Spanish lacks. */
export const exampleFor = (lexicon: string) => (lexicon === 'es' ? SPANISH_EXAMPLE : EXAMPLE);

export interface Work extends History {
  /** Text in the CGP field that is not the position: it is empty, or has a mistake to correct. */
  paste?: string;
}

/** A link's position comes first, and the visitor's own board is then one Undo away. */
export function opening(query: URLSearchParams, saved?: Work): Work {
  const [given, lexicon] = [query.get('cgp'), query.get('lexicon') ?? ''];
  if (given === null && saved && (!lexicon || lexicon === saved.now.lexicon)) return saved;
  const cgp = given === null ? exampleFor(lexicon) : given.trim() || EMPTY;
  if (orFault(() => parseCgp(cgp)).fault) {
    return { ...(saved ?? { now: { cgp: EMPTY, lexicon }, earlier: [] }), paste: cgp };
  }
  const now = { cgp, lexicon, played: query.get('played') ?? undefined };
  return saved ? changed(saved, now) : { now, earlier: [] };
}
