import { type Branch, valueText } from '../../study/books/book-moves';
import { textWidth } from '../../study/figures/labels';
import { seriesColour } from '../../study/figures/plot';
import { makeLineText, stepsOf } from '../../study/notation/line';
import type { Size } from '../../study/figures/Frame';

interface Props extends Size {
  fen: string;
  /** The root first. */
  branches: Branch[];
  /** The line on the board. */
  line: string[];
  onPick: (line: string[]) => void;
}

const [LEFT, FONT, TALLEST] = [44, 11, 36];

/** An icicle: each expanded position under the one before it, as wide as its share of the book. */
export function BookTree({ fen, branches, line, onPick, width, height }: Props) {
  const [root] = branches;
  const plies = Math.max(6, branches[branches.length - 1].line.length);
  const row = Math.min(TALLEST, (height - 8) / plies);
  const unit = (width - LEFT) / Math.max(1, root.size - 1);

  const boxesUnder = (parent: Branch, left: number, colour?: string): React.ReactNode[] => {
    let next = left;
    return parent.branches.flatMap((branch, i) => {
      const [x, own] = [(next += unit * branch.size) - unit * branch.size, unit * branch.size];
      if (own < 1) return [];
      const fill = colour ?? `var(${seriesColour(i)})`;
      const steps = own > 2 * FONT ? stepsOf(fen, branch.line) : [];
      const san = steps.at(-1)?.san ?? '';
      const label = [`${san}  ${valueText(branch.node.value)}`, san].find(
        (text) => textWidth(text, FONT) < own - 4,
      );
      const onLine = branch.line.every((move, ply) => move === line[ply]);
      const box = (
        <g
          key={branch.node.key}
          transform={`translate(${x} ${row * (branch.line.length - 1)})`}
          cursor="pointer"
          onClick={() => onPick(branch.line)}
        >
          {steps.length > 0 && (
            <title>{`${makeLineText(steps)}: ${valueText(branch.node.value)}`}</title>
          )}
          <rect
            width={Math.max(0.6, own - 1)}
            height={row - 1}
            fill={fill}
            fillOpacity={branch.line.length % 2 === 1 ? 0.5 : 0.3}
            stroke={onLine ? 'var(--ink)' : undefined}
            strokeWidth={1.5}
          />
          {row > FONT && (
            <text x={3} y={row / 2} dy="0.35em" fill="var(--ink)">
              {label}
            </text>
          )}
        </g>
      );
      return [box, ...boxesUnder(branch, x, fill)];
    });
  };

  const stride = Math.ceil((FONT + 3) / row);
  return (
    <svg
      className="chart"
      width={width}
      height={height}
      role="img"
      aria-label={`A book of ${root.size} positions`}
    >
      <g className="axis" textAnchor="end">
        {Array.from({ length: Math.ceil(plies / stride) }, (_, i) => (
          <text key={i} x={LEFT - 6} y={row * (i * stride + 0.5)} dy="0.35em">
            {i === 0 ? 'Ply 1' : i * stride + 1}
          </text>
        ))}
      </g>
      {boxesUnder(root, LEFT)}
    </svg>
  );
}
