import { html } from 'hono/html';

const PADDING = 8;

/** An estimate for 11 px Verdana. `textLength` makes the text fit it, whatever the font. */
const widthOf = (text: string) =>
  [...text].reduce((width, char) => {
    if (/[ !,.:;'fijlrtI]/.test(char)) return width + 4;
    if (/[mwMW]|[^\0-\u2e7f]/u.test(char)) return width + 11;
    return width + (/\p{M}/u.test(char) ? 0 : 7);
  }, 0);

/** A flat two-part badge. Both texts are escaped. */
export function badge(label: string, message: string) {
  const left = widthOf(label) + 2 * PADDING;
  const width = left + widthOf(message) + 2 * PADDING;
  const title = `${label}: ${message}`;
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${title}">
<title>${title}</title>
<rect width="${width}" height="20" rx="3" fill="#0e6b63"/>
<path d="M3 0H${left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#44403c"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="${PADDING}" y="14" textLength="${widthOf(label)}">${label}</text>
<text x="${left + PADDING}" y="14" textLength="${widthOf(message)}">${message}</text>
</g>
</svg>`;
}
