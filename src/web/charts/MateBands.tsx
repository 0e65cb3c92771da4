import { MATE_BAND, type ScoreScale } from '../../study/figures/scales';

export function MateBands({
  scale,
  left,
  right,
}: {
  scale: ScoreScale;
  left: number;
  right: number;
}) {
  return scale.bands.map(({ y, label }) => (
    <g key={label} className="axis">
      <rect className="band" x={left} y={y} width={Math.max(0, right - left)} height={MATE_BAND} />
      <text x={left - 6} y={y + MATE_BAND / 2} dy="0.35em" textAnchor="end">
        {label}
      </text>
    </g>
  ));
}
