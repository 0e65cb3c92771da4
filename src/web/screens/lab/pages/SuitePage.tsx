import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { suitePresentation } from '../../../../study/experiments/suite/presentation';
import { suite, withoutEach } from '../../../../study/experiments/suite/suite';
import { usualSettings } from '../../../../study/jobs/job';
import { accept } from '../../../../study/notation/parsed';
import { contestantWords, fieldWords } from '../../../../study/runs/contestant';
import { RunResults } from '../results/RunResults';
import {
  ContestantFields,
  LimitFields,
  useContestants,
  useLimits,
  type UsualLimits,
  withLimits,
} from '../setup/ContestantFields';
import { TickField } from '../setup/controls';
import { PositionFields, usePositions, type UsualPositions } from '../setup/PositionFields';
import { StartBox, usePlan } from '../setup/StartBox';
import { useFields } from '../state/view';

const POSITIONS: UsualPositions = { offered: ['tactics', 'mates'], set: 'tactics' };
const FIELD = [usualSettings(), usualSettings('bstar'), usualSettings('conspiracy')];
const LIMITS: UsualLimits = { unit: 'nodes', nodes: 30_000, depth: 6, time: 100 };
const WHOLE = withoutEach({ ...usualSettings(), engine: 'builtin' });

export function SuiteSetup() {
  const positions = usePositions('problem', POSITIONS);
  const contestants = useContestants(FIELD);
  const limits = useLimits(LIMITS);
  const eachTechnique = useFields().techniques === '1';
  const field = eachTechnique
    ? WHOLE.map(({ off }) => usualSettings(DEFAULT_ALGORITHM, { off }))
    : contestants.list;
  const planned = usePlan(
    suite,
    { contestants: field.map((own) => withLimits(own, limits, LIMITS.nodes)) },
    positions,
    accept,
  );
  const entered = planned.plan?.settings.contestants ?? [];
  return (
    <>
      <PositionFields positions={positions} />
      <TickField field="techniques" name="Alpha-beta without each technique in turn" />
      {!eachTechnique && <ContestantFields contestants={contestants} />}
      <LimitFields usual={LIMITS} of="position" />
      <StartBox
        {...planned}
        problem={contestants.problem ?? planned.problem}
        words={[
          ...positions.words,
          ...(eachTechnique
            ? ['--each-technique', ...entered.slice(0, 1).flatMap((own) => contestantWords(own))]
            : fieldWords(entered)),
        ]}
      />
    </>
  );
}

export const SuiteResults = () => (
  <RunResults
    shown={suitePresentation}
    question="Which search finds the right move, and how soon?"
    about="Each contestant searches each position of an EPD set, and is scored by its bm, am and dm operations."
  />
);
