/** The standard board's rows, with a drawing laid on it from a square such as `H8`. */
export function rowsWith(corner, drawing) {
  const lines = drawing.trim().split(/\s+/);
  const [top, left] = [Number(corner.slice(1)) - 1, corner.charCodeAt(0) - 65];
  return Array.from({ length: 15 }, (_, row) =>
    ('.'.repeat(left) + (lines[row - top] ?? '')).padEnd(15, '.'),
  );
}

export const ROWS = rowsWith(
  'H7',
  `.AUFS.
   ALMAHS`,
);

export const CGP = '15/15/15/15/15/15/8AUFS3/7ALMAHS2/15/15/15/15/15/15/15 OOOTMIL/ 30/25 0';

/** Every kind of event. Line 5 records 4 for a play of 3, and QUIZS is no word. */
export const GCG = `#character-encoding UTF-8
#player1 ada Ada King
#player2 zoë Zoë
>ada: AEINRST 8D STAIN +12 12
>zoë: AEGOOUV E7 A.E +4 4
#note Too timid,
and added up wrongly.
>ada: EIQRTUZ D4 QUIZ. +57 69
>ada: EIQRTUZ --  -57 12
>zoë: GIOOOUV -OOV +0 4
>ada: EIQRTUZ - +0 12
>zoë: ?GIOU H7 U.dO +3 7
>zoë:  (challenge) +5 12
>ada: EIQRTUZ (time) -10 2
>zoë:  (QZ) +40 52
`;
