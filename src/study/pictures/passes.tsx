import { NO_MOVE } from '../../engine/game/game';
import { INFINITE, isMate } from '../../engine/game/score';
import { scoreAxis, slotAxis } from '../figures/axes';
import { EndLabels, Frame, layOutFrame, Line, type Spot } from '../figures/Frame';
import { makeNodesText } from '../notation/numbers';
import { makeScoreText, scoreCell, whiteScore } from '../notation/score';
import { useScoreWords } from './game-words';
import type { PictureKind, PictureProps } from './picture';

/** With more passes than this, only those that reached their test get a mark. */
const MOST_MARKS = 60;
const LEAST_SLOTS = 5;
/** In centipawns, either side of the value. */
const MOST_RANGE = 300;

/** MTD(f) and SSS*: a floor and a ceiling on the value, closing pass by pass. */
function Passes({
  picture: { passes },
  side,
  named,
  onChooseMove,
  ...size
}: PictureProps<'passes'>) {
  // SSS* starts far from the value, and its first passes would flatten the rest.
  const last = passes.at(-1)?.score ?? 0;
  const isHeld = (value: number): boolean =>
    Math.abs(value) < INFINITE && (isMate(last) || Math.abs(value - last) <= MOST_RANGE);
  const values = passes.flatMap(({ test, score }) => [test, score]).filter(isHeld);
  const frame = layOutFrame({
    ...size,
    margin: { left: 50, right: 92 },
    x: slotAxis('Pass', 1, Math.max(LEAST_SLOTS, passes.length), 28),
    y: scoreAxis(
      values.map((value) => whiteScore(value, side)),
      useScoreWords(),
    ),
  });
  const { x, top, bottom } = frame;
  const y = (value: number): number => {
    if (!isHeld(value)) return value > last === (side === 0) ? top : bottom;
    return Math.max(top, Math.min(bottom, frame.y(whiteScore(value, side))));
  };
  const end = x(passes.length) + x.step / 2;
  const [floor, ceiling] = [true, false].map((isYes): Spot[] => {
    let bound = isYes ? -INFINITE : INFINITE;
    const spots = passes.flatMap(({ move, score }, i): Spot[] => {
      const before = bound;
      if ((move !== NO_MOVE) === isYes) bound = score;
      return before === bound ? [] : [before, bound].map((own) => [x(i + 1), y(own)]);
    });
    return [[frame.left, y(isYes ? -INFINITE : INFINITE)], ...spots, [end, y(bound)]];
  });
  const best = passes.findLast(({ move }) => move !== NO_MOVE);
  const between = (
    <polygon
      points={[...floor, ...ceiling.toReversed()].join(' ')}
      fill="var(--ink)"
      opacity={0.07}
    />
  );
  return (
    <Frame frame={frame} label="The bounds on the value after each pass" behind={between}>
      {[floor, ceiling].map((spots, i) => (
        <Line key={i} points={spots.slice(1)} stroke="var(--ink-muted)" strokeWidth={1.5} />
      ))}
      {passes.map(({ test, score, move, nodes }, i) => {
        const own = move === NO_MOVE ? null : named(move);
        if (!own && passes.length > MOST_MARKS) return null;
        const colour = `var(${own?.colour ?? '--ink-muted'})`;
        const bound = `${(own === null) === (side === 0) ? '≤' : '≥'} ${makeScoreText(whiteScore(score, side))}`;
        return (
          <g key={i} data-series={own?.label} onClick={() => own && onChooseMove(own.move)}>
            <title>{`Pass ${i + 1}: ${own?.label ?? 'every move'} ${bound}, in ${makeNodesText(nodes)}`}</title>
            <path
              d={`M${x(i + 1) - 5},${y(test)}h10m-5,0V${y(score)}`}
              stroke={colour}
              strokeWidth={1.75}
              fill="none"
            />
            <circle
              cx={x(i + 1)}
              cy={y(score)}
              r={own ? 4.5 : 3.5}
              fill={own ? colour : 'var(--surface)'}
              stroke={colour}
              strokeWidth={1.5}
            />
          </g>
        );
      })}
      {best && (
        <EndLabels
          frame={frame}
          labels={[
            {
              end: [end, y(best.score)],
              rows: [
                {
                  name: named(best.move).label,
                  value: makeScoreText(whiteScore(best.score, side)),
                },
              ],
            },
          ]}
        />
      )}
    </Frame>
  );
}

export const passes: PictureKind<'passes'> = {
  title: 'Passes',
  term: 'passes',
  note: ({ picture }) => `Depth ${picture.depth}.  – test  ● reached  ○ missed`,
  table: ({ picture, named, side }) => ({
    columns: ['pass', 'test', 'score', 'reached_by', 'nodes'],
    rows: picture.passes.map(({ test, score, move, nodes }, i) => [
      i + 1,
      test >= INFINITE ? 'infinite' : scoreCell(whiteScore(test, side)),
      scoreCell(whiteScore(score, side)),
      move === NO_MOVE ? null : named(move).label,
      nodes,
    ]),
  }),
  Chart: Passes,
};
