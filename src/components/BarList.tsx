import type { Side } from '../rules/side.js';
import './BarList.css';

interface Bar {
  readonly label: string;
  /** The bar's share of the full width, from 0 to 1. */
  readonly share: number;
  readonly figure: string;
  readonly favors: Side | null;
}

interface Props {
  readonly caption: string;
  readonly bars: readonly Bar[];
}

/** A bar chart that is also a plain table. */
export function BarList({ caption, bars }: Props) {
  return (
    <table className="bar-list">
      <caption className="label">{caption}</caption>
      <tbody>
        {bars.map(({ label, share, figure, favors }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <span className="bar-list-track">
                <span className="bar" data-favors={favors} style={{ width: `${share * 100}%` }} />
              </span>
              <b>{figure}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
