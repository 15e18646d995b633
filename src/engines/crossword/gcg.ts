/** GCG, the game record of Quackle, Woogles and cross-tables: `#` pragmas and `>` events. */
import { assertWithin, at, InputError, quote } from '../common/errors.ts';
import { LIMITS } from '../common/limits.ts';
import type { Language } from './language.ts';

/** Each kind of event, by what stands between the rack and the score. The first to fit counts. */
const ACTIONS = {
  play: /^(?<at>\d+[a-z]|[a-z]\d+) (?<word>\S+)$/i,
  withdrawal: /^--$/,
  pass: /^-0?$/,
  exchange: /^-(?<tiles>[1-7]|[\p{L}?[\]]+)$/u,
  challenge: /^\(challenge\)$/i,
  time: /^\(time\)$/i,
  'last-rack': /^\((?<tiles>[\p{L}?[\]]+)\)$/u,
};

export type EventKind = keyof typeof ACTIONS;

export const EVENT_KINDS = Object.keys(ACTIONS) as [EventKind, ...EventKind[]];

export interface GcgEvent {
  /** Where it is in the record, from 1. */
  line: number;
  /** A nickname. */
  player: string;
  kind: EventKind;
  /** As much of the rack as is known. */
  rack: string | null;
  /** Of a play. */
  at?: string;
  word?: string;
  /** The tiles left at the end, or those exchanged, which may be given as a count. */
  tiles?: string;
  /** The score and the player's total after it, as written. */
  recorded: { score: number; total: number };
  note?: string;
}

export interface GcgRecord {
  players: { nickname: string; name: string }[];
  language: Language;
  events: GcgEvent[];
}

/** Reads a game record. Whether its plays fit the board is for `reviewGcg` to find. */
export function parseGcg(text: string): GcgRecord {
  assertWithin('gcg', text.length, LIMITS.smallFile, 'characters');
  const reader = new Reader();
  text.split(/\r\n?|\n/).forEach((line, i) => {
    assertWithin(`line ${i + 1}`, line.length, LIMITS.lineLength, 'characters');
    // Normalising sorts a letter's accents, in a time that grows as their square.
    if (/\p{M}{31}/u.test(line))
      throw new InputError(`line ${i + 1}`, 'a letter has over 30 accents');
    reader.read(line.normalize('NFC').trim(), i + 1);
  });
  if (reader.record.players.length > 0) return reader.record;
  throw new InputError('gcg', `it has no players and no turns; a turn is written ${EXAMPLE}`);
}

const EXAMPLE = '>ada: AEINRST 8D STAIN +12 12';

/** A turn that has lost its `>`, which must not pass for a title or the rest of a note. */
const STRAY_EVENT = /^\S+:\s.*\s[+-]\d+\s+-?\d+$/;

class Reader {
  readonly record: GcgRecord = { players: [], language: {}, events: [] };
  /** What a line of plain text would go on from: the last pragma, an event, or a title. */
  #after = 'title';
  #hasNamedPlayers = false;

  read(text: string, line: number): void {
    if (text.startsWith('>')) this.#event(text, line);
    else if (/^#-(\s|$)/.test(text)) this.#goOn(text.slice(2).trim());
    else if (text.startsWith('#')) at(`line ${line}`, () => this.#pragma(text));
    else if (/^(title|description|note)$/.test(this.#after) && !STRAY_EVENT.test(text)) {
      this.#goOn(text);
    } else if (text !== '') {
      throw new InputError(`line ${line}`, `${quote(text)} starts with neither > nor #`);
    }
  }

  /** Pragmas that do not bear on the score, known or not, are passed over. */
  #pragma(text: string): void {
    const [head, ...values] = text.split(/\s+/);
    const name = head.slice(1).toLowerCase();
    const { language } = this.record;
    this.#after = name;
    if (name === 'note') this.#goOn(text.slice(head.length).trim());
    else if (name === 'lexicon') language.lexicon = values[0];
    else if (name === 'tile-distribution') language.tiles = values[0];
    else if (/^player\d$/.test(name)) {
      if (values.length === 0) throw new InputError(head, 'it needs a nickname');
      this.#hasNamedPlayers = true;
      this.#addPlayer(head, values[0], values.slice(1).join(' '));
    }
  }

  #goOn(text: string): void {
    const event = this.record.events.at(-1);
    if (this.#after !== 'note' || !event || text === '') return;
    event.note = event.note === undefined ? text : `${event.note}\n${text}`;
  }

  #event(text: string, line: number): void {
    const { events, players } = this.record;
    const event = parseEvent(text, line);
    if (!this.#knows(event.player)) {
      if (this.#hasNamedPlayers) {
        const known = players.map(({ nickname }) => quote(nickname)).join(', ');
        throw new InputError(`line ${line}`, `${quote(event.player)} is not one of ${known}`);
      }
      this.#addPlayer(`line ${line}`, event.player, '');
    }
    assertWithin(`line ${line}`, events.push(event), LIMITS.gameEvents, 'turns');
    this.#after = '>';
  }

  #knows(nickname: string): boolean {
    return this.record.players.some((player) => player.nickname === nickname);
  }

  #addPlayer(field: string, nickname: string, name: string): void {
    if (this.#knows(nickname)) throw new InputError(field, `${quote(nickname)} is named twice`);
    const count = this.record.players.push({ nickname, name: name || nickname });
    assertWithin(field, count, LIMITS.boardPlayers, 'players');
  }
}

/** `>NICKNAME: RACK ACTION SCORE TOTAL`, where the rack may be missing. */
function parseEvent(text: string, line: number): GcgEvent {
  const refuse = (cause: string) => new InputError(`line ${line}`, `${cause}, as in ${EXAMPLE}`);
  assertWithin(`line ${line}`, text.length, LIMITS.shortText, 'characters');
  const [, player, rest] = text.match(/^>\s*(\S+?)\s*:(?=[^:]*$)\s*(.*)$/) ?? [];
  if (!player) throw refuse(`${quote(text)} must start with a nickname and a colon`);
  const fields = rest.split(/\s+/);
  const numbers = fields.splice(-2).join(' ');
  // Quackle writes some penalties as +-10.
  const [, score, total] = numbers.match(/^\+?(-?\d{1,6}) (-?\d{1,6})$/) ?? [];
  if (!score) throw refuse(`it must end with a score and a total, not ${quote(numbers)}`);

  const rack = /^[\p{L}?_[\]]+$/u.test(fields[0] ?? '') ? fields.shift() : undefined;
  const action = fields.join(' ');
  const kind = EVENT_KINDS.find((each) => ACTIONS[each].test(action));
  if (!kind) throw refuse(`${quote(action)} is no play, exchange, pass or adjustment`);
  return {
    line,
    player,
    kind,
    // Quackle has two ways to say that it does not know the rack.
    rack: !rack || rack === '_' || (rack === 'UNKNOWN' && kind === 'challenge') ? null : rack,
    ...action.match(ACTIONS[kind])?.groups,
    recorded: { score: Number(score) || 0, total: Number(total) },
  };
}
