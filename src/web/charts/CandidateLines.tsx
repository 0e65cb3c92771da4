import type { Size } from '../../study/figures/Frame';
import type { DataTable } from '../../study/notation/csv';
import { type Change, describeChance } from '../../study/repair/changes';
import type { Candidate } from '../../study/repair/candidates';

const [LEFT, RIGHT, TOP, BOTTOM] = [64, 16, 4, 34];
const TALLEST_ROW = 52;

export const fateOf = ({ dies }: Candidate): string =>
  dies ? `${dies.text} ${dies.why}` : 'fits to the end';

export const candidatesTable = ({ candidates }: Change): DataTable => ({
  columns: ['candidate', 'chance', 'dies at ply', 'fate'],
  rows: candidates.map((own) => [own.san, own.chance, own.dies?.ply ?? null, fateOf(own)]),
});

interface Props extends Size {
  change: Change;
  /** The move numbers of the game's plies. */
  numbers: number[];
  shown: Candidate;
  onShow: (candidate: Candidate) => void;
}

/** Each candidate for one word, as a line through the later moves that it can live with. */
export function CandidateLines({ change, numbers, shown, onShow, width, height }: Props) {
  const { candidates, ply } = change;
  const span = Math.max(1, numbers.length - ply);
  const x = (at: number): number => LEFT + ((width - LEFT - RIGHT) * (at - ply)) / span;
  const row = Math.min(TALLEST_ROW, (height - TOP - BOTTOM) / candidates.length);
  const foot = TOP + row * candidates.length;
  const every = [1, 2, 5, 10, 20, 50].find((own) => x(ply + 2 * own) - LEFT >= 36) ?? 100;
  const ticks = numbers.flatMap((number, i) =>
    i + 1 >= ply && number % every === 0 && number !== numbers[i - 1] ? { number, at: i + 1 } : [],
  );
  return (
    <svg
      className="chart"
      {...{ width, height }}
      role="img"
      aria-label="How far each candidate fits the later moves"
    >
      <g className="axis" textAnchor="middle">
        {ticks.map(({ number, at }) => (
          <g key={at} transform={`translate(${x(at)})`}>
            <line y1={TOP} y2={foot} stroke="var(--rule)" />
            <text y={foot + 13}>{number}</text>
          </g>
        ))}
        <text x={(LEFT + width - RIGHT) / 2} y={foot + 29}>
          Move of the game
        </text>
      </g>
      {candidates.map((own, i) => {
        const end = x(own.dies?.ply ?? numbers.length);
        const colour = `var(${own.dies ? '--danger' : i === 0 ? '--move-0' : '--ink-muted'})`;
        const [isLate, y] = [end > width / 2, 0.68 * row];
        return (
          <g
            key={own.move}
            transform={`translate(0 ${TOP + i * row})`}
            cursor="pointer"
            onClick={() => onShow(own)}
          >
            <rect
              width={width}
              height={row}
              fill="var(--selected)"
              fillOpacity={own === shown ? 0.6 : 0}
            />
            <text
              x={LEFT - 8}
              y={y}
              dy="0.35em"
              textAnchor="end"
              fill="var(--ink)"
              fontWeight={600}
            >
              {own.san}
            </text>
            <line x1={LEFT} x2={end} y1={y} y2={y} stroke={colour} strokeWidth={i === 0 ? 4 : 2} />
            {own.dies ? (
              <path d={`M${end - 4} ${y - 4}l8 8m0 -8l-8 8`} stroke={colour} strokeWidth={2} />
            ) : (
              <circle cx={end} cy={y} r={4} fill={colour} />
            )}
            <text
              x={isLate ? end : end + 10}
              y={isLate ? y - 8 : y + 4}
              textAnchor={isLate ? 'end' : 'start'}
              fill="var(--ink)"
            >
              {fateOf(own)}
              {!own.dies && `: ${describeChance(i === 0 ? change : own)}`}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
