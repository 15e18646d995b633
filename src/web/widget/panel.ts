/** The part of the widget that asks for a name, and says what has become of a score. */
import { LIMITS } from '../../engines/common/index.ts';
import { element, styleSheet } from './dom.ts';
import css from './panel.css?inline';

const sheet = styleSheet(css);

function button(text: string, onClick: () => void, kind = 'plain'): HTMLButtonElement {
  const node = element('button', { type: 'button', class: kind }, text);
  node.addEventListener('click', onClick);
  return node;
}

export class Panel {
  readonly #player = element('div', { class: 'player' });
  readonly #question = element('div', { class: 'question' });
  readonly #message = element('div', { class: 'message', role: 'alert' });

  constructor(header: Element) {
    const root = header.getRootNode() as ShadowRoot;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    header.after(element('div', { class: 'panel' }, this.#player, this.#question, this.#message));
    // The game may be listening to the whole page for its own keys.
    for (const type of ['keydown', 'keypress', 'keyup']) {
      this.#question.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  say(message: string): void {
    if (this.#message.textContent !== message) this.#message.textContent = message;
  }

  showName(name: string, onChange: () => void): void {
    const who = element('span', {}, 'Playing as ', element('bdi', {}, name));
    this.#player.replaceChildren(who, button('Change name', onChange));
  }

  /** It gives nothing if the visitor declines. It uses no form, as a sandboxed frame may submit none. */
  askName({ name = '', message = '' } = {}): Promise<string | undefined> {
    const input = element('input', {
      value: name,
      maxlength: `${LIMITS.shortText}`,
      autocomplete: 'nickname',
      enterkeyhint: 'done',
      dir: 'auto',
    });
    return new Promise((resolve) => {
      const answer = (given?: string) => {
        this.#question.replaceChildren();
        this.say('');
        resolve(given);
      };
      const save = () => (input.value.trim() ? answer(input.value) : input.focus());
      input.addEventListener('keydown', ({ key, isComposing }) => {
        if (key === 'Enter' && !isComposing) save();
      });
      this.#question.replaceChildren(
        element('label', {}, 'Your name, for everyone to see', input),
        button('Save', save, 'primary'),
        button('Not now', () => answer()),
      );
      this.say(message);
      input.focus();
    });
  }
}
