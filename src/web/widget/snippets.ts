import { LEADERBOARDS, type Leaderboard } from '../leaderboards/leaderboards.ts';

/** The widget's attributes other than `board`. Empty ones are left out. */
export type Options = Record<string, string>;

/** Heights in pixels: the frame's header, headings and footer together, and each entry. */
const FRAME = { fixed: 130, entry: 36 };

const escaped = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

const attributes = (values: Options) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(value)}"`)
    .join(' ');

function absoluteUrl(path: string, options: Options): string {
  const url = new URL(path, location.origin);
  url.search = `${new URLSearchParams(options)}`;
  return url.href;
}

/** The widget, the frame and the badge: the attributes for each preview, and the text to copy. */
export function snippetsFor(board: Leaderboard, options: Options) {
  const title = `${LEADERBOARDS[board].title} leaderboard`;
  const height = `${FRAME.fixed + FRAME.entry * (Number(options.limit) || 10)}`;
  const frame = { src: absoluteUrl(`/embed/${board}`, options), title, width: '360', height };
  const { limit: _limit, around: _around, theme: _theme, ...scope } = options;
  const badge = { src: absoluteUrl(`/badge/${board}.svg`, scope), alt: title };
  const page = absoluteUrl('/leaderboards/', { board, ...scope });
  return {
    frame,
    badge,
    html: {
      script:
        `<script type="module" src="${location.origin}/widget.js"></script>\n` +
        `<tilewright-leaderboard ${attributes({ board, ...options })}></tilewright-leaderboard>`,
      iframe: `<iframe ${attributes(frame)} frameborder="0"></iframe>`,
      badge: `<a ${attributes({ href: page })}><img ${attributes(badge)}></a>`,
    },
    markdown: `[![${title}](${badge.src})](${page})`,
  };
}
