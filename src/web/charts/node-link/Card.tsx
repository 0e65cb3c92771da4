// One node of a small tree.
import { CHANCE, type GameNode, isLeaf } from '../../../engine/textbook/game-tree';
import type { Look } from '../../../engine/textbook/story';
import { GridFigure, gridSize } from '../../../study/pictures/GridFigure';
import { cardName, FONT, LINE, POINT, type Slot } from './layout';

interface CardProps {
  node: GameNode;
  look: Look;
  slot: Slot;
  transform: string;
  /** Classes beyond its state. */
  marks: string;
  /** For conspiracy numbers: the values, the width of one, and the one under attack. */
  scale?: { values: string[]; cell: number; attacked?: number };
}

/** Square where Max is to move, round where Min is, and pointed for chance. A finished game has a double edge. */
export function Card({ node, look, slot, transform, marks, scale }: CardProps) {
  const { width, height, withVector, board } = slot;
  const radius = node.sign >= 0 ? 2 : 11;
  const outline = (inset: number, className: string) => (
    <rect
      className={className}
      x={inset - width / 2}
      y={inset}
      width={width - 2 * inset}
      height={height - 2 * inset}
      rx={Math.max(0, radius - inset)}
    />
  );
  const below = LINE.name + board.height + LINE.text;
  const [side, end] = [width / 2 - POINT, width / 2];
  return (
    <g
      className={`card ${look.state} ${marks}`}
      transform={transform}
      data-node={node.title}
      data-state={look.state}
    >
      {node.sign === CHANCE && !isLeaf(node) ? (
        <polygon
          className="face"
          points={[
            -side,
            0,
            side,
            0,
            end,
            height / 2,
            side,
            height,
            -side,
            height,
            -end,
            height / 2,
          ].join()}
        />
      ) : (
        outline(0, 'face')
      )}
      {node.terminal && !look.hidesEnd && outline(2.5, 'edge')}
      <text className="name" y={LINE.name - 2} fontSize={FONT.label}>
        {look.text === 'x' ? node.name : cardName(node)}
      </text>
      {node.board && (
        <g
          className="little-board"
          transform={`translate(0 ${LINE.name + 2}) scale(${board.cell}) translate(${-gridSize(node.board.grid)[0] / 2})`}
        >
          <GridFigure grid={node.board.grid} before={node.parent?.board?.grid} />
        </g>
      )}
      {look.gauge && <Gauge {...look.gauge} half={side - 4} y={height - 8} />}
      <text className="text" y={below - 3} fontSize={FONT.text}>
        {look.text}
      </text>
      {look.note && (
        <text className="note" y={below + LINE.note - 3} fontSize={FONT.label}>
          {look.note.replace('  ', '\u2002')}
        </text>
      )}
      {scale &&
        withVector &&
        look.vector?.map((number, i) => (
          <g
            key={i}
            transform={`translate(${(i + 0.5 - scale.values.length / 2) * scale.cell} ${below})`}
          >
            {(i === scale.attacked || number === '0') && (
              <rect
                className={i === scale.attacked ? 'attacked' : 'own'}
                x={-scale.cell / 2}
                width={scale.cell}
                height={LINE.vector - 1}
                rx={3}
              />
            )}
            <text className="scale" y={13} fontSize={FONT.label}>
              {scale.values[i]}
            </text>
            <text className="number" y={28} fontSize={FONT.label}>
              {number}
            </text>
          </g>
        ))}
    </g>
  );
}

/** The range of all values as a line, with the window over it and the node's bounds as a bar. */
function Gauge({
  bounds,
  window,
  half,
  y,
}: NonNullable<Look['gauge']> & { half: number; y: number }) {
  const span = ([from, to]: number[], least: number) => ({
    x: (2 * from - 1) * half - least / 2,
    width: 2 * half * (to - from) + least,
  });
  return (
    <g className="gauge" transform={`translate(0 ${y})`}>
      <rect className="window" {...span(window, 1)} y={-5} height={10} />
      <rect className="track" {...span([0, 1], 0)} y={-0.5} height={1} />
      <rect className="bounds" {...span(bounds, 3)} y={-2} height={4} />
    </g>
  );
}
