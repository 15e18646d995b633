import type { ComponentChildren } from 'preact';
import type { Difference } from '../model/difference.ts';

interface Titled {
  title: string;
  children?: ComponentChildren;
}

/** Stands in for a view that is loading, empty or broken. */
export function Notice({
  title,
  role = 'status',
  children,
}: Titled & { role?: 'status' | 'alert' }) {
  return (
    <div class="card notice" role={role}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** A table that scrolls sideways on a phone, by touch or by keys. */
export function DataTable({ title, columns, children }: Titled & { columns: string[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys scroll only what can take focus
    <section class="scroller" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

/** The size of a difference, as a pill where it counts as a change. */
export function Size({ of: { text, mark } }: { of: Difference }) {
  return <span class={mark ? `size pill ${mark}` : 'size muted'}>{text}</span>;
}

export function Notes({ of: { notes } }: { of: Difference }) {
  return notes.length > 0 ? <em class="notes">{notes.join('; ')}</em> : null;
}
