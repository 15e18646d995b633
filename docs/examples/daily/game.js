const SERVER = 'http://127.0.0.1:8787';

const [form, output, leaderboard] = ['form', 'output', 'tilewright-leaderboard'].map((name) =>
  document.querySelector(name),
);

// With no date, the puzzle changes at midnight in UTC, as the board's day does.
const response = await fetch(`${SERVER}/v1/daily/bee?app=my-bee`);
const { date, letters, centre, words, score: most } = await response.json();
const scores = new Map(words.map(({ word, score }) => [word, score]));

const found = new Set(JSON.parse(localStorage.getItem(`bee ${date}`)) ?? []);
const score = () => [...found].reduce((sum, word) => sum + scores.get(word), 0);

function show(verdict) {
  output.value = `${verdict} You have ${score()} of ${most} points.`;
  document.querySelector('#found').textContent = [...found].join(' ');
}

document.querySelector('#rules').textContent =
  `Make words of four letters or more from ${letters}. Each must have ${centre}.`;
show('');

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const word = form.word.value.trim().toUpperCase();
  form.reset();
  if (!scores.has(word)) return show(`${word} is not on the list.`);
  if (found.has(word)) return show(`You have ${word} already.`);
  localStorage.setItem(`bee ${date}`, JSON.stringify([...found.add(word)]));
  show(`${word} scores ${scores.get(word)}.`);
});

document.querySelector('#send').addEventListener('click', () => {
  if (new Date().toISOString().startsWith(date)) leaderboard.submit(score());
  else show('A new day has begun. Reload for its letters.');
});
