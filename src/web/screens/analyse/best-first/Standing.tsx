import { StepBack, StepForward } from 'lucide-react';
import { ALGORITHMS, seeksProof } from '../../../../engine/search/algorithms';
import { makeCountText } from '../../../../study/notation/numbers';
import { makeScoreText } from '../../../../study/notation/score';
import { findingOf, limitText } from '../../../../study/verdict/conclusion';
import { IconButtons } from '../../../ui/buttons';
import { LogSlider } from '../../../ui/LogSlider';
import { Swatch } from '../../../ui/parts';
import { Term } from '../../../ui/Term';
import { isLive } from '../../../ui/toolbar/RunButtons';
import { GoalSelect, OptionSelect } from '../../../ui/toolbar/SettingsFields';
import { changeSettings, select, stepDepth } from '../state/actions';
import { useAnalyse } from '../state/store';
import type { SnapshotProps } from '../state/use-analysis';
import { SearchLine } from '../summary/ProgressTable';
import { Summary } from '../summary/Summary';

/** The summary of a best-first search: its answer, what it is doing, its line and the timeline. */
export function Standing({ analysis, snapshot }: SnapshotProps) {
  const { job, position, selection, colourOf } = analysis;
  const result = useAnalyse((state) => state.result);
  const atEnd = result !== null && snapshot?.step === snapshot?.steps[1];
  const mate = seeksProof(job.algorithm);
  const line = atEnd && result.line.length > 0 ? result.line : snapshot?.line;
  const { name, question } = ALGORITHMS[job.algorithm];

  let heading = 'Searching…';
  if (atEnd) heading = findingOf(result);
  else if (snapshot) {
    const leading =
      snapshot.score &&
      `${position.sans[snapshot.line[0]]} leads, at ${makeScoreText(snapshot.score)}.`;
    const standing = mate
      ? 'Neither proved nor disproved.'
      : (leading ?? 'No move has been judged.');
    heading = selection ? `Step ${makeCountText(snapshot.step)}. ${standing}` : standing;
  }

  return (
    <Summary
      analysis={analysis}
      heading={heading}
      note={atEnd && result.limit ? limitText(result) : snapshot?.status}
      search={`${name}: ${question}`}
      heldAt={snapshot?.step}
    >
      <div className="main-line">
        <span className="muted">
          {mate && !(atEnd && result.outcome === 'proved') ? (
            <Term of="mostProving">Most-proving path</Term>
          ) : (
            'Main line'
          )}
        </span>
        {snapshot && line && line.length > 0 && (
          <>
            <Swatch colour={colourOf(line[0])} />
            <SearchLine position={position} at={snapshot.step} line={line} />
          </>
        )}
        {mate && (
          <>
            <OptionSelect field="attacker" settings={job} onChange={changeSettings} />
            <GoalSelect label="Goal" settings={job} onChange={changeSettings} />
          </>
        )}
      </div>
      <Timeline analysis={analysis} snapshot={snapshot} />
    </Summary>
  );
}

function Timeline({ analysis: { selection }, snapshot }: SnapshotProps) {
  const live = useAnalyse(({ status }) => isLive(status));
  const reached = useAnalyse(({ moments }) => moments.at(-1)?.step ?? 0);
  const [first, known] = snapshot?.steps ?? [0, 0];
  const last = Math.max(known, reached);
  const step = Math.max(first, Math.min(last, selection?.depth ?? last));

  return (
    <div className="timeline">
      <span className="muted">
        <Term of="expansion">Timeline</Term>
      </span>
      <IconButtons
        buttons={[
          [StepBack, 'Previous step', step > first, () => stepDepth(-1)],
          [StepForward, 'Next step', step < last || live, () => stepDepth(1)],
        ]}
      />
      <LogSlider
        {...{ first, last }}
        value={step}
        text={`Step ${step} of ${last}`}
        onChange={(depth) => select(depth === null ? null : { depth, line: [] })}
        onStep={stepDepth}
      />
      <output aria-live="off">
        Step {makeCountText(step)} of {makeCountText(last)}
        {first > 0 && (
          <span className="muted">; those before {makeCountText(first)} are not kept</span>
        )}
      </output>
    </div>
  );
}
