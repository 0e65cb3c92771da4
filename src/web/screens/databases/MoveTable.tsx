import { TableHead } from '../../ui/parts';

interface Props {
  label: string;
  columns: string[];
  /** The first cell names the move. A `result` colours the second. */
  rows: { move: string; cells: (string | number)[]; result?: string }[];
  onMove: (move: string) => void;
}

/** Moves to play, one to a row. */
export function MoveTable({ label, columns, rows, onMove }: Props) {
  return (
    <div className="scroller">
      <table className="table move-table" aria-label={label}>
        <TableHead columns={columns} />
        <tbody>
          {rows.map(({ move, cells: [san, ...cells], result }) => (
            <tr key={move} data-result={result}>
              <td>
                <button type="button" onClick={() => onMove(move)}>
                  {san}
                </button>
              </td>
              {cells.map((cell, i) => (
                <td key={i}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
