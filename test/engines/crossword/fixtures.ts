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

export const ENDGAME =
  '15/1D12v/1WAGE9I/PAXES4A4T/1U1SKEERiNG1C1I/OM1TYND2N2O1A/U8U2V1T/T2POOJA1LIVEDO/W3FRAILS1IN1R/I4DITA2NTH1/N3ZOL4Y3/GORE7L3/1FERBAM8/6ASCRIBE2/15 EEEIOQU/ 334/410 0';

export const ONE_IN_THE_BAG =
  '3SAVIOR6/3U11/3R11/3T11/3A11/3X5K2F2/3E5L2L2/WARDEN1MOUTHY1D/1R3ALOFT1OI1U/1BE2N3Z1AN1L/Q1CONGED1YEGG1I/UNCIA6I2A/O1E7PERNS/T4BeHOVeS3/E3AIDOI6 EIIRSTT/ 316/342 0';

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
