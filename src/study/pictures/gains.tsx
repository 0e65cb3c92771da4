import { scaleLog } from 'd3-scale';
import { amountText } from '../../engine/search/best-first/account';
import { Frame, Label, layOutFrame } from '../figures/Frame';
import { useScoreWords } from './game-words';
import { PAWNS } from '../figures/axes';
import { Span } from './MoveRows';
import type { PictureKind, PictureProps } from './picture';

const ROW = 21;
/** Decades shown below the cost, and the least that is drawn when time costs nothing. */
const [BELOW_COST, LEAST] = [1, 1e-4];

/** Meta-greedy search: the leaves with the greatest expected gain, against the cost of an expansion. */
function Gains({ picture: { leaves, cost }, named, onChooseMove, ...size }: PictureProps<'gains'>) {
  const unit = useScoreWords().unit === PAWNS.unit ? ', centipawns' : '';
  const line = Math.max(LEAST, cost);
  const first = Math.floor(Math.log10(line)) - BELOW_COST;
  const last = Math.ceil(Math.log10(Math.max(10 * line, 10, leaves.at(0)?.gain ?? 0)));
  const frame = layOutFrame({
    ...size,
    margin: { top: 17, left: 14, right: 14 },
    x(from, to) {
      const scale = scaleLog([10 ** first, 10 ** last], [from, to]).clamp(true);
      const stride = Math.ceil((48 * (last - first)) / (to - from));
      const powers = Array.from({ length: last - first + 1 }, (_, i) => last - i);
      const ticks = powers
        .filter((power) => power > first && (last - power) % stride === 0)
        .map((power) => ({ at: scale(10 ** power), label: amountText(10 ** power) }));
      const title = `Expected gain${unit} (log scale)`;
      return Object.assign((gain: number) => scale(Math.max(10 ** first, gain)), { title, ticks });
    },
    y: (_, top) =>
      Object.assign((rank: number) => top + (rank + 0.5) * ROW, { title: '', ticks: [] }),
  });
  const { x, left, right, top, bottom } = frame;
  const letters = Math.floor((right - left) / 7);
  return (
    <Frame
      frame={frame}
      label="The leaves with the greatest expected gain, against the cost of an expansion"
      notice={leaves.length === 0 ? 'No single leaf could change the move.' : undefined}
    >
      {leaves.length > 0 && (
        <line className="rule" x1={x(line)} x2={x(line)} y1={top - 3} y2={bottom} />
      )}
      {leaves
        .slice(0, Math.max(1, Math.floor((bottom - top) / ROW)))
        .map(({ move, line: text, gain }, rank) => (
          <g
            key={text}
            data-series={text}
            transform={`translate(0 ${frame.y(rank)})`}
            onClick={() => onChooseMove(named(move).move)}
          >
            <title>{`${text}: ${amountText(gain)}`}</title>
            <Span
              ends={[left, x(gain)]}
              height={16}
              fill={`var(${named(move).colour})`}
              opacity={gain > cost ? 0.55 : 0.25}
            />
            <Label x={left + 5} dy="0.35em" fontWeight={500} strokeWidth={0}>
              {text.length > letters ? `${text.slice(0, letters - 1)}…` : text}
            </Label>
          </g>
        ))}
      {leaves.length > 0 && (
        <text className="label small" x={x(line)} y={top - 6} textAnchor="middle">
          Cost
        </text>
      )}
    </Frame>
  );
}

export const gains: PictureKind<'gains'> = {
  title: 'Gains and cost',
  term: 'gains',
  noted: 'worth expanding',
  note: ({ picture: { count } }) => `Leaves that could change the move alone: ${count}`,
  table: ({ picture: { leaves, cost } }) => ({
    columns: ['leaf', 'expected_gain', 'cost'],
    rows: leaves.map(({ line, gain }) => [line, Number(gain.toPrecision(3)), cost]),
  }),
  Chart: Gains,
};
