import { typeOf, colourOf, WHITE } from '../../engine/chess/piece';
import { textWidth } from '../figures/labels';
import { boardOf } from '../notation/line';
import { makeSquareName, parseSquareName } from '../notation/names';
import type { StripMove } from './BestMoveStrip';

const SIDE = 32;
/** The room of the ranks' and files' names. */
const EDGE = 16;
/** By piece type. The selector keeps the pawn from turning into an emoji. */
const GLYPHS = ['', '♟\uFE0E', '♞', '♝', '♜', '♛', '♚'];

const centre = (square: number) => ({
  x: ((square & 7) + 0.5) * SIDE,
  y: (7.5 - (square >> 3)) * SIDE,
});

/** A diagram that needs no pictures of pieces, with a line for each move. White is at the bottom. */
export function BoardFigure({ fen, moves }: { fen: string; moves: StripMove[] }) {
  const squares = Array.from(
    boardOf({ fen, moves: [] }).squares.subarray(0, 64),
    (piece, square) => ({ piece, square, ...centre(square) }),
  );
  const width = EDGE + 8 * SIDE + 32 + Math.max(...moves.map(({ label }) => textWidth(label, 12)));
  const height = 8 * SIDE + EDGE;
  return (
    <svg
      width={width}
      height={height}
      viewBox={`${-EDGE} 0 ${width} ${height}`}
      role="img"
      aria-label={`Diagram: ${fen}`}
      textAnchor="middle"
    >
      {squares.map(({ square, x, y }) => (
        <rect
          key={square}
          x={x - SIDE / 2}
          y={y - SIDE / 2}
          width={SIDE}
          height={SIDE}
          fill={(square + (square >> 3)) & 1 ? '#eeeae1' : '#b4ad9f'}
        />
      ))}
      {squares
        .filter(({ square }) => square % 9 === 0)
        .map(({ square, x, y }) => (
          <g key={square} fontSize={11} fill="var(--ink-muted)">
            <text x={x} y={height - 3}>
              {makeSquareName(square)[0]}
            </text>
            <text x={-EDGE / 2} y={y} dy="0.35em">
              {makeSquareName(square)[1]}
            </text>
          </g>
        ))}
      {moves.map(({ move, label, colour }, i) => {
        const [from, to] = [0, 2].map((at) => centre(parseSquareName(move.slice(at, at + 2))));
        return (
          <g key={move} fill={`var(${colour})`}>
            <path
              d={`M${from.x},${from.y}L${to.x},${to.y}`}
              stroke={`var(${colour})`}
              strokeWidth={5}
            />
            <circle cx={to.x} cy={to.y} r={8} />
            <circle cx={8 * SIDE + 16} cy={12 + 20 * i} r={6} />
            <text
              x={8 * SIDE + 28}
              y={16 + 20 * i}
              fontSize={12}
              fill="var(--ink)"
              textAnchor="start"
            >
              {label}
            </text>
          </g>
        );
      })}
      {squares
        .filter(({ piece }) => piece)
        .map(({ piece, square, x, y }) => (
          <text
            key={square}
            x={x}
            y={y}
            dy="0.35em"
            fontSize={28}
            fill={colourOf(piece) === WHITE ? '#fff' : '#000'}
            stroke="#000"
            strokeWidth={colourOf(piece) === WHITE ? 1.6 : 0}
            paintOrder="stroke"
          >
            {GLYPHS[typeOf(piece)]}
          </text>
        ))}
    </svg>
  );
}
