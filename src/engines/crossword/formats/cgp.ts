/** CGP, the one-line position that Macondo and Woogles use: `ROWS RACKS SCORES ZEROS OPTIONS`. */

import { assertWithin, at, composed, LIMITS } from '../../common/index.ts';
import type { Board } from '../board/board.ts';
import { type CgpPosition, numberOption, ruleChangesIn } from '../game/setup.ts';
import { refusal } from '../reasons.ts';
import { assertLayout, type Layout } from '../rules/layout.ts';
import { type BoardKind, type BoardOptions, boardKindFrom } from '../rules/presets.ts';
import { makeBoard } from './drawing.ts';
import { isGcg } from './gcg-event.ts';
import { makeLastMove, parseLastMove, tilesOfPhony } from './last-move.ts';
import { assertClassic, boardOfGame, withNamedBoard } from './variant.ts';

/** CGP can only name a board. This option of our own gives a board's squares, as a layout's rows split by /. */
export const PREMIUMS_OPTION = 'premiums';

/** Reads a position. Fields may be left off its end. A `layout` overrules its `bb` and `premiums` options, and a `preset` its `bdn`. */
export function parseCgp(text: string, given: BoardOptions = {}): CgpPosition {
  if (isGcg(text)) throw refusal('cgp', 'record_given');
  assertWithin('cgp', text.length, LIMITS.lineLength, 'characters');
  if (given.layout) assertLayout(given.layout);
  const fields = positionLine(text).split(/\s+/);
  // Options may follow any field. They start with a dash, with a name and a semicolon, or after the racks with a name and its value.
  const optionsAt = fields.findIndex(
    (field, i) =>
      /^-[a-z]|^[a-z]+;$/i.test(field) ||
      (i >= 2 && /^[a-z]+$/i.test(field) && (i >= 4 || i + 1 < fields.length)),
  );
  const options = parseOptions(optionsAt < 0 ? '' : fields.splice(optionsAt).join(' '));
  const [rows = '', rackField = '/', ...numbers] = fields;

  if (!/^[\p{L}\p{M}?*_[\]/]+$/u.test(rackField)) {
    throw unexpected('racks', 'tiles such as AEINRS?/', rackField);
  }
  const racks = rackField.toUpperCase().split('/');
  // Some programs part the scores with spaces.
  const scores = numbers[0]?.includes('/')
    ? (numbers.shift()?.split('/') ?? [])
    : numbers.splice(0, racks.length);
  if (scores.length === 0) scores.push(...racks.map(() => '0'));
  const zeros = numbers.join(' ') || '0';
  if (scores.length !== racks.length || !scores.every((score) => /^-?\d{1,9}$/.test(score))) {
    throw unexpected('scores', 'a number for each rack, such as 120/98', scores.join('/'));
  }
  if (!/^\d{1,9}$/.test(zeros)) throw unexpected('scoreless turns', 'a number', zeros);

  // They are read again with the tiles, but a faulty one is refused at once.
  ruleChangesIn({ options });
  const named = new Map(options);
  assertClassic('cgp, var', named.get('var') ?? 'classic');
  const boardName = named.get('bdn') ?? boardOfGame(named.get('var') ?? '');
  const { preset, layout: usual } = boardKindFrom(withNamedBoard('cgp', given, boardName));
  const layout = given.layout ?? withPremiums(usual, named.get(PREMIUMS_OPTION));
  const isInBoard = (name: string) =>
    name === 'bb' ||
    (name === 'bdn' && (preset ?? given.preset) !== undefined) ||
    (name === PREMIUMS_OPTION && given.layout !== undefined);
  const bonus = numberOption({ options }, 'bb', 0, LIMITS.multiplier) ?? layout.bonus;
  const withBonus = given.layout ?? (bonus === layout.bonus ? layout : { ...layout, bonus });
  const lastMove = parseLastMove(named.get('lm') ?? '');
  if (racks.length > 1) racks[racks.length - 1] ||= tilesOfPhony(named.get('lm') ?? '');
  return {
    board: parseRows(rows, boardKindFrom({ preset, layout: withBonus })),
    racks,
    scores: scores.map(Number),
    scorelessTurns: Number(zeros),
    options: options.filter(([name]) => !isInBoard(name) && !(name === 'lm' && lastMove)),
    ...(lastMove && { lastMove }),
  };
}

function withPremiums(layout: Layout, rows?: string): Layout {
  if (rows === undefined) return layout;
  const own = { ...layout, premiums: rows.split('/') };
  at('cgp', () => assertLayout(own));
  return own;
}

/** Writes a position. What is not given is unknown or 0, for two players. */
export function makeCgp(position: Pick<CgpPosition, 'board'> & Partial<CgpPosition>): string {
  const { board, racks = [], scores = [], scorelessTurns = 0, options = [], lastMove } = position;
  const { bonus } = board.layout;
  const players = Array.from({ length: Math.max(2, racks.length, scores.length) }, (_, i) => i);
  const { preset } = board;
  const named = [
    ...(preset ? [['bdn', preset]] : []),
    ...(bonus === boardKindFrom({ preset }).layout.bonus ? [] : [['bb', `${bonus}`]]),
    ...options,
    ...(lastMove ? [['lm', makeLastMove(lastMove, board)]] : []),
  ];
  return [
    makeBoard(board)
      .join('/')
      .replace(/\.+/g, (run) => `${run.length}`),
    players.map((i) => tidyRack(racks[i] ?? '')).join('/'),
    players.map((i) => scores[i] ?? 0).join('/'),
    scorelessTurns,
    ...named.map((option) => `${option.join(' ').trim()};`),
  ].join(' ');
}

/** Whether a text holds a CGP position, as against a board drawn a row to a line. */
export const isCgp = (text: string): boolean => linesOf(text).some(opensWithRows);

const linesOf = (text: string) => text.split(/[\r\n]/).map((line) => line.trim());

/** A date in a title has slashes too, but not the three rows and a rack of the smallest board. */
const opensWithRows = (line: string) => /^(?:[^\s/]+\/){2}[^\s/]+(?:\/|\s+\S*\/)/.test(line);

/** A file may have a title or comments around its position. */
function positionLine(text: string): string {
  const lines = linesOf(text).filter(Boolean);
  const found = lines.length === 1 ? lines : lines.filter(opensWithRows);
  if (found.length === 1) return found[0];
  throw refusal('cgp', 'position_count', { count: found.length });
}

function parseRows(field: string, kind: BoardKind): Board {
  const wanted = kind.layout.premiums.length;
  const rows = field.split('/');
  if (rows.length !== wanted) throw refusal('cgp', 'cgp_row_count', { wanted, count: rows.length });
  const squares = rows.map((text, i) => {
    const row = composed(text);
    const parts: string[] = row.match(/[1-9]\d?(?!\d)|\[\p{L}{1,2}\]|\p{L}/gu) ?? [];
    if (parts.join('') !== row) throw unexpected(`row ${i + 1}`, 'tiles and numbers', row);
    const marks = parts.flatMap((part) =>
      Number(part) ? Array<string>(Number(part)).fill('') : part,
    );
    if (marks.length === wanted) return marks;
    throw refusal(`cgp, row ${i + 1}`, 'row_length', { found: row, count: marks.length, wanted });
  });
  return { squares, ...kind };
}

/** Macondo writes `lex CSW21; bb 35;`, and MAGPIE `-lex CSW21 -bb 35`. */
function parseOptions(field: string): CgpPosition['options'] {
  const texts = field.split(/;|(?:^| )-(?=[a-z])/i).map((text) => text.trim());
  return texts.filter(Boolean).map((text) => {
    const [name, ...values] = text.split(' ');
    if (/^[a-z][a-z\d]*$/i.test(name)) return [name.toLowerCase(), values.join(' ')];
    throw unexpected('options', 'a name and its value, such as lex CSW21;', text);
  });
}

const tidyRack = (rack: string) =>
  rack
    .toUpperCase()
    .replace(/[*_]/g, '?')
    .replace(/[\s,;|]/g, '');

const unexpected = (part: string, wanted: string, found: string) =>
  refusal(`cgp, ${part}`, 'unexpected', { wanted, found });
