/** The crossword game: its rules, formats, moves, analysis and review. Code outside this folder imports only from here. */

export { type FitOptions, planFit } from './analysis/fit.ts';
export { checkPosition, equityContext } from './analysis/question.ts';
export {
  bestMove,
  type MoveRanking,
  type RankedMove,
  rankingOf,
  rankMoves,
} from './analysis/rank-moves.ts';
export {
  type Board,
  emptyBoard,
  isBlank,
  type PlacedTile,
  withMove,
  withTiles,
} from './board/board.ts';
export { type ProposedPlay, parseMove } from './board/notation.ts';
export { columnName, makePlace, nameOfSquare, type Place, parsePlace } from './board/place.ts';
export {
  type BoardMove,
  checkMove,
  checkPlay,
  describeMove,
  type PlayCheck,
} from './board/play.ts';
export { Squares } from './board/squares.ts';
export { RACK_SIZE } from './constants.ts';
export type { Checkpoint } from './endgame/checkpoint.ts';
export {
  DEFAULT_NODES,
  type Endgame,
  type EndgameMove,
  type EndgameOptions,
  planEndgame,
  solveEndgame,
} from './endgame/endgame.ts';
export { type EquityModel, isVowel, resultOf } from './equity/model.ts';
export type { ModelOption } from './equity/models.ts';
export { isCgp, makeCgp, PREMIUMS_OPTION, parseCgp } from './formats/cgp.ts';
export { makeBoard, parseBoard } from './formats/drawing.ts';
export { decodeGcg, type GcgRecord, parseGcg } from './formats/gcg.ts';
export { EVENT_KINDS, isGcg } from './formats/gcg-event.ts';
export {
  type Language,
  languageOfCgp,
  lexiconNameFor,
  mayBeIn,
  tileSetNameOf,
  withStandIn,
} from './formats/language.ts';
export { parseLastMove } from './formats/last-move.ts';
export { parseLayout } from './formats/layout-file.ts';
export { recordedPosition, replayGcg } from './formats/replay-gcg.ts';
export {
  historyOf,
  newStoredGame,
  playStoredGame,
  type StoredCrossword,
  type StoredCrosswordV1,
  upgradeStoredGame,
} from './formats/stored-game.ts';
export { viewStoredGame } from './formats/stored-view.ts';
export { parseTypedMove } from './formats/typed-play.ts';
export { withNamedBoard } from './formats/variant.ts';
export {
  actionOfMove,
  type CrosswordMove,
  type DescribedMove,
  nameOfMove,
} from './game/actions.ts';
export { UNKNOWN_RACK, withKnownTiles, withLastMove, withOtherRack } from './game/clues.ts';
export { isTurn, isTurnEntry } from './game/history.ts';
export { type LastMove, writeLastMove } from './game/last-move.ts';
export { Position } from './game/position.ts';
export {
  type CgpPosition,
  type GamePosition,
  readPosition,
  unshownIn,
  withRackSize,
} from './game/setup.ts';
export { findMoves, type MovePage } from './moves/find-moves.ts';
export { withWordMap } from './moves/stored-maps.ts';
export { CrosswordGame, type CrosswordOptions, type CrosswordTurn, newGame } from './playable.ts';
export {
  chooseMove,
  LEVELS,
  type Level,
  type LevelOptions,
  moveOfLevel,
} from './players/levels.ts';
export { drawsByOutcome, provedPercents } from './pre-endgame/outcomes.ts';
export {
  PRE_ENDGAME_BAG,
  type PreEndgame,
  type PreEndgameDraw,
  type PreEndgameMove,
  type PreEndgameOptions,
  planPreEndgame,
  solvePreEndgame,
} from './pre-endgame/pre-endgame.ts';
export { CROSSWORD_REASONS } from './reasons.ts';
export {
  type Career,
  type CareerOptions,
  parseAliases,
  summariseReviews,
} from './review/careers.ts';
export { CSV_ROWS, type CsvOptions, reviewsAsCsv } from './review/csv.ts';
export { type GamePhase, PHASES, type ReviewedTurn } from './review/events.ts';
export { FLAGS, type Flag } from './review/flags.ts';
export { CAVEATS, type Caveat } from './review/judge.ts';
export { planReviews, type Reviewed } from './review/many.ts';
export { byPhase, type ReviewedPlayer } from './review/players.ts';
export {
  type GcgReview,
  planReview,
  type ReviewOptions,
  reviewGcg,
} from './review/review.ts';
export { type Layout, STANDARD_LAYOUT } from './rules/layout.ts';
export {
  type BoardOptions,
  PRESETS,
  type Preset,
  type PresetOption,
  tileSetUnder,
  underPreset,
} from './rules/presets.ts';
export { makeTiles, tileCountOf } from './rules/rack.ts';
export { mostExchanged } from './rules/rules.ts';
export {
  DEFAULT_SAMPLES,
  type InferOptions,
  type InferredRack,
  inferRack,
} from './simulation/infer-rack.ts';
export {
  planSimulation,
  type SimulatedMove,
  type SimulatedMoves,
  type SimulateOptions,
  simulate,
} from './simulation/simulate.ts';
