import { grouped } from '../../engines/common/index.ts';
import { describeRisk, isSolved } from '../../engines/wordle/index.ts';
import { Word } from '../meaning/word.tsx';
import { Outcome } from '../shell/outcome.tsx';
import { useRequest } from '../shell/use-request.ts';
import { askWordle, type WordleGame } from './wordle-request.ts';

/** One guess beside the best that there was, given the guesses before it. */
async function rateTurn(game: WordleGame, turn: number) {
  const { word } = game.guesses[turn];
  const before = { ...game, guesses: game.guesses.slice(0, turn) };
  const { total, next, included } = await askWordle(before, [word]);
  const { cost = 0, risk = 0 } = included?.[0] ?? {};
  return { word, total, cost, risk, best: cost > 0 || risk > 0 ? next[0].word : word };
}

/** What each guess of a won game cost. */
export function WordleReview({ game }: { game: WordleGame }) {
  const turns = 1 + game.guesses.findIndex(isSolved);
  const request = useRequest(
    () => Promise.all(Array.from({ length: turns }, (_, turn) => rateTurn(game, turn))),
    [game],
  );

  return (
    <div class="stack guess-costs">
      <h2 aria-live="polite">Solved in {turns}</h2>
      <Outcome of={request}>
        {(rated) => (
          <table>
            <thead>
              <tr>
                <th scope="col">Guess</th>
                <th scope="col" class="number">
                  Answers before
                </th>
                <th scope="col" class="number">
                  Cost
                </th>
                <th scope="col">Best</th>
              </tr>
            </thead>
            <tbody>
              {rated.map(({ word, total, cost, risk, best }, turn) => (
                <tr key={turn}>
                  <th scope="row">
                    <Word word={word} />
                  </th>
                  <td class="number">{grouped(total)}</td>
                  <td class="number">
                    {cost.toFixed(2)}
                    {risk > 0 && (
                      <small class="muted">
                        <br />
                        {describeRisk(risk)}
                      </small>
                    )}
                  </td>
                  <td>{best === word ? <span class="muted">Yours</span> : <Word word={best} />}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Outcome>
      <small class="muted">
        A cost is how many more guesses yours takes on average than the best.
      </small>
    </div>
  );
}
