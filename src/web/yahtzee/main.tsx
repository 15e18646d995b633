import { isolated } from '../../engines/common/index.ts';
import { EMPTY_SCORECARD } from '../../engines/yahtzee/index.ts';
import { replayPath } from '../leaderboards/leaderboards.ts';
import { GamePage } from '../play/game-page.tsx';
import type { GameOf } from '../play/games.ts';
import { RankingWarning } from '../play/ranking-notes.tsx';
import { Result } from '../play/result.tsx';
import { type Session, useSession } from '../play/use-session.ts';
import { mount } from '../shell/layout.tsx';
import { StaticTray } from './dice.tsx';
import { YahtzeeGame } from './game.tsx';
import { Mistakes, Verdict } from './review.tsx';
import { ScorecardView } from './scorecard.tsx';
import { type Mistake, type Review, rollNumber, stepsOf } from './turns.ts';
import './layout.css';

type Props = { session: Session<'yahtzee'> };

const SETUP = { game: 'yahtzee' } as const;

function Lobby({ session }: Props) {
  return (
    <div class="yahtzee-layout">
      <section class="felt" aria-label="A new game">
        <p class="turn">Thirteen turns, thirteen boxes</p>
        <StaticTray />
        <RankingWarning session={session} setup={SETUP} />
        <button
          type="button"
          class="roll big"
          aria-disabled={session.busy}
          onClick={() => session.start(SETUP)}
        >
          Roll the dice
        </button>
      </section>
      <ScorecardView scorecard={EMPTY_SCORECARD} />
      <section class="coach card">
        <h2>How to play</h2>
        <p>
          Roll up to three times a turn, holding any dice you like. Then fill one box, even if it
          has to be with a 0. Reach 63 in the left column for 35 more.
        </p>
        <p class="fine-print">
          At the end, a solver that plays perfectly shows how much of your score was luck, and what
          each slip cost.
        </p>
        <p class="fine-print">
          Playing with real dice? <a href="/scorepad/">Use the scorepad</a>.
        </p>
      </section>
    </div>
  );
}

function Ending({ game, review, session }: Props & { game: GameOf<'yahtzee'>; review: Review }) {
  const steps = stepsOf(game.state.turns);
  function pathOf({ turn, rollsLeft }: Mistake) {
    const step = steps.findIndex(
      (step) => step.turn === turn && step.roll === rollNumber(rollsLeft),
    );
    return `${replayPath(game.id)}&step=${step + 1}`;
  }
  return (
    <>
      <div class="yahtzee-layout">
        <Result
          game={game}
          title={`${session.mine ? 'You' : isolated(game.playerName)} scored ${review.score}`}
          ranked={game.state.ranked}
          session={session}
          again={SETUP}
        >
          <Verdict review={review} />
        </Result>
        <ScorecardView scorecard={game.state} />
      </div>
      <Mistakes mistakes={review.decisions} pathOf={pathOf} />
    </>
  );
}

function YahtzeePage() {
  const session = useSession('yahtzee');
  return (
    <GamePage title="Yahtzee" session={session} lobby={<Lobby session={session} />}>
      {(game) =>
        game.state.review ? (
          <Ending key={game.id} game={game} review={game.state.review} session={session} />
        ) : (
          <YahtzeeGame key={game.id} game={game} session={session} />
        )
      }
    </GamePage>
  );
}

mount(<YahtzeePage />);
