/** Wordle, written the obvious way. */

type Clue = { word: string; colours: string };
type State = { answers: string[]; allowed: string[]; hard: boolean; made: number };
type Cost = { word: string; guesses: number; misses: number };

/** Greens are given first. Then, from the left, a letter is yellow while the answer has a copy to spare. */
export function plainColours(guess: string, answer: string): string {
  const spare = [...answer].filter((letter, i) => letter !== guess[i]);
  return Array.from(guess, (letter, i) => {
    if (letter === answer[i]) return 'G';
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? 'Y' : 'B';
  }).join('');
}

export const plainCandidates = (answers: string[], guesses: Clue[]) =>
  answers.filter((answer) =>
    guesses.every(({ word, colours }) => plainColours(word, answer) === colours),
  );

const copiesOf = (letter: string, letters: Iterable<string>) =>
  [...letters].filter((other) => other === letter).length;

export function isAllowedInHardMode(next: string, { word, colours }: Clue) {
  const lit = [...word].filter((_, i) => colours[i] !== 'B');
  return (
    [...word].every((letter, i) => colours[i] !== 'G' || next[i] === letter) &&
    lit.every((letter) => copiesOf(letter, next) >= copiesOf(letter, lit))
  );
}

export const groupsOf = (guess: string, answers: string[]) =>
  Map.groupBy(answers, (answer) => plainColours(guess, answer));

const byMissesThenGuesses = (a: Cost, b: Cost) => a.misses - b.misses || a.guesses - b.guesses;

/** The guesses to come, and the answers that take more than six, if the best play follows this guess. */
export function plainCost(word: string, { answers, allowed, hard, made }: State): Cost {
  const total = { word, guesses: answers.length, misses: 0 };
  for (const [colours, group] of groupsOf(word, answers)) {
    if (group[0] === word) {
      total.misses += Number(made >= 6);
      continue;
    }
    const next = hard
      ? allowed.filter((each) => isAllowedInHardMode(each, { word, colours }))
      : allowed;
    const [best] = plainRanking({ answers: group, allowed: next, hard, made: made + 1 });
    total.guesses += best.guesses;
    total.misses += best.misses;
  }
  return total;
}

/** Tries every guess that tells anything, at every turn. */
export const plainRanking = (state: State) =>
  [...new Set([...state.answers, ...state.allowed])]
    .filter((word) => state.answers.includes(word) || groupsOf(word, state.answers).size > 1)
    .map((word) => plainCost(word, state))
    .sort(byMissesThenGuesses);

/** What an app would write for a hint: the guess that leaves the fewest answers on average. */
export function plainHint(allowed: string[], answers: string[]): string {
  const leftBy = (guess: string) =>
    [...groupsOf(guess, answers).values()].reduce((sum, { length }) => sum + length * length, 0);
  const left = allowed.map(leftBy);
  return allowed[left.indexOf(Math.min(...left))];
}
