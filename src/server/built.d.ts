/** Modules that the build writes to `data/`. */
declare module '#built/release' {
  const version: string;
  export default version;
}

declare module '#built/migrations' {
  const migrations: { name: string; statements: string[] }[];
  export default migrations;
}

declare module '#built/rude-words' {
  const rudeWords: {
    /** `source` is that of a regex, and `clue` is text that each of its matches has. */
    patterns: { word: string; clue: string; source: string }[];
    /** Letters within which a match does not count. */
    allowed: string[];
    /** Each letter, with the characters that are read as it. */
    lookAlikes: [string, string][];
  };
  export default rudeWords;
}

/** By file name. */
declare module '#built/widget' {
  const scripts: Record<string, string>;
  export default scripts;
}

/** Of the built-in data alone. */
declare module '#built/manifest' {
  const manifest: import('../library/catalog.ts').Manifest;
  export default manifest;
}
