import { printable } from '../../engines/common/index.ts';
import {
  type Board,
  type Caveat,
  type GcgReview,
  isTurn,
  nameOfMove,
  type ReviewedTurn,
} from '../../engines/crossword/index.ts';
import { colour, table } from '../output.ts';
import { drawBoard, notAllowed } from './describe.ts';
import { percent } from './describe-strategy.ts';

/** What each caveat is called in a turn's row. */
const CAVEAT_MARKS: Record<Caveat, string> = {
  'partial-rack': 'rack not known',
  'unknown-exchange': 'tiles not known',
  phony: 'phony',
  unproved: 'not solved',
  'failed-challenge': 'failed challenge',
};

export function describeReview(board: Board, { lexicon, players, turns }: GcgReview): string {
  let number = 0;
  const moves = turns.map((turn) => [
    isTurn(turn.kind) ? ++number : '',
    printable(turn.player),
    turn.rack ?? '',
    describeEvent(turn),
    turn.score,
    turn.total,
    ...describeLoss(turn),
    notesOn(turn),
  ]);
  const totals = players.map((player) => [
    printable(player.name),
    player.total,
    player.recordedTotal,
    player.bingos,
    player.missed,
    percent(player.winChanceLost),
    player.equityLost.toFixed(1),
    player.judged,
  ]);
  const remarks = turns.flatMap((turn) => remarksOn(turn).map((it) => `Line ${turn.line}: ${it}.`));
  if (turns.every(({ differs }) => differs.length === 0)) remarks.push('Every score is right.');
  if (turns.some(({ caveat }) => caveat === 'unproved'))
    remarks.push(
      'An endgame turn that is not solved is charged only what is proved; --nodes allows more.',
    );
  remarks.push(`Judged with the word list ${lexicon}.`);
  return [
    drawBoard(board),
    table(
      [
        'Turn',
        'Player',
        'Rack',
        'Move',
        'Score',
        'Total',
        'Win %',
        'Lost %',
        'Equity lost',
        'Better',
        'Note',
      ],
      moves,
    ),
    table(
      [
        'Player',
        'Total',
        'Recorded',
        'Bingos',
        'Points missed',
        'Win % lost',
        'Equity lost',
        'Turns judged',
      ],
      totals,
    ),
    remarks.join('\n'),
  ].join('\n\n');
}

function describeLoss({
  better,
  winChance,
  winChanceLost,
  equityLost,
  exact,
  caveat,
}: ReviewedTurn): string[] {
  const chance = winChance === null ? '' : percent(winChance);
  const least = caveat ? '≥ ' : '';
  return [
    chance,
    winChanceLost ? least + percent(winChanceLost) : '',
    equityLost ? least + equityLost.toFixed(1) : '',
    better ? `${nameOfMove(better)} ${better.score}${exact ? ', proved' : ''}` : '',
  ];
}

function notesOn({ flags, caveat, missedBingo }: ReviewedTurn): string {
  const notes = [
    flags.includes('missed-challenge') && 'missed challenge',
    flags.includes('phony') && 'phony',
    missedBingo && `missed bingo ${missedBingo.word}`,
    caveat && CAVEAT_MARKS[caveat],
  ];
  return [...new Set(notes.filter(Boolean))].join(', ');
}

function describeEvent({ kind, at, word, tiles, invalidWords }: ReviewedTurn): string {
  return {
    play: `${at} ${word}${invalidWords.length > 0 ? '*' : ''}`,
    withdrawal: `withdraws ${word}`,
    pass: 'passes',
    exchange: `exchanges ${tiles}`,
    challenge: 'challenge',
    time: 'time',
    'last-rack': `${tiles} left`,
  }[kind];
}

function remarksOn({ differs, recorded, score, invalidWords }: ReviewedTurn): string[] {
  const faults = {
    score: `Recorded as ${recorded.score}, but it scores ${score}`,
    total: `The recorded total, ${recorded.total}, is not the last one plus ${recorded.score}`,
  };
  const remarks = differs.map((figure) => colour.red(faults[figure]));
  return invalidWords.length > 0 ? [...remarks, notAllowed(invalidWords)] : remarks;
}
