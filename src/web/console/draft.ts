/** A board's settings as a form holds them, and the way back. */
import { grouped } from '../../engines/common/index.ts';
import { parseBound } from './bound.ts';
import { LABELS } from './labels.ts';
import type { Changes, OwnBoard, Settings } from './operator.ts';

export type Draft = Pick<Settings, 'format' | 'better' | 'scoring' | 'writers'> &
  Record<'id' | 'title' | 'unit' | 'decimals' | 'min' | 'max' | 'app', string>;

/** Only the fields that were touched, so that the rest follow the server. */
export type Edits = Partial<Draft>;

export const DEFAULT_UNITS = { number: 'points', time: 'ms' };

export const BLANK_BOARD: OwnBoard = {
  id: '',
  title: '',
  unit: DEFAULT_UNITS.number,
  better: 'higher',
  scoring: 'best',
  format: 'number',
  decimals: 0,
  min: null,
  max: null,
  writers: 'key',
  app: null,
  source: 'reported',
  total: 0,
};

const boundText = (bound: number | null) => (bound === null ? '' : grouped(bound));

/** A setting that can no longer change shows as it is stored, whatever was typed before. */
export function draftOf(board: OwnBoard, edits: Edits): Draft {
  const { id, title, unit, format, better, scoring, writers, app } = board;
  const fixedByScores = { better, scoring, writers, decimals: `${board.decimals}` };
  return {
    ...{ id, title, unit, format, app: '', min: boundText(board.min), max: boundText(board.max) },
    ...fixedByScores,
    ...edits,
    ...(board.total > 0 && fixedByScores),
    ...(app !== null && { app }),
  };
}

export const asId = (typed: string) => typed.trim().toLowerCase();

/** What the draft would change in the board. It throws if a bound cannot be read. */
export function changesOf(board: OwnBoard, draft: Draft): Changes {
  const { format, better, scoring, writers } = draft;
  const decimals = Number(draft.decimals);
  const [min, max] = (['min', 'max'] as const).map((name) =>
    draft[name] === boundText(board[name])
      ? board[name]
      : parseBound(draft[name], LABELS[name], { format, decimals }),
  );
  const settings: Settings = {
    ...{ format, better, scoring, writers, decimals, min, max },
    title: draft.title.trim(),
    unit: draft.unit.trim(),
    app: asId(draft.app) || null,
  };
  return Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => value !== board[name as keyof Settings]),
  );
}
