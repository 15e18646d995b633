import type { Figure } from './figure-rows.ts';

interface FiguresProps<Player> {
  label: string;
  players: Player[];
  rows: Figure<NoInfer<Player>>[];
}

/** A column for each player. With many of them, it scrolls sideways under its headings. */
export function Figures<Player extends { name: string }>(props: FiguresProps<Player>) {
  const { label, players, rows } = props;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="figures" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="row">Player</th>
            {players.map(({ name }, i) => (
              <th key={i} scope="col">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, figureOf]) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {players.map((player, i) => (
                <td key={i}>{figureOf(player)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
