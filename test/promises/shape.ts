/**
 * Routes, exports and commands are all described as JSON Schema, with three more keywords, so that
 * one comparison judges them all.
 */
export interface Shape {
  /** Of anything that can be called: a route, a function or a command. */
  takes?: Shape;
  gives?: Shape;
  /** Only the library makes these, so a new member asks nothing of the caller. */
  opaque?: boolean;

  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  allOf?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  [keyword: string]: unknown;
}

/** Whether the caller writes a value or reads it. */
type Side = 'input' | 'output';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const CONTENTS = ['items', 'additionalProperties', 'propertyNames'];

/** How code written for `promised` could fail on `current`, a line for each way. */
export function breaks(promised: Shape, current: Shape): string[] {
  function* compare(before: Shape, after: Shape, side: Side, at: string): Generator<string> {
    const [olds, news] = [alternatives(before, promised), alternatives(after, current)];
    for (const old of olds) {
      const [closest] = news
        .filter((now) => admits(now, old))
        .map((now) => ({ lost: lost(old, now), found: [...compareAlike(old, now, side, at)] }))
        .sort((a, b) => a.lost - b.lost || a.found.length - b.found.length);
      yield* closest?.found ?? [`${at}: no longer ${nameOf(old)}`];
    }
    // A further name in a list of names is an addition. A further kind of value is not.
    for (const now of side === 'output' ? news : []) {
      if (!olds.some(({ type }) => admits({ type }, now))) yield `${at}: may now be ${nameOf(now)}`;
    }
  }

  function* compareAlike(old: Shape, now: Shape, side: Side, at: string): Generator<string> {
    if (side === 'input' && old.opaque && now.opaque) return;
    const path = (key: string) => (at ? `${at} > ${key}` : key);
    for (const [key, shape] of Object.entries(old.properties ?? {})) {
      if (!now.properties?.[key]) yield `${path(key)}: removed`;
      else yield* compare(shape, now.properties[key], side, path(key));
    }
    if (side === 'input') {
      for (const key of now.required ?? []) {
        if (!old.required?.includes(key)) yield `${path(key)}: now required`;
      }
      for (const key of stricterKeywords(old, now)) yield `${at}: ${key} is now ${now[key]}`;
    } else {
      for (const key of old.required ?? []) {
        const isOptional = now.properties?.[key] && !now.required?.includes(key);
        if (isOptional) yield `${path(key)}: may now be missing`;
      }
    }
    if ('default' in old && JSON.stringify(old.default) !== JSON.stringify(now.default)) {
      yield `${at}: the default has changed`;
    }
    for (const key of CONTENTS.filter((key) => typeof old[key] === 'object')) {
      if (now[key] === false) yield `${path(key)}: removed`;
      else yield* compare(old[key] as Shape, (now[key] ?? {}) as Shape, side, path(key));
    }
    const opposite = side === 'input' ? 'output' : 'input';
    if (old.takes) yield* compare(old.takes, now.takes ?? {}, opposite, path('takes'));
    if (old.gives) yield* compare(old.gives, now.gives ?? {}, side, path('gives'));
  }

  return [...new Set(compare(promised, current, 'output', ''))];
}

/** The members of a union, each with one type and at most one value. */
function alternatives(shape: Shape, root: Shape): Shape[] {
  const { $ref, allOf, anyOf = shape.oneOf, oneOf: _, enum: values, ...rest } = shape;
  const expand = (shapes: Shape[]) => shapes.flatMap((each) => alternatives(each, root));
  if ($ref) {
    const [, ...keys] = $ref.split('/');
    return expand([{ ...keys.reduce((parent, key) => parent[key] as Shape, root), ...rest }]);
  }
  if (allOf) {
    const parts = allOf.map((part) => expand([part]));
    return parts.reduce((all, part) => all.flatMap((a) => part.map((b) => both(a, b))), [rest]);
  }
  if (anyOf) return expand(anyOf.map((member) => ({ ...rest, ...member })));
  if (values) return values.map((value) => ({ ...rest, type: typeOf(value), const: value }));
  return [shape.type].flat().map((type) => (type === 'null' ? { type } : { ...rest, type }));
}

const both = (a: Shape, b: Shape): Shape => ({
  ...a,
  ...b,
  type: b.type ?? a.type,
  properties: { ...a.properties, ...b.properties },
  required: [...(a.required ?? []), ...(b.required ?? [])],
});

const typeOf = (value: unknown) =>
  value === null ? 'null' : Number.isInteger(value) ? 'integer' : typeof value;

/** Whether `wide` has room for `narrow`'s type and value, their parts aside. */
const admits = (wide: Shape, narrow: Shape) =>
  (wide.const === undefined || wide.const === narrow.const) &&
  (!wide.type ||
    wide.type === narrow.type ||
    (wide.type === 'number' && narrow.type === 'integer'));

const lost = (old: Shape, now: Shape) =>
  Object.keys(old.properties ?? {}).filter((key) => !now.properties?.[key]).length;

const nameOf = (shape: Shape) => JSON.stringify(shape.const) ?? shape.type ?? 'anything';

const stricterKeywords = (old: Shape, now: Shape) => [
  ...FLOORS.filter((key) => Number(now[key]) > Number(old[key] ?? -Infinity)),
  ...CEILINGS.filter((key) => Number(now[key]) < Number(old[key] ?? Infinity)),
  ...['pattern', 'format', 'multipleOf'].filter((key) => key in now && now[key] !== old[key]),
];

/** An object with these members, each given with whether it is required. */
export function objectOf(members: [name: string, shape: Shape, required?: boolean][]): Shape {
  const required = members.filter(([, , isRequired]) => isRequired).map(([name]) => name);
  const properties = Object.fromEntries(members.map(([name, shape]) => [name, shape]));
  return { type: 'object', properties, ...(required.length > 0 && { required }) };
}
