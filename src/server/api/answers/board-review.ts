/** What the review of a crossword game answers with. */
import { z } from '@hono/zod-openapi';
import { byPhase, CAVEATS, EVENT_KINDS, FLAGS, PHASES } from '../../../engines/crossword/index.ts';
import * as field from '../solver-fields.ts';
import { anyMove, equity, invalidWords, move, rankedMove } from './board.ts';

const turn = () =>
  z
    .object({
      line: z.int(),
      player: z.string(),
      kind: z.enum(EVENT_KINDS),
      rack: z.string().nullable(),
      at: field.at.optional(),
      word: z.string().optional(),
      tiles: z
        .string()
        .optional()
        .describe('Those left at the end, or exchanged: letters or a count.'),
      note: z.string().optional(),
      recorded: z.object({ score: z.int(), total: z.int() }).openapi('RecordedScore'),
      score: z.int().describe('What the turn scores by the rules.'),
      total: z.int(),
      differs: z
        .array(z.enum(['score', 'total']))
        .describe("`score` if the recorded one is wrong; `total` if the record's addition is."),
      invalidWords: invalidWords(),
      best: field.orNull(move()).describe('The highest-scoring move of the rack.'),
      missed: z.int().describe('How many more points `best` would have scored.'),
      bestByEquity: field
        .orNull(rankedMove())
        .describe(
          'The move of the highest equity. In an endgame, a move that is proved best, or better than the one made.',
        ),
      equity: z
        .number()
        .nullable()
        .describe('That of the move made, if the record shows its tiles.'),
      equityLost: z
        .number()
        .nullable()
        .describe(
          'How much more equity `bestByEquity` has. With a `caveat` it is the least that was lost, or null if no loss can be shown.',
        ),
      caveat: z.enum(CAVEATS).nullable().describe('Why the turn could not be judged in full.'),
      exact: z
        .boolean()
        .describe(
          'Whether the endgame was solved, so that these are gains to the end of the game.',
        ),
      winChance: z
        .number()
        .nullable()
        .describe("The player's chance of winning once the move is made."),
      winChanceLost: z
        .number()
        .nullable()
        .describe(
          'How much likelier `better` was to win, less what noise could explain. Null if the turn was not simulated or solved.',
        ),
      better: field
        .orNull(
          anyMove({ equity: equity(), winChance: z.number().nullable() }).openapi('BetterMove'),
        )
        .describe(
          'A move that is clearly better, if one is known: by simulation or search, or else by equity.',
        ),
      phase: z
        .enum(PHASES)
        .describe('By the tiles in the bag: over 50, 15 to 50, 1 to 14, and none.'),
      flags: z.array(z.enum(FLAGS)),
      missedBingo: field
        .orNull(move())
        .describe('With the flag `missed-bingo`, the highest-scoring one.'),
    })
    .openapi('ReviewedTurn');

const losses = () =>
  z.object({
    equityLost: z.number(),
    winChanceLost: z
      .number()
      .nullable()
      .describe(
        'In whole games: 0.25 is a quarter of a win. Null if no turn was simulated or solved.',
      ),
    judged: z.int().describe('How many turns were judged in full, or have a proved loss.'),
  });

const player = () =>
  z
    .object({
      nickname: z.string(),
      name: z.string(),
      total: z.int(),
      recordedTotal: z.int(),
      missed: z.int(),
      ...losses().shape,
      lostPerTurn: z.number().nullable().describe('The mean equity lost in the judged turns.'),
      turns: z.int(),
      scored: z.int().describe('What those turns scored. A withdrawn play scores nothing.'),
      bingos: z.int(),
      missedBingos: z.int(),
      phonies: z.int(),
      missedChallenges: z.int(),
      phases: z.object(byPhase(() => losses().openapi('Losses'))).openapi('LossesByPhase'),
    })
    .openapi('ReviewedPlayer');

export const gameReview = () =>
  z
    .object({
      players: z.array(player()),
      turns: z.array(turn()),
      board: z.array(z.string()),
      finished: z.boolean().describe('Whether the record goes to the end of the game.'),
      racks: z
        .array(z.string())
        .optional()
        .describe('By seat: those after the last turn, if the record gives any.'),
      lexicon: z.string().describe('The word list that judged it: a lexicon, or `dictionary`.'),
      warnings: field.warnings(),
    })
    .openapi('BoardReview');
