/** The capitals of English, and the letters of the other Latin, Greek, Cyrillic and Armenian alphabets. */
const FOLDED = /[A-Z\u00c0-\u024f\u0370-\u058f\u1e00-\u1eff]/g;

/** Variants that Unicode does not treat as a plain letter with an accent. */
const PLAIN: Record<string, string> = { đ: 'd', ı: 'i', ł: 'l', ø: 'o', ς: 'σ' };

/** A name as a search compares it: in small letters, with no accents. Migration 0004 does the same. */
export const searchName = (name: string): string =>
  name.replace(FOLDED, (letter) => {
    const small = letter.normalize('NFD')[0].toLowerCase();
    return PLAIN[small] ?? small;
  });
