/** By default it scrolls no further than it takes to show the whole board. */
export const revealBoard = (block: ScrollLogicalPosition = 'nearest') =>
  document.querySelector('.board-frame')?.scrollIntoView({ block });
