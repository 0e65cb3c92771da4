import { percent } from '../../../engine/textbook/story';
import { PART_COLOURS } from '../../parallel/LaneChart';

type Part = keyof typeof PART_COLOURS;

interface Props {
  width: number;
  groups: {
    name: string;
    bars: { processors: number; speedup: number; shares: Record<Part, number> }[];
  }[];
}

const NAMES = { useful: 'Needed', wasted: 'Search overhead', messages: 'Messages', idle: 'Idle' };
const PARTS = Object.keys(NAMES) as Part[];
const [ROW, HEADING, KEY, LEFT, RIGHT, LEAST_WIDTH] = [17, 26, 26, 42, 50, 270];

/** For each method, a bar of the processors' time at each number of them, with its speed-up at the end. */
export function TimeBars({ width, groups }: Props) {
  const across = Math.max(1, Math.min(groups.length, Math.floor(width / LEAST_WIDTH)));
  const each = width / across;
  const down = HEADING + ROW * Math.max(...groups.map(({ bars }) => bars.length));
  const height = KEY + down * Math.ceil(groups.length / across) + 4;
  const length = each - LEFT - RIGHT;
  return (
    <svg
      {...{ width, height }}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={12}
      fill="var(--ink)"
      role="img"
      aria-label="The processors’ time, by method and number"
    >
      {PARTS.map((part, i) => (
        <g key={part} transform={`translate(${LEFT + [0, 80, 210, 305][i]} 8)`}>
          <rect width={12} height={12} fill={PART_COLOURS[part]} />
          <text x={17} y={10}>
            {NAMES[part]}
          </text>
        </g>
      ))}
      {groups.map(({ name, bars }, i) => (
        <g
          key={name}
          data-series={name}
          transform={`translate(${LEFT + each * (i % across)} ${KEY + HEADING + down * Math.floor(i / across)})`}
        >
          <text y={-6} fontWeight={600}>
            {name}
          </text>
          {bars.map(({ processors, speedup, shares }, row) => (
            <g key={processors} transform={`translate(0 ${ROW * row})`}>
              <title>
                {PARTS.map((part) => `${NAMES[part]} ${percent(shares[part])}`).join(', ')}
              </title>
              <text x={-6} y={12} textAnchor="end" fill="var(--ink-muted)">
                {processors}
              </text>
              {PARTS.map((part, at) => (
                <rect
                  key={part}
                  x={length * PARTS.slice(0, at).reduce((sum, own) => sum + shares[own], 0)}
                  width={length * shares[part]}
                  height={ROW - 3}
                  fill={PART_COLOURS[part]}
                />
              ))}
              <text x={length + 5} y={12}>{`${speedup.toFixed(1)}×`}</text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
