/** Cuts a search's tasks into pieces of work. The cut depends on no count of cores, and so neither does any answer. */

/** Tasks that share one table. Once `nodes` positions have been searched, the rest of them wait for a later piece. */
export interface Piece<Task> {
  tasks: Task[];
  nodes: number;
}

/** A piece starts with empty tables, so much smaller ones would spend their time filling them. */
const PIECE_NODES = 32_768;
const MOST_PIECES = 64;

/** One stage: the first of the tasks, as many as the `nodes` that are left allow if each takes its whole `allowance`. */
export function piecesOf<Task>(tasks: Task[], allowance: number, nodes: number): Piece<Task>[] {
  const size = Math.ceil(PIECE_NODES / allowance);
  const affordable = Math.max(1, Math.floor(nodes / (size * allowance)));
  const length = Math.min(MOST_PIECES, affordable, Math.ceil(tasks.length / size));
  return Array.from({ length }, (_, i) => ({
    tasks: tasks.slice(i * size, (i + 1) * size),
    nodes: Math.min(nodes, size * allowance),
  }));
}
