/** Rows read by D1's own count, on boards of 100,000 and 1,000,000 entries. Exits 1 past a budget. */
import { addCrowd, CROWDS, readingCosts } from './crowd.ts';
import { openDatabase } from './database.ts';

const SIZES = [100_000, 1_000_000];
const MOST_ROWS = 1_000;
const MOST_GROWTH = 2;

export async function rowsRead(): Promise<void> {
  const local = await openDatabase();
  try {
    await local.migrate();
    const table: Record<string, Record<string, number>> = {};
    for (const [step, size] of SIZES.entries()) {
      console.error(`Filling the boards to ${size} entries…`);
      await addCrowd(local, SIZES[step - 1] ?? 0, size);
      for (const { shape, board } of CROWDS) {
        const costs = await readingCosts(local, board, size);
        table[`${shape}, ${size}`] = costs;
        for (const [request, rows] of Object.entries(costs)) {
          const budget = Math.min(MOST_ROWS, MOST_GROWTH * table[`${shape}, ${SIZES[0]}`][request]);
          if (rows <= budget) continue;
          console.error(`${shape}, ${size}: ${request} read ${rows} rows; the budget is ${budget}`);
          process.exitCode = 1;
        }
      }
    }
    console.table(table);
  } finally {
    await local.close();
  }
}
