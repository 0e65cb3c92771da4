interface Props {
  name: string;
  ticks: { y: number; label: string; strong?: boolean }[];
  left: number;
  right: number;
  middle: number;
}

/** A vertical axis with its grid lines. */
export function ValueAxis({ name, ticks, left, right, middle }: Props) {
  return (
    <g className="axis">
      {ticks.map(({ y, label, strong }) => (
        <g key={label} transform={`translate(0 ${y})`}>
          <line className={strong ? 'baseline' : 'grid'} x1={left} x2={right} />
          <text x={left - 6} dy="0.35em" textAnchor="end">
            {label}
          </text>
        </g>
      ))}
      <text transform={`translate(13 ${middle}) rotate(-90)`} textAnchor="middle">
        {name}
      </text>
    </g>
  );
}
