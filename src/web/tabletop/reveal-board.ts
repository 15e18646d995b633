/** Scrolls no further than it takes to show the whole board. */
export const revealBoard = () =>
  document.querySelector('.board-frame')?.scrollIntoView({ block: 'nearest' });
