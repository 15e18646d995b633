import { counted } from '../../engines/common/index.ts';
import {
  type CgpPosition,
  type DescribedMove,
  type Endgame as EndgameAnswer,
  nameOfMove,
  PRE_ENDGAME_BAG,
  type PreEndgame as PreEndgameAnswer,
  type SimulatedMoves,
  unshownIn,
} from '../../engines/crossword/index.ts';
import type { TileSet } from '../../engines/tiles/index.ts';
import { useJob } from '../analysis/use-job.ts';
import { Segments } from '../shell/controls.tsx';
import { FailureNotice } from '../shell/outcome.tsx';
import { useUrlState } from '../shell/use-url-state.ts';
import { Breakdown, nameOf } from '../tabletop/move-text.tsx';
import { Endgame } from './endgame.tsx';
import { LineSteps } from './line-steps.tsx';
import { readMyMove } from './my-move.ts';
import type { PanelProps } from './pick.ts';
import { PreEndgame } from './pre-endgame.tsx';
import { ByEquity, ByScore } from './ranking.tsx';
import { Simulation } from './simulation.tsx';

const SEARCHES = { simulation: 'Simulation', 'pre-endgame': 'Pre-endgame', endgame: 'Endgame' };

type Search = keyof typeof SEARCHES;

/** The ways to play the moves out with so many tiles in the bag. The surest comes last. */
function searchesWith(bag: number): Search[] {
  if (bag === 0) return ['endgame'];
  return bag <= PRE_ENDGAME_BAG ? ['simulation', 'pre-endgame'] : ['simulation'];
}

interface AnalysisProps extends PanelProps {
  /** That of the question. */
  position: CgpPosition;
  tileSet: TileSet;
  /** Why the position cannot be solved. */
  fault?: string;
  /** How many tiles it has. */
  bag: number;
  /** The move that the visitor asks about, as it is typed. */
  myMove: string;
  onMyMove(text: string): void;
  onPlay(move: DescribedMove): void;
}

/** The moves, by score, by equity, or by playing them out. */
export function Analysis(props: AnalysisProps) {
  const { position, tileSet, fault, bag, myMove, onMyMove, onPlay, ...panel } = props;
  const { question, picked } = panel;
  const [url, setUrl] = useUrlState({ view: 'score' });
  const searches = searchesWith(bag);
  const surest = searches[searches.length - 1];
  const isSearch = Object.hasOwn(SEARCHES, url.view);
  const ranking = url.view === 'equity' ? 'equity' : 'score';
  const view = isSearch ? (searches.find((each) => each === url.view) ?? surest) : ranking;
  // The jobs live here, so that they go on while another view is looked at.
  const simulation = useJob<SimulatedMoves>([question]);
  const preEndgame = useJob<PreEndgameAnswer>([question]);
  const endgame = useJob<EndgameAnswer>([question]);

  function content() {
    if (fault) return <FailureNotice failure={{ message: fault, transient: false }} />;
    if (!position.racks[0]) return <p class="empty">Type your tiles to see your moves.</p>;
    if (!isSearch) return view === 'equity' ? <ByEquity {...panel} /> : <ByScore {...panel} />;
    const unshown = unshownIn(position);
    if (unshown > 0) {
      return (
        <p class="empty">
          The rack lacks {counted(unshown, 'tile')} that the player held. Type the whole rack to
          play the game out.
        </p>
      );
    }
    const mine = { ...readMyMove(myMove, position, tileSet), text: myMove, setText: onMyMove };
    const search = { ...panel, mine };
    const [score, other = 0] = position.scores;
    if (view === 'endgame') return <Endgame job={endgame} lead={score - other} {...search} />;
    if (view === 'pre-endgame') return <PreEndgame job={preEndgame} bag={bag} {...search} />;
    return <Simulation job={simulation} position={position} {...search} />;
  }

  const move = picked?.move;
  const isOwn = picked?.before.length === 0;
  return (
    <section class="card analysis" aria-label="Analysis">
      <div class="proposal">
        <p role="status">
          {!move && <span class="muted">Pick a move to see it on the board.</span>}
          {move && ('words' in move ? <Breakdown play={move} /> : nameOf(move))}
        </p>
        {picked && <LineSteps picked={picked} onPick={panel.onPick} />}
        <button
          type="button"
          class="primary"
          disabled={!isOwn}
          onClick={() => move && onPlay(move)}
        >
          Play it
        </button>
      </div>
      <Segments
        label="Rank the moves by"
        options={[
          ['score', 'Score'],
          ['equity', 'Equity'],
          ...searches.map((search) => [search, SEARCHES[search]] as const),
        ]}
        value={view}
        onValue={(view) => setUrl({ view })}
      />
      {content()}
      {move && isOwn && !isSearch && (
        <button
          type="button"
          onClick={() => {
            onMyMove(nameOfMove(move));
            setUrl({ view: surest });
          }}
        >
          What about {nameOf(move)}?
        </button>
      )}
    </section>
  );
}
