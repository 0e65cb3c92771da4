import type { GameNode } from '../../../engine/textbook/game-tree';
import type { Look } from '../../../engine/textbook/story';
import { FONT, LINE, nameOf, type Slot } from './layout';

interface Props {
  node: GameNode;
  look: Look;
  slot: Slot;
  transform: string;
  /** Classes beyond its state. */
  marks: string;
  /** For conspiracy numbers: the values, the width of one, and the one under attack. */
  scale?: { values: string[]; cell: number; attacked?: number };
}

/** Square where Max is to move, and round where Min is. A finished game has a double edge. */
export function Card({
  node,
  look,
  slot: { width, height, withVector },
  transform,
  marks,
  scale,
}: Props) {
  const radius = node.sign > 0 ? 2 : 11;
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
  const below = LINE.name + LINE.text;
  return (
    <g
      className={`card ${look.state} ${marks}`}
      transform={transform}
      data-node={node.title}
      data-state={look.state}
    >
      {outline(0, 'face')}
      {node.terminal && outline(2.5, 'edge')}
      <text className="name" y={LINE.name - 2} fontSize={FONT.label}>
        {nameOf(node)}
      </text>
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
