import { stepAt } from '../../../../engine/textbook/story';
import { narrationFor, type Trace } from '../../../../study/learn/step-search';

/** With `first`, only the first search's. Two searches with the same code share it. */
export function Pseudocode({
  traces,
  step,
  first,
}: {
  traces: Trace[];
  step: number;
  first?: boolean;
}) {
  const listings = traces.map((trace) => ({
    trace,
    code: narrationFor(trace.search.algorithm).pseudocode(trace.search),
  }));
  const same = new Set(listings.map(({ code }) => code.join())).size === 1;
  return (same || first ? listings.slice(0, 1) : listings).map(({ trace, code }, i) => (
    <ol
      key={i}
      className="pseudocode"
      aria-label={i === 0 ? 'Pseudocode' : 'Pseudocode of the second search'}
    >
      {code.map(([id, text]) => (
        <li key={text} aria-current={stepAt(trace, step).lines.includes(id) ? 'step' : undefined}>
          {text.replace(/^ +/, (indent) => '\u2002'.repeat(indent.length))}
        </li>
      ))}
    </ol>
  ));
}
