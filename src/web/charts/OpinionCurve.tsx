import { line } from 'd3-shape';
import type { ScoreScale } from '../../study/figures/scales';
import { makeScoreText, type Score } from '../../study/notation/score';
import type { DepthScale } from './depth-axis';

/** Another engine's best move and its score, at each depth from 1. */
export interface Opinion {
  engine: string;
  best: { label: string; score: Score }[];
}

interface Props {
  opinion: Opinion;
  depths: DepthScale;
  scores: ScoreScale;
  /** Of the first of the end label's two rows. */
  labelY: number;
}

/** The room that a move's name needs along the curve. */
const NAME_WIDTH = 34;

/**
 * In ink, dashed and with squares, so that it is never taken for one of our moves.
 * A filled square is a new best move.
 */
export function OpinionCurve({ opinion: { engine, best }, depths, scores, labelY }: Props) {
  const points = best.map((point, i) => ({
    ...point,
    x: depths.x(i + 1),
    y: scores.y(point.score),
  }));
  const end = points[points.length - 1];
  const half = Math.min(2.8, Math.max(1.4, depths.step / 5));
  const changes = points.filter(({ label }, i) => i === 0 || label !== points[i - 1].label);
  // Where changes crowd, the move that lasted is the one to name.
  const named = changes.filter(({ x }, i) => (changes.at(i + 1) ?? end).x - x >= NAME_WIDTH);
  return (
    <g className="opinion" data-opinion={engine}>
      <path className="curve" d={line()(points.map(({ x, y }) => [x, y])) ?? ''} />
      {points.map(({ x, y, label, score }, i) => (
        <rect
          key={i}
          className={changes.includes(points[i]) ? 'change' : undefined}
          x={x - half}
          y={y - half}
          width={2 * half}
          height={2 * half}
        >
          <title>{`${engine}: ${label} ${makeScoreText(score)} at depth ${i + 1}`}</title>
        </rect>
      ))}
      {named.map(({ x, y, label }) => (
        <text key={x} className="value halo" x={x} y={y < 20 ? y + 15 : y - 7} textAnchor="middle">
          {label}
        </text>
      ))}
      <path className="curve leader" d={`M${end.x + 5},${end.y}L${end.x + 13},${labelY}h7`} />
      <g transform={`translate(${end.x + 23} ${labelY})`}>
        <text className="label halo" dy="0.35em">
          {engine}
        </text>
        <text className="label halo" y={14} dy="0.35em">
          {end.label} <tspan className="value">{makeScoreText(end.score)}</tspan>
        </text>
      </g>
    </g>
  );
}
