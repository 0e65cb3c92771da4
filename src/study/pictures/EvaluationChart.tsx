// Each candidate's score by depth, over a strip of the best move at each depth.
import type { Bound } from '../../engine/game/score';
import { scoreAxis, type ScoreScale, type SlotScale } from '../figures/axes';
import {
  EndLabels,
  Frame,
  type FrameLayout,
  Label,
  layOutFrame,
  Line,
  MUTED,
  type Size,
  type Spot,
} from '../figures/Frame';
import type { DepthReport } from '../jobs/reports';
import { makeScoreText, type Score } from '../notation/score';
import { CHANGE_NAMES, classifyChanges } from '../verdict/best-move-changes';
import {
  BAR_HEIGHT,
  BestMoveStrip,
  type ChangeChoice,
  STRIP_HEIGHT,
  type StripMove,
} from './BestMoveStrip';
import { useScoreWords } from './game-words';
import { depthAxis, type DepthChoice, DepthColumns } from './marks';

interface Point {
  depth: number;
  score: Score;
  bound: Bound;
}

interface Series extends StripMove {
  /** At least one. A UCI engine scores a move only at the depths where it is a candidate. */
  points: Point[];
}

/** Another engine's best move and its score, at each depth. */
interface Opinion {
  engine: string;
  best: { depth: number; label: string; score: Score }[];
}

interface Props extends Size, DepthChoice, ChangeChoice {
  /** The candidates, best first. */
  series: Series[];
  /** The best move at each completed depth. */
  best: (StripMove & { depth: number; score: Score })[];
  /** Drawn if it has a depth. */
  opinion?: Opinion;
  selectedMove?: string;
  /** The first depth at which the search differs from another. */
  parting?: number;
}

type ScoreFrame = FrameLayout<SlotScale, ScoreScale>;

const OPINION_PEN = { stroke: 'var(--ink)', strokeWidth: 1.25 };
/** The room that a move's name needs along the opinion's curve. */
const NAME_WIDTH = 34;

const pointAt = ({ points }: Series, depth: number) => points.find((own) => own.depth === depth);
const pointText = ({ score, bound }: Point): string => makeScoreText(score, bound);
const markerRadius = ({ step }: SlotScale): number => Math.min(3.2, Math.max(1.5, step / 5));

/** The chart's data: a curve for each of `moves`, and each depth's best. */
export const curvesOf = (
  depths: readonly DepthReport[],
  moves: readonly string[],
  named: (move: string) => StripMove,
): Pick<Props, 'series' | 'best'> => ({
  series: [...new Set(moves)]
    .map((move) => ({
      ...named(move),
      points: depths.flatMap(({ depth, moves: reports }) =>
        reports.filter((report) => report.move === move).map((report) => ({ ...report, depth })),
      ),
    }))
    .filter(({ points }) => points.length > 0),
  best: depths.flatMap(({ depth, moves: [{ move, score, bound }] }) =>
    bound === 'exact' ? { ...named(move), depth, score } : [],
  ),
});

export function EvaluationChart(props: Props) {
  const {
    series,
    best,
    opinion = { engine: '', best: [] },
    selectedMove,
    parting,
    onSelect,
  } = props;
  const reached = (points: { depth: number }[]): number => points.at(-1)?.depth ?? 0;
  const anchors = series.flatMap(({ points }) =>
    points.filter(({ bound, depth }) => bound === 'exact' || depth >= reached(best)),
  );
  const frame = layOutFrame({
    ...props,
    margin: { left: 56, right: 104, bottom: (props.onExplain ? STRIP_HEIGHT : BAR_HEIGHT) + 10 },
    x: depthAxis(
      Math.max(...[best, opinion.best, ...series.map(({ points }) => points)].map(reached)),
      props.depthLimit,
    ),
    y: scoreAxis(
      [...anchors, ...best, ...opinion.best].map(({ score }) => score),
      useScoreWords(),
    ),
  });
  const { x, y } = frame;
  const bestSpots = best.map(({ depth, score }): Spot => [x(depth), y(score)]);

  const tips = classifyChanges(best.map(({ move }) => move)).map((change, i) => {
    const { depth, label } = best[i];
    const heading = `Depth ${depth}: ${label} is best${change ? ` (${CHANGE_NAMES[change]})` : ''}`;
    const values = series.flatMap((one) => {
      const point = pointAt(one, depth);
      return point ? `${one.label} ${pointText(point)}` : [];
    });
    return { depth, text: [heading, ...values].join('\n') };
  });
  const labels = series.map(({ move, label, colour, points }) => {
    const last = points[points.length - 1];
    return {
      end: [x(last.depth), y(last.score)] satisfies Spot,
      rows: [{ name: label, value: pointText(last) }],
      leader: { stroke: `var(${colour})`, strokeWidth: 1.5 },
      onClick: () => onSelect(last.depth, move),
    };
  });
  const opinionLabels = opinion.best.slice(-1).map(({ depth, label, score }) => ({
    end: [x(depth), y(score)] satisfies Spot,
    rows: [{ name: opinion.engine }, { name: label, value: makeScoreText(score) }],
    leader: OPINION_PEN,
  }));

  return (
    <Frame
      frame={frame}
      label="Each candidate move's score, and the best move, by depth"
      behind={<DepthColumns {...props} frame={frame} tips={tips} />}
    >
      {parting && (
        <g data-parting={parting} pointerEvents="none">
          <Line
            points={[
              [x(parting), frame.top],
              [x(parting), frame.foot],
            ]}
            stroke="var(--danger)"
            strokeWidth={1.5}
            strokeDasharray="4 2"
          />
          <Label x={x(parting) + 4} y={frame.top + 10} fill="var(--danger)">
            They part
          </Label>
        </g>
      )}
      {/* The search's own answer at each depth, whichever move gave it. */}
      <g pointerEvents="none">
        <Line points={bestSpots} className="best-scores" />
        {bestSpots.map(([cx, cy], i) => (
          <circle key={i} cx={cx} cy={cy} r={markerRadius(x)} fill={`var(${best[i].colour})`} />
        ))}
      </g>
      {opinion.best.length > 0 && <OpinionCurve frame={frame} {...opinion} />}
      {series.toReversed().map((one) => (
        <MoveCurve
          key={one.move}
          frame={frame}
          series={one}
          bold={one.move === (selectedMove ?? series[0].move)}
          onSelect={onSelect}
        />
      ))}
      <EndLabels frame={frame} labels={[...labels, ...opinionLabels]} />
      <BestMoveStrip {...props} frame={frame} />
    </Frame>
  );
}

interface CurveProps extends Pick<Props, 'onSelect'> {
  frame: ScoreFrame;
  series: Series;
  bold: boolean;
}

/** Solid through exact scores. A bound is a hollow triangle that points to where the truth lies. */
function MoveCurve({ frame: { x, y }, series, bold, onSelect }: CurveProps) {
  const shown = series.points.filter(({ score }) => y.holds(score));
  // The line breaks at a depth that has no score for the move.
  const through = (points: Point[]) =>
    points.flatMap(({ depth, score }, i): (Spot | null)[] => [
      ...(i > 0 && points[i - 1].depth < depth - 1 ? [null] : []),
      [x(depth), y(score)],
    ]);
  const exact = shown.filter(({ bound }) => bound === 'exact');
  const colour = `var(${series.colour})`;
  const radius = markerRadius(x);
  return (
    <g data-series={series.label}>
      <Line points={through(shown)} stroke={colour} strokeWidth={1} strokeDasharray="2 3" />
      <Line points={through(exact)} stroke={colour} strokeWidth={bold ? 3 : 1.5} />
      {shown.map((point) => (
        <g
          key={point.depth}
          className="point"
          transform={`translate(${x(point.depth)} ${y(point.score)})`}
          onClick={() => onSelect(point.depth, series.move)}
        >
          <title>{`${series.label} ${pointText(point)} at depth ${point.depth}`}</title>
          <circle data-control r={7} fill="transparent" />
          {point.bound === 'exact' ? (
            <circle r={radius} fill={colour} />
          ) : (
            <path
              d="M-1.1,-.7H1.1L0,1.1Z"
              transform={`scale(${point.bound === 'upper' ? radius : -radius})`}
              fill="var(--surface)"
              stroke={colour}
              strokeWidth={0.4}
            />
          )}
        </g>
      ))}
    </g>
  );
}

/**
 * In ink, dashed and with squares, so that it is never taken for one of our moves.
 * A filled square is a new best move.
 */
function OpinionCurve({ frame, engine, best }: Opinion & { frame: ScoreFrame }) {
  const points = best.map((point) => ({
    ...point,
    x: frame.x(point.depth),
    y: frame.y(point.score),
  }));
  const end = points[points.length - 1];
  const half = 0.9 * markerRadius(frame.x);
  const changes = points.filter(({ label }, i) => i === 0 || label !== points[i - 1].label);
  // Where changes crowd, the move that lasted is the one to name.
  const named = changes.filter(({ x }, i) => (changes.at(i + 1) ?? end).x - x >= NAME_WIDTH);
  return (
    <g data-opinion={engine}>
      <Line points={points.map(({ x, y }) => [x, y])} {...OPINION_PEN} strokeDasharray="5 2.5" />
      {points.map(({ x, y, depth, label, score }, i) => (
        <rect
          key={i}
          x={x - half}
          y={y - half}
          width={2 * half}
          height={2 * half}
          fill={changes.includes(points[i]) ? 'var(--ink)' : 'var(--surface)'}
          {...OPINION_PEN}
        >
          <title>{`${engine}: ${label} ${makeScoreText(score)} at depth ${depth}`}</title>
        </rect>
      ))}
      <g textAnchor="middle" pointerEvents="none">
        {named.map(({ x, y, label }) => (
          <Label key={x} x={x} y={y < 20 ? y + 15 : y - 7} {...MUTED}>
            {label}
          </Label>
        ))}
      </g>
    </g>
  );
}
