// A small game's board, as SVG that scales from a card of the stepper to a board to play on.
import type { Grid } from '../../engine/game/grid';

/** A cell's width, for a height of 1. */
export const cellWidth = ({ look }: Grid): number => (look === 'heaps' ? 0.5 : 1);

/** In cells' heights. */
export const gridSize = (grid: Grid): [number, number] => [
  cellWidth(grid) * grid.rows[0].length,
  grid.rows.length,
];

interface Props {
  grid: Grid;
  /** The board before the last move, which is then marked. */
  before?: Grid;
}

/** The two sides differ in shape as well as in colour: a cross and a ring, or a whole disc and a hollow one. */
function Man({ look, cell }: { look: Grid['look']; cell: string }) {
  if (look === 'heaps')
    return (
      <path
        d="M0-.32V.32"
        stroke={`var(${cell === '.' ? '--rule' : '--ink'})`}
        strokeWidth={0.17}
      />
    );
  if (cell === '.')
    return look === 'discs' && <circle r={0.42} fill="var(--surface)" stroke="none" />;
  if (look === 'discs')
    return cell === 'x' ? (
      <circle r={0.42} fill="var(--disc-first)" stroke="none" />
    ) : (
      <circle r={0.29} fill="var(--surface)" stroke="var(--disc-second)" strokeWidth={0.26} />
    );
  return cell === 'x' ? (
    <path d="M-.26-.26L.26.26M-.26.26L.26-.26" stroke="var(--move-0)" strokeWidth={0.13} />
  ) : (
    <circle r={0.27} fill="none" stroke="var(--move-5)" strokeWidth={0.13} />
  );
}

/** Its top left corner is at the origin, and a cell is 1 high. */
export function GridFigure({ grid, before }: Props) {
  const { look, rows } = grid;
  const [width, height] = gridSize(grid);
  const step = cellWidth(grid);
  const cells = rows.flatMap((row, y) => Array.from(row, (cell, x) => ({ cell, x, y })));
  return (
    <g strokeLinecap="round">
      {look === 'discs' && <rect width={width} height={height} rx={0.15} fill="var(--rule)" />}
      {cells.map(
        ({ cell, x, y }) =>
          before &&
          before.rows[y][x] !== cell && (
            <rect
              key={`${x} ${y}`}
              x={x * step}
              y={y}
              width={step}
              height={1}
              fill="var(--grid-mark)"
            />
          ),
      )}
      {look === 'marks' && (
        <path d="M1 0V3M2 0V3M0 1H3M0 2H3" stroke="var(--rule-strong)" strokeWidth={0.05} />
      )}
      {cells.map(({ cell, x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${(x + 0.5) * step} ${y + 0.5})`}>
          <Man look={look} cell={cell} />
        </g>
      ))}
    </g>
  );
}
