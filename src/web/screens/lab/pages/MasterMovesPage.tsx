import { useMemo } from 'react';
import { masterMoves } from '../../../../study/experiments/master-moves/master-moves';
import { masterPresentation } from '../../../../study/experiments/master-moves/presentation';
import { usualSettings } from '../../../../study/jobs/job';
import { accept } from '../../../../study/notation/parsed';
import { fieldWords } from '../../../../study/runs/contestant';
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

const POSITIONS: UsualPositions = { offered: ['classics'], set: 'classics' };
const FIELD = [usualSettings()];
const LIMITS: UsualLimits = { unit: 'depth', depth: 4, nodes: 30_000, time: 100 };
/** A best-first search gets them for every legal move. */
const NODES_A_MOVE = 1000;

export function MasterMovesSetup() {
  const positions = usePositions('decision', POSITIONS);
  const contestants = useContestants(FIELD);
  const limits = useLimits(LIMITS);
  const planned = usePlan(
    masterMoves,
    { contestants: contestants.list.map((own) => withLimits(own, limits, NODES_A_MOVE)) },
    positions,
    accept,
  );
  return (
    <>
      <PositionFields positions={positions} />
      <ContestantFields contestants={contestants} />
      <LimitFields usual={LIMITS} of="position" />
      <StartBox
        {...planned}
        problem={contestants.problem ?? planned.problem}
        words={[...positions.words, ...fieldWords(planned.plan?.settings.contestants ?? [])]}
      />
    </>
  );
}

export function MasterMovesResults() {
  const without = useFields().unforced === '1';
  const shown = useMemo(() => masterPresentation(!without), [without]);
  return (
    <RunResults
      shown={shown}
      question="How often is a master’s move among a program’s best few?"
      about="Marsland and Rushton’s common games: every legal move is ranked in the middlegames of real games."
    >
      <TickField field="unforced" name="Leave out recaptures" />
    </RunResults>
  );
}
