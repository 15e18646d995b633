export const OPENINGS: Record<number, [usual: string, hard: string]> = {};
