import { deal, flood, isFlooded } from './rules.js';

const leaderboard = document.querySelector('tilewright-leaderboard');
const squares = document.querySelector('#grid');
const output = document.querySelector('output');

let game;

function draw() {
  const { grid, inputs } = game;
  for (const [square, colour] of grid.entries()) {
    const button =
      squares.children[square] ?? squares.appendChild(document.createElement('button'));
    Object.assign(button, { value: colour, textContent: 'ABCDE'[colour] });
  }
  output.value = `${isFlooded(grid) ? 'Flooded! ' : ''}Moves: ${inputs.length}`;
}

document.querySelector('#start').addEventListener('click', async () => {
  // With no name or no connection there is no run, and the game is played just for fun.
  const started = await leaderboard.startRun().catch(() => null);
  game = { run: started?.run, grid: deal(started?.seed ?? Date.now()), inputs: [] };
  draw();
});

squares.addEventListener('click', ({ target }) => {
  const { run, grid, inputs } = game;
  const colour = Number(target.value ?? grid[0]);
  if (colour === grid[0] || isFlooded(grid)) return;
  inputs.push(colour);
  game.grid = flood(grid, colour);
  draw();
  if (run && isFlooded(game.grid)) leaderboard.submit({ run, inputs });
});
