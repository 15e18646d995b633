import { type ComponentChildren, render } from 'preact';
import { guardDoubleTaps } from './double-tap.ts';
import './shell.css';

const SECTIONS = [
  ['Words', '/'],
  ['Crossword', '/crossword/'],
  ['Board', '/board/'],
  ['Word Drop', '/drop/'],
  ['Yahtzee', '/yahtzee/'],
  ['Scorepad', '/scorepad/'],
  ['Leaderboards', '/leaderboards/'],
  ['Dashboard', '/dashboard/'],
  ['API', '/docs'],
];

const isCurrent = (path: string) =>
  path === '/' ? location.pathname === '/' : location.pathname.startsWith(path);

/** Draws a page inside the site's header and footer. The page supplies its own `h1`. */
export function mount(page: ComponentChildren): void {
  guardDoubleTaps();
  render(
    <>
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <header class="masthead">
        <a class="brand" href="/">
          <span class="tile" aria-hidden="true">
            T<sub>1</sub>
          </span>
          Tilewright
        </a>
        <nav aria-label="Site">
          {SECTIONS.map(([name, path]) => (
            <a key={path} href={path} aria-current={isCurrent(path) ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main id="main">{page}</main>
      <footer class="colophon">
        Every answer here is also in <a href="/docs">an API that you can call too</a>. The word
        lists and meanings have <a href="/notices.txt">their own credits and notices</a>. Scrabble,
        Words With Friends, Wordfeud, Wordle, Spelling Bee, Boggle and Yahtzee are their owners’
        trademarks. If you run this server, there is <a href="/console/">a console</a>.
      </footer>
    </>,
    document.getElementById('app') as HTMLElement,
  );
}
