import { useCallback, useMemo } from 'react';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import { datasetOf } from '../../../../study/experiments/go-deep/observations';
import { ladder, parseRungs } from '../../../../study/experiments/ladder/ladder';
import {
  ladderPresentation,
  whyNotComparable,
} from '../../../../study/experiments/ladder/presentation';
import type { Opening } from '../../../../study/experiments/match/match';
import { usualSettings } from '../../../../study/jobs/job';
import { contestantWords } from '../../../../study/runs/contestant';
import { listOf } from '../../../../study/views/link-fields';
import { RunResults } from '../results/RunResults';
import { ContestantFields, useContestants } from '../setup/ContestantFields';
import { ChoiceField, NumberField } from '../setup/controls';
import { PositionFields, usePositions, type UsualPositions } from '../setup/PositionFields';
import { StartBox, usePlan } from '../setup/StartBox';
import { useOpenRuns, useRuns } from '../state/runs';
import { linkToPage, useFields } from '../state/view';
import { AdjudicateField, useAdjudicate } from './MatchPage';
import { useRatios } from './use-ratios';

const POSITIONS: UsualPositions = { offered: ['openings', 'middlegames'], set: 'openings' };
const SEARCH = [usualSettings()];
const USUAL = { from: '1', to: '5', games: '60' };

export function LadderSetup() {
  const { from = USUAL.from, to = USUAL.to, games = USUAL.games } = useFields();
  const positions = usePositions('start', POSITIONS);
  const contestants = useContestants(SEARCH);
  const adjudicate = useAdjudicate();
  const rungs = useCallback(
    (openings: Opening[]) => parseRungs(openings, { from, to, games: listOf(games) }),
    [from, to, games],
  );
  const planned = usePlan(
    ladder,
    { contestant: { ...contestants.list[0], depth: undefined }, adjudicate },
    positions,
    rungs,
  );
  return (
    <>
      <PositionFields positions={positions} />
      <ContestantFields contestants={contestants} seats={['The search']} />
      <div className="field-row">
        <NumberField field="from" name="From depth" usual={USUAL.from} empty=" " />
        <NumberField field="to" name="To depth" usual={USUAL.to} empty=" " />
        <NumberField
          field="games"
          name="Games a step"
          usual={USUAL.games}
          empty=" "
          purpose="Or a list, such as 1000,1000,200: one number for each step."
        />
      </div>
      <AdjudicateField />
      <StartBox
        {...planned}
        problem={contestants.problem ?? planned.problem}
        precision="It takes about 1,000 games a step to judge the hypothesis."
        words={[
          ...positions.words,
          ...(planned.plan ? contestantWords(planned.plan.settings.contestant) : []),
          '--from',
          from,
          '--to',
          to,
          '--games',
          games,
          ...(adjudicate ? ['--adjudicate'] : []),
        ]}
      />
    </>
  );
}

export function LadderResults() {
  const { run: key, beside } = useFields();
  const cards =
    useRuns((state) => state.cards)?.filter(({ experiment }) => experiment === goDeep.id) ?? [];
  const [run, other] = [useOpenRuns(ladder, key).at(0), useOpenRuns(goDeep, beside).at(0)];
  const mismatch = run && other && whyNotComparable(run, other);
  const dataset = useMemo(() => (other && !mismatch ? datasetOf(other) : null), [other, mismatch]);
  const ratios = useRatios(dataset, 1);
  const shown = useMemo(
    () => ladderPresentation(dataset && ratios && { dataset, ratios }),
    [dataset, ratios],
  );
  return (
    <RunResults
      shown={shown}
      question="What is one more ply worth?"
      about="Depth d + 1 plays depth d, step by step. Newborn held that the gains fall as the rate of best changes does."
    >
      {mismatch && (
        <span className="problem" role="alert">
          {mismatch}
        </span>
      )}
      {cards.length === 0 ? (
        <a href={linkToPage(goDeep.id)}>Make a go-deep run to set beside it</a>
      ) : (
        <ChoiceField
          field="beside"
          name="Go-deep run"
          value={beside ?? ''}
          options={{
            '': 'No go-deep run beside it',
            ...Object.fromEntries(
              cards.map(({ key: own, name, about }) => [own, `${name}: ${about}`]),
            ),
          }}
        />
      )}
    </RunResults>
  );
}
