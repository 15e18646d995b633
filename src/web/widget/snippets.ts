import { isolated } from '../../engines/common/index.ts';
import { builtIn, limitIn } from '../leaderboards/leaderboards.ts';

/** The widget's attributes other than `board`. Empty ones are left out. */
export type Options = Record<string, string>;

/** Heights in pixels: the frame's header, headings and footer together, a player's place, and each entry. */
const FRAME = { fixed: 114, place: 26, entry: 36 };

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

/** An app chooses its own title, which may have Markdown's marks in it. */
const inMarkdown = (text: string) => text.replace(/[\\`*_[\]<>&]/g, '\\$&');

/** A board's id, and what the server has said of it. */
interface Subject {
  board: string;
  about?: { title: string };
}

export type Embeds = NonNullable<ReturnType<typeof snippetsFor>>;

/**
 * The widget, the frame and the badge: the attributes for each preview, and the text to copy.
 * Undefined until the server has confirmed an app's board or a task.
 */
export function snippetsFor({ board, about }: Subject, typed: Options) {
  const limit = limitIn(typed.limit ?? '');
  const options = limit ? { ...typed, limit: `${limit}` } : typed;
  const known = options.task ? about : (builtIn(board) ?? about);
  if (!known) return undefined;
  const title = `${isolated(known.title)} leaderboard`;
  const widget = { board, ...options };
  const rows = FRAME.entry * (limit ?? 10);
  const height = `${FRAME.fixed + (options.around ? FRAME.place : 0) + rows}`;
  const frame = { src: absoluteUrl(`/embed/${board}`, options), title, width: '360', height };
  const { limit: _limit, around: _around, theme: _theme, ...scope } = options;
  const badge = { src: absoluteUrl(`/badge/${board}.svg`, scope), alt: title };
  const page = absoluteUrl('/leaderboards/', { board, ...scope });
  return {
    widget,
    frame,
    badge,
    html: {
      script:
        `<script type="module" src="${location.origin}/widget.js"></script>\n` +
        `<tilewright-leaderboard ${attributes(widget)}></tilewright-leaderboard>`,
      iframe: `<iframe ${attributes(frame)} frameborder="0"></iframe>`,
      badge: `<a ${attributes({ href: page })}><img ${attributes(badge)}></a>`,
    },
    markdown: `[![${inMarkdown(title)}](${badge.src})](${page})`,
  };
}
