import { type BookNode, valueOfMove } from '../../../../engine/databases/books/book';
import { branchesOf, rankedMoves, valueText } from '../../../../study/books/book-moves';
import { positionOf } from '../../../../study/views/searched-position';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { TableHead } from '../../../ui/parts';

interface Props {
  fen: string;
  node?: BookNode;
  title: string;
  mainLine: string;
  nameOf: (fen: string) => string | undefined;
  onMove: (move: string) => void;
}

const COLUMNS = ['Move', 'Value', 'Positions', 'Opening'];

export function BookMoves({ fen, node, title, mainLine, nameOf, onMove }: Props) {
  const { sans, gameOver } = positionOf({ fen, moves: [] });
  const moves = node ? rankedMoves(node) : [];
  const rows = moves.map((own) => [
    sans[own.move],
    valueText(valueOfMove(own)),
    branchesOf(own.node).length || '',
    nameOf(own.node.key) ?? '',
  ]);
  return (
    <Panel
      name="Book moves"
      area="moves"
      title="Book moves"
      note={title}
      actions={<ExportMenu title="Book moves" table={() => ({ columns: COLUMNS, rows })} />}
    >
      {moves.length === 0 ? (
        <p className="empty">
          {gameOver
            ? 'The game is over.'
            : node
              ? `A leaf, worth ${valueText(node.value)}.${node.solved ? '' : ' Grow the book to expand more.'}`
              : 'This position is not in the book. Take a move back, or press Grow.'}
        </p>
      ) : (
        <>
          <p className="look-up">{mainLine}</p>
          <div className="scroller">
            <table className="table move-table" aria-label="Book moves">
              <TableHead columns={COLUMNS} />
              <tbody>
                {rows.map(([san, ...cells], i) => (
                  <tr key={san}>
                    <td>
                      <button type="button" onClick={() => onMove(moves[i].move)}>
                        {san}
                      </button>
                    </td>
                    {cells.map((cell, j) => (
                      <td key={j}>{cell}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </>
      )}
    </Panel>
  );
}
