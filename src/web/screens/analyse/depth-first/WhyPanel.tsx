import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import type { Explanation } from '../../../../study/explain/explain-run';
import { deepestOf } from '../../../../study/jobs/reports';
import { changeDepths } from '../../../../study/verdict/best-move-changes';
import { makeAnalyseLink } from '../../../../study/views/analyse-link';
import { IconButtons } from '../../../ui/buttons';
import { Panel } from '../../../ui/Panel';
import { useStudy } from '../../../workers/use-study';
import { explain, select } from '../state/actions';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';
import { SearchLine } from '../summary/ProgressTable';

/** Why the best move changed at `depth`. */
export default function WhyPanel({ analysis, depth }: { analysis: Analysis; depth: number }) {
  const { job, position, depths } = analysis;
  const changes = changeDepths(depths);
  const searching = useAnalyse(({ status }) => status === 'searching');
  const asked = useMemo(
    () =>
      changeDepths(depths).includes(depth)
        ? { job, depths: depths.filter((own) => own.depth <= depth) }
        : null,
    [job, depths, depth],
  );
  const { slice, failure } = useStudy(asked);
  const found = slice?.explanation;

  // The board goes to where the two depths part, unless the user has chosen a place meanwhile.
  const parting = found?.line.slice(0, found.partsAt + 1).join();
  useEffect(() => {
    const { selection } = useAnalyse.getState().view;
    if (parting && selection?.depth === depth && selection.line.length === 0)
      select({ depth, line: parting.split(',') });
  }, [parting, depth]);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    body.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [depth]);

  const [before, after] = [
    changes.findLast((own) => own < depth),
    changes.find((own) => own > depth),
  ];
  const to = asked && position.sans[asked.depths[asked.depths.length - 1].moves[0].move];
  const waiting = asked
    ? 'Comparing the two depths…'
    : deepestOf(depths) >= depth
      ? `The best move did not change at depth ${depth}.`
      : `The search has not ${searching ? 'yet ' : ''}reached depth ${depth}.`;
  return (
    <Panel
      name="Why the best move changed"
      area="why"
      title={to ? `Why ${to}?` : 'Why?'}
      note={to && `Depth ${depth}`}
      actions={
        <IconButtons
          buttons={[
            [ChevronLeft, 'Previous change', before, () => explain(before)],
            [ChevronRight, 'Next change', after, () => explain(after)],
            [X, 'Close the explanation', true, () => explain(undefined)],
          ]}
        />
      }
    >
      <div
        ref={body}
        className="scroller explanation"
        tabIndex={0}
        role="group"
        aria-label="Explanation"
      >
        {found ? (
          <Parts found={found} position={position} />
        ) : (
          !failure && <p className="muted">{waiting}</p>
        )}
        {failure && (
          <p role="alert" className="problem">
            {failure}
          </p>
        )}
      </div>
    </Panel>
  );
}

function Parts({ found, position }: { found: Explanation; position: Analysis['position'] }) {
  const { depth, line, words, cause, hiddenBy } = found;
  const view = useAnalyse((state) => state.view);
  const off = [...view.settings.off, ...hiddenBy];
  const without = makeAnalyseLink({
    ...view,
    settings: { ...view.settings, off, depth: found.settledAt, nodes: undefined, time: undefined },
    ...{ selection: null, why: undefined, zoom: undefined },
  });
  return (
    <dl>
      <dt>What happened</dt>
      <dd>{words.what}</dd>
      <dt>Where</dt>
      <dd>
        {words.where}
        <SearchLine position={position} at={depth} line={line} />
      </dd>
      <dt>Why not sooner</dt>
      <dd aria-live="polite">
        {cause ? (
          words.why
        ) : (
          <span className="muted">
            <progress aria-label="Searching again" /> Searching again without pruning…
          </span>
        )}{' '}
        {cause === 'pruning' && <a href={without}>See that search.</a>}
      </dd>
      <dt>What changed</dt>
      <dd>{words.evaluation}</dd>
    </dl>
  );
}
