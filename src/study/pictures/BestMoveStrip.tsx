import type { SlotScale } from '../figures/axes';
import type { FrameLayout } from '../figures/Frame';

export interface StripMove {
  move: string;
  label: string;
  colour: string;
}

export interface ChangeChoice {
  /** The depth whose change is being explained. */
  explained?: number;
  onExplain?: (depth: number) => void;
}

export const STRIP_HEIGHT = 40;
const BAR_TOP = 19;
export const BAR_HEIGHT = STRIP_HEIGHT - BAR_TOP;
const WHY_WIDTH = 40;

/** The best move at each depth. A click on a change asks why it came. */
export function BestMoveStrip(
  props: ChangeChoice & { best: (StripMove & { depth: number })[]; frame: FrameLayout<SlotScale> },
) {
  const { best, frame, explained, onExplain } = props;
  const { x: scale, left, foot } = frame;
  const starts = best.flatMap(({ move }, index) => (move === best[index - 1]?.move ? [] : [index]));

  return (
    <g transform={`translate(0 ${foot - STRIP_HEIGHT})`} textAnchor="middle">
      <text
        x={left - 6}
        y={BAR_TOP + BAR_HEIGHT / 2}
        dy="0.35em"
        textAnchor="end"
        fill="var(--ink-muted)"
      >
        Best
      </text>
      {starts.map((start, i) => {
        const { label, colour, depth } = best[start];
        const last = best[(starts.at(i + 1) ?? best.length) - 1];
        const x = scale(depth) - scale.step / 2;
        const width = (last.depth + 1 - depth) * scale.step - 1;
        const fontSize = Math.min(12, (width - 2) / (label.length * 0.62));
        const whyWidth = Math.min(WHY_WIDTH, width);
        return (
          <g key={start}>
            <g pointerEvents="none" fill={`var(${colour})`}>
              <rect x={x} y={BAR_TOP} width={width} height={BAR_HEIGHT} fillOpacity={0.28} />
              <rect x={x} y={STRIP_HEIGHT - 3} width={width} height={3} />
              {fontSize >= 8 && (
                <text
                  className="label"
                  x={x + width / 2}
                  y={BAR_TOP + BAR_HEIGHT / 2 - 1}
                  dy="0.35em"
                  style={{ fontSize }}
                >
                  {label}
                </text>
              )}
            </g>
            {start > 0 && onExplain && (
              <g
                data-control
                data-change={depth}
                className={depth === explained ? 'why chosen' : 'why'}
                onClick={() => onExplain(depth)}
              >
                <title>{`Why did ${label} replace ${best[start - 1].label} at depth ${depth}?`}</title>
                <path
                  d={`M${x},0h${Math.min(width, Math.max(whyWidth, scale.step))}V${STRIP_HEIGHT}H${x}Z`}
                  fill="transparent"
                />
                <rect x={x} y={1} width={whyWidth} height={BAR_TOP - 3} rx={8} />
                <text x={x + whyWidth / 2} y={BAR_TOP / 2} dy="0.35em">
                  {whyWidth < WHY_WIDTH ? '?' : 'Why?'}
                </text>
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}
