import type { Verifiers } from '../index.ts';

/** Add a function here for each board of yours whose scores are to be verified. See docs/own-boards.md. */
export const verifiers: Verifiers = {};
