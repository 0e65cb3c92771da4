import { useState } from 'react';
import type { Grid } from '../../../engine/game/grid';
import type { SmallBoard } from '../../../study/games/game';
import { cellWidth, GridFigure, gridSize } from '../../../study/pictures/GridFigure';
import type { Arrow } from './Diagram';
import './grid-board.css';

interface DiagramProps {
  grid: Grid;
  before?: Grid;
}

const describe = ({ rows }: Grid): string => rows.join('/');

/** A small game's board, to look at only. */
export function GridDiagram({ grid, before }: DiagramProps) {
  return (
    <svg
      className="grid-diagram"
      viewBox={`0 0 ${gridSize(grid).join(' ')}`}
      role="img"
      aria-label={`Diagram: ${describe(grid)}`}
    >
      <GridFigure grid={grid} before={before} />
    </svg>
  );
}

interface Props {
  board: SmallBoard;
  before?: Grid;
  /** Moves to point out. The first is drawn boldest. */
  arrows?: Arrow[];
  /** Absent when no move may be played. */
  onMove?: (move: string) => void;
}

/** In cells. A board of fewer would fill the page with one. */
const LEAST_SPAN = 3;
/** Room round the board, for its numbers. */
const MARGIN = { marks: 1.06, discs: 1.14, heaps: 1.2 };

/** What moves are called by: empty cells, columns or heaps. */
function numbersOf(grid: Grid): { x: number; y: number; number: number }[] {
  const { look, rows } = grid;
  const gap = Math.max(LEAST_SPAN, ...gridSize(grid)) / 26;
  if (look === 'heaps') return rows.map((_, y) => ({ x: -gap, y: y + 0.5, number: y + 1 }));
  if (look === 'discs')
    return Array.from(rows[0], (_, x) => ({ x: x + 0.5, y: rows.length + gap, number: x + 1 }));
  return Array.from(rows.join('')).flatMap((cell, i) =>
    cell === '.' ? { x: (i % 3) + 0.5, y: Math.floor(i / 3) + 0.5, number: i + 1 } : [],
  );
}

/** The cells that a move changes. */
function changedBy(board: SmallBoard, move: string): { x: number; y: number }[] {
  const after = board.moves.includes(move) ? board.after(move).board?.grid.rows : undefined;
  return board.grid.rows.flatMap((row, y) =>
    Array.from(row).flatMap((cell, x) => (after && after[y][x] !== cell ? { x, y } : [])),
  );
}

/** A small game's board, on which a click or Enter plays a move. */
export function GridBoard({ board, before, arrows = [], onMove }: Props) {
  const [pointed, setPointed] = useState('');
  const { grid } = board;
  const [width, height] = gridSize(grid);
  const step = cellWidth(grid);
  const span = Math.max(LEAST_SPAN, width, height) * MARGIN[grid.look];
  const cells = grid.rows.flatMap((row, y) =>
    Array.from(row, (_, x) => ({ x, y, move: board.moveAt(y, x) })),
  );
  /** Round the cells, and inside the outlines of the moves before it. */
  const outline = (move: string, inset: number) => {
    const own = changedBy(board, move);
    if (own.length === 0) return { display: 'none' };
    const [{ x, y }] = own;
    const size = { width: own.length * step - 2 * inset, height: 1 - 2 * inset };
    return { x: x * step + inset, y: y + inset, ...size, rx: grid.look === 'discs' ? 0.5 : 0.1 };
  };

  return (
    <svg
      className="grid-board"
      viewBox={`${(width - span) / 2} ${(height - span) / 2} ${span} ${span}`}
      role="group"
      aria-label={`Board: ${describe(grid)}`}
      data-grid={describe(grid)}
      onPointerLeave={() => setPointed('')}
    >
      <GridFigure grid={grid} before={before} />
      {onMove && <rect {...outline(pointed, 0.04)} fill="var(--board-hint)" />}
      {arrows.map(({ move, colour }, rank) => {
        const above = grid.look === 'heaps' ? rank : 0;
        return (
          <rect
            key={move}
            {...outline(move, (grid.look === 'marks' ? 0.12 : 0.06) + 0.04 * above)}
            fill={`var(${colour})`}
            fillOpacity={rank === 0 ? 0.25 : 0.08}
            stroke={`var(${colour})`}
            strokeWidth={rank === 0 ? 3.5 : 2}
            strokeDasharray="7 4"
            vectorEffect="non-scaling-stroke"
          />
        );
      })}
      <g className="numbers" fontSize={span / 24} aria-hidden>
        {numbersOf(grid).map(({ x, y, number }) => (
          <text key={number} {...{ x, y }} dy="0.35em">
            {number}
          </text>
        ))}
      </g>
      {cells.map(
        ({ x, y, move }, i) =>
          onMove &&
          move && (
            <rect
              key={i}
              className="cell"
              data-control
              {...{ x: x * step, y, width: step, height: 1 }}
              {...(cells.findIndex((cell) => cell.move === move) === i && {
                role: 'button',
                tabIndex: 0,
                'aria-label': `Play ${move}`,
              })}
              onPointerMove={({ pointerType }) => setPointed(pointerType === 'touch' ? '' : move)}
              onClick={() => onMove(move)}
              onKeyDown={({ key }) => key === 'Enter' && onMove(move)}
            />
          ),
      )}
    </svg>
  );
}
