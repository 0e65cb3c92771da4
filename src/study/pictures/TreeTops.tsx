import { textWidth } from '../figures/labels';
import { makeUci } from '../notation/moves';
import type { MoveColours } from './move-colours';

/** A position near the root. `from` and `share` are fractions of the tree's nodes. */
export interface TreeBox {
  line: number[];
  from: number;
  share: number;
}

interface Props {
  width: number;
  trees: { name: string; boxes: (TreeBox & { label: string })[] }[];
  colourOf: MoveColours;
}

const FONT_SIZE = 11;
const ROW = 15;
const HEADING = 20;
const LEFT = 36;

/** One tree above another, with a row for each ply. */
export function TreeTops({ width, trees, colourOf }: Props) {
  const plies = Math.max(...trees.flatMap(({ boxes }) => boxes.map(({ line }) => line.length)));
  const [across, each] = [width - LEFT, HEADING + plies * ROW];
  return (
    <svg
      width={width}
      height={trees.length * each}
      viewBox={`0 0 ${width} ${trees.length * each}`}
      fontSize={FONT_SIZE}
      role="img"
      aria-label="The first plies of each search’s tree"
    >
      {trees.map(({ name, boxes }, i) => (
        <g key={name} data-series={name} transform={`translate(${LEFT} ${i * each + HEADING})`}>
          <text className="label" y={-4}>
            {name}
          </text>
          <rect width={across} height={plies * ROW - 1} fill="var(--wash)" />
          {Array.from({ length: plies }, (_, row) => (
            <text key={row} className="value" x={-LEFT} y={row * ROW + FONT_SIZE}>
              Ply {row + 1}
            </text>
          ))}
          {boxes.map(({ line, from, share, label }, j) => {
            const [x, room] = [from, share].map((part) => Math.round(part * across));
            const y = (line.length - 1) * ROW;
            const fill = `var(${colourOf(makeUci(line[0]))})`;
            return (
              <g key={j}>
                <rect {...{ x, y, fill }} width={room - 1} height={ROW - 1} fillOpacity={0.4} />
                {textWidth(label, FONT_SIZE) < room && (
                  <text x={x + room / 2} y={y + FONT_SIZE} textAnchor="middle">
                    {label}
                  </text>
                )}
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}
