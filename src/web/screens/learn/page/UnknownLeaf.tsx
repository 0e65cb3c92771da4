import { useMemo } from 'react';
import { numberText } from '../../../../engine/textbook/game-tree';
import type { Stage } from '../../../../study/learn/stepper/setup';
import { findingsOn, holdsAt, rangesText } from '../../../../study/learn/stepper/unknown-leaf';
import './unknown-leaf.css';

/** The slider reaches this many of its steps beyond every value that matters. */
const REACH = 4;

/** All that depends on the unknown leaf, each over the slider's scale. */
export function UnknownLeaf({ stage, onSlide }: { stage: Stage; onSlide?: (x: number) => void }) {
  const { tree, traces } = stage;
  const findings = useMemo(() => findingsOn(traces[0]), [traces]);
  const valuesOf = (isX: boolean): number[] =>
    tree.nodes.flatMap(({ value = NaN, isVariable = false }) =>
      isVariable === isX && Math.abs(value) <= Math.max(...tree.range.map(Math.abs))
        ? value / tree.unit
        : [],
    );
  const [[x], others] = [valuesOf(true), valuesOf(false)];
  const step =
    [0.5, 0.05].find((half) =>
      others.every((own) => Number.isInteger(Number((own / half / 2).toFixed(6)))),
    ) ?? 0.01;
  const ends = findings.flatMap(({ ranges }) => ranges.flatMap((range) => range.ends));
  const marked = [...others, ...ends.filter(Number.isFinite), ...(others.length > 0 ? [] : [0])];
  const least = step * (Math.floor(Math.min(...marked) / step) - REACH);
  const most = step * (Math.ceil(Math.max(...marked) / step) + REACH);
  const share = (value: number): number =>
    Math.max(0, Math.min(100, (100 * (value - least)) / (most - least)));

  return (
    <section className="field unknown-leaf" aria-label="The unknown leaf">
      <h3>
        The unknown leaf: <output>x = {numberText(x)}</output>
      </h3>
      {onSlide && (
        <input
          type="range"
          aria-label="x"
          {...{ min: least.toFixed(2), max: most.toFixed(2), step }}
          value={x}
          onChange={({ target }) => onSlide(Number(target.valueAsNumber.toFixed(2)))}
        />
      )}
      <ul className="stack">
        {findings.map(({ claim, ranges }) => (
          <li key={claim} aria-current={holdsAt(ranges, x) || undefined}>
            {claim} {rangesText(ranges)}.
            <span className="x-scale" aria-hidden>
              {ranges.map(({ ends: [low, high], closed }) => (
                <span
                  key={low}
                  style={{ left: `${share(low)}%`, right: `${100 - share(high)}%` }}
                  data-low={Number.isFinite(low) ? closed[0] : undefined}
                  data-high={Number.isFinite(high) ? closed[1] : undefined}
                />
              ))}
              <i style={{ left: `${share(x)}%` }} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
