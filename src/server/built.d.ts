/** Modules that the build writes to `data/`. */
declare module '#built/release' {
  const version: string;
  export default version;
}

declare module '#built/migrations' {
  const migrations: { name: string; statements: string[] }[];
  export default migrations;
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
