/** Files that the build writes to `data/`, and that wrangler bundles. */
declare module '*.bin' {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module '*/data/manifest.json' {
  const manifest: import('../../library/catalog.ts').Manifest;
  export default manifest;
}

declare module '*/data/speed.json' {
  const tasks: import('../leaderboards/speed.ts').SpeedTask[];
  export default tasks;
}
