import { render } from 'preact';
import { App } from './view/app.tsx';
import { isUnderSite } from './view/site.ts';

render(<App />, document.getElementById('app') as HTMLElement);

isUnderSite().then((isUnder) =>
  document.getElementById('site')?.toggleAttribute('hidden', !isUnder),
);
