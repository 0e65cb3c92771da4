import { rotePresentation } from '../../../../study/experiments/rote/presentation';
import { rote } from '../../../../study/experiments/rote/rote';
import { usualSettings } from '../../../../study/jobs/job';
import { seatWords } from '../../../../study/runs/contestant';
import { RunResults } from '../results/RunResults';
import {
  ContestantFields,
  LimitFields,
  useContestants,
  useLimits,
  type UsualLimits,
  withLimits,
} from '../setup/ContestantFields';
import { NumberField } from '../setup/controls';
import { PositionFields, usePositions, type UsualPositions } from '../setup/PositionFields';
import { StartBox, usePlan } from '../setup/StartBox';
import { useFields } from '../state/view';
import { AdjudicateField, pairings, useAdjudicate } from './MatchPage';

/** Ten games a match, as BeBe played. */
const POSITIONS: UsualPositions = {
  offered: ['openings', 'first-moves'],
  set: 'openings',
  sample: 5,
};
const SIDES = [usualSettings(), usualSettings()];
const LIMITS: UsualLimits = { unit: 'depth', depth: 4, nodes: 3000, time: 50 };
const MATCHES = '10';

export function RoteSetup() {
  const { matches = MATCHES } = useFields();
  const positions = usePositions('start', POSITIONS);
  const contestants = useContestants(SIDES);
  const limits = useLimits(LIMITS);
  const adjudicate = useAdjudicate();
  const planned = usePlan(
    rote,
    {
      contestants: contestants.list.map((own) => withLimits(own, limits, LIMITS.nodes)),
      matches,
      adjudicate,
    },
    positions,
    pairings,
  );
  return (
    <>
      <PositionFields positions={positions} />
      <ContestantFields contestants={contestants} seats={['The learner', 'The opponent']} />
      <LimitFields usual={LIMITS} of="move" />
      <NumberField field="matches" name="Matches" usual={MATCHES} empty=" " />
      <AdjudicateField />
      <StartBox
        {...planned}
        problem={contestants.problem ?? planned.problem}
        words={[
          ...positions.words,
          ...seatWords(planned.plan?.settings.contestants ?? []),
          '--matches',
          matches,
          ...(adjudicate ? ['--adjudicate'] : []),
        ]}
      />
    </>
  );
}

export const RoteResults = () => (
  <RunResults
    shown={rotePresentation}
    question="Can a program learn not to lose the same game twice?"
    about="As BeBe did, the first contestant keeps the result of every search, and plays the same match again and again."
  />
);
