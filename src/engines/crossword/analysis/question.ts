/** What every analysis starts from: a caller's position, read and checked, and what to judge it with. */

import { type Budgeted, counted, quote, UNLIMITED } from '../../common/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { digraphWarning, type TileSet, type TileSetOption } from '../../tiles/index.ts';
import { surplusOf } from '../board/surplus.ts';
import { type ModelOption, modelFor } from '../equity/models.ts';
import { tilesOfPhony } from '../formats/last-move.ts';
import { withKnownTiles, withLastMove } from '../game/clues.ts';
import type { Position } from '../game/position.ts';
import { type GamePosition, readPosition } from '../game/setup.ts';
import type { SearchContext } from '../moves/searcher.ts';
import { refusal } from '../reasons.ts';
import { type PresetOption, tilesUnder, underPreset } from '../rules/presets.ts';
import { mostExchanged } from '../rules/rules.ts';

export interface StrategyOptions extends TileSetOption, PresetOption, ModelOption, Budgeted {}

/** A search that can weigh leaves. */
export type EquityContext = Required<SearchContext>;

export const equityContext = (
  lexicon: Lexicon,
  tileSet: TileSet,
  options: ModelOption & Budgeted = {},
): EquityContext => ({
  lexicon,
  model: modelFor(tileSet, options),
  budget: options.budget ?? UNLIMITED,
});

/** The position, whose rack may be unknown, and what is odd about it. */
export function checkPosition(lexicon: Lexicon, written: GamePosition, options: StrategyOptions) {
  if (!written?.board?.squares || !Array.isArray(written.racks))
    throw refusal('position', 'unexpected', { wanted: '{ board, racks }, such as parseCgp gives' });
  const board = underPreset(written.board, options);
  const { tileSet, warnings } = tilesUnder(lexicon, board, {
    tileSet: options.tileSet ?? written.tileSet,
  });
  const position = readPosition({ ...written, board }, tileSet);
  warnings.push(...surplusOf(position.squares, position.rack).values());
  const digraphs = digraphWarning(written.racks[0] ?? '', tileSet);
  if (digraphs) warnings.push(digraphs);
  return { position, warnings };
}

/** A position in which the mover has a move to choose. */
export function readQuestion(lexicon: Lexicon, written: GamePosition, options: StrategyOptions) {
  const { position, warnings } = checkPosition(lexicon, written, options);
  const context = equityContext(lexicon, position.tileSet, options);
  if (position.rack.length === 0) throw refusal('rack', 'missing', { wanted: "the mover's tiles" });
  if (position.idleTurnsLeft <= 0) {
    const { idleTurns: turns, rules } = position;
    throw refusal('position', 'ended_idle', { turns, kind: rules.idleTurns });
  }
  return { context, position, warnings };
}

/** A position that can be played out, with all that it tells of the other rack. */
export function readQuestionWithClues(
  lexicon: Lexicon,
  written: GamePosition,
  options: StrategyOptions,
) {
  const question = readQuestion(lexicon, written, options);
  assertCanPlayOut(question.position);
  const position = withKnownTiles(withLastMove(question.position, written), written);
  return {
    ...question,
    position,
    warnings: [...question.warnings, ...doubtsOnLastMove(position, written)],
  };
}

function* doubtsOnLastMove({ lastTurn, rules, bagSize }: Position, { options }: GamePosition) {
  const text = new Map(options).get('lm');
  if (!lastTurn && text !== undefined && !tilesOfPhony(text))
    yield `The last move, ${quote(text)}, was not understood, and so is not used. Write it as 8D ST.IN, ex.3 or pass.`;
  if (lastTurn && lastTurn.move === undefined && lastTurn.count > mostExchanged(rules, bagSize))
    yield `The last move exchanged ${counted(lastTurn.count, 'tile')}, which the rules do not allow with ${bagSize} in the bag.`;
}

/** Refuses a game of more than two, and a rack that is only partly known. */
export function assertCanPlayOut({ seats, unshown }: Position): void {
  if (seats.length > 2) throw refusal('position', 'not_two_players');
  if (unshown > 0) throw refusal('rack', 'partial_rack', { unshown });
}
