// The experiments that search positions one by one: fortresses, test suites and master moves.
import { fortressStudy } from '../../../../study/experiments/fortress/fortress-study';
import { masterMoves } from '../../../../study/experiments/master-moves/master-moves';
import { suite, withoutEach } from '../../../../study/experiments/suite/suite';
import { THRESHOLD_IDS, THRESHOLDS, USUAL_NODES } from '../../../../study/fortress/thresholds';
import { plainSettings } from '../../../../study/jobs/job';
import { type Page, RunResults } from '../results/RunResults';
import { contestantWords, fieldWords } from '../setup/command-line';
import {
  ContestantFields,
  LimitFields,
  useContestants,
  useLimited,
  type UsualLimits,
} from '../setup/ContestantFields';
import { MoreSettings, NumberField, TickField } from '../setup/controls';
import { EvaluationField, useEvaluation } from '../setup/EvaluationField';
import { RunForm } from '../setup/RunForm';
import { useUsualEvaluation } from '../state/runs';
import { useFields } from '../state/view';

function FortressSetup() {
  const fields = useFields();
  const given = THRESHOLD_IDS.flatMap((id) => (fields[id] ? [[id, fields[id]] as const] : []));
  const { nodes = String(USUAL_NODES) } = fields;
  const evaluation = useEvaluation();
  return (
    <RunForm
      experiment={fortressStudy}
      positions={{
        kind: 'subject',
        offered: ['fortresses', 'won'],
        set: 'fortresses,won',
        kept: 'won',
      }}
      settings={{ nodes, evaluation, thresholds: Object.fromEntries(given) }}
      precision={() => 'The won endings are the controls, and all else is taken for a fortress.'}
      words={() => [
        '--nodes',
        nodes,
        '--evaluation',
        evaluation,
        ...given.flatMap(([id, value]) => [`--${id}`, value]),
      ]}
    >
      <NumberField field="nodes" name="Nodes a position" usual={USUAL_NODES} />
      <MoreSettings fields={THRESHOLD_IDS}>
        <EvaluationField />
        {THRESHOLD_IDS.map((id) => (
          <div key={id}>
            <NumberField field={id} {...THRESHOLDS[id]} />
            <small className="muted">{THRESHOLDS[id].purpose}</small>
          </div>
        ))}
      </MoreSettings>
    </RunForm>
  );
}

export const fortressPage: Page = {
  experiment: fortressStudy,
  name: 'Fortresses',
  question: 'Does a flat score give a fortress away?',
  about:
    'Guid and Bratko’s 16 fortresses go flat with depth. So do many won positions, which is why each is also played out.',
  Setup: FortressSetup,
};

const SUITE_FIELD = [plainSettings(), plainSettings('bstar'), plainSettings('conspiracy')];
const SUITE_LIMITS: UsualLimits = {
  each: 'position',
  unit: 'nodes',
  nodes: 30_000,
  depth: 6,
  time: 100,
};

function SuiteSetup() {
  const contestants = useContestants(SUITE_FIELD);
  const eachTechnique = useFields().techniques === '1';
  const whole = { ...plainSettings(), evaluation: useUsualEvaluation() };
  const limited = useLimited(eachTechnique ? withoutEach(whole) : contestants.list, SUITE_LIMITS);
  return (
    <RunForm
      experiment={suite}
      positions={{ kind: 'problem', offered: ['tactics', 'mates'], set: 'tactics' }}
      settings={{ contestants: limited }}
      problem={contestants.problem}
      words={({ contestants: field }) =>
        eachTechnique ? ['--each-technique', ...contestantWords(field[0])] : fieldWords(field)
      }
    >
      <TickField field="techniques" name="Alpha-beta without each technique in turn" />
      {!eachTechnique && <ContestantFields contestants={contestants} />}
      <LimitFields usual={SUITE_LIMITS} />
    </RunForm>
  );
}

export const suitePage: Page = {
  experiment: suite,
  name: 'Test suites',
  question: 'Which search finds the right move, and how soon?',
  about:
    'Each contestant searches each position of an EPD set, and is scored by its bm, am and dm operations.',
  Setup: SuiteSetup,
};

/** A best-first search gets its `nodesForDepth` for every legal move. */
const MASTER_LIMITS: UsualLimits = {
  ...SUITE_LIMITS,
  unit: 'depth',
  depth: 4,
  nodesForDepth: 1000,
};

function MasterMovesSetup() {
  const contestants = useContestants([plainSettings()]);
  return (
    <RunForm
      experiment={masterMoves}
      positions={{ kind: 'decision', offered: ['classics'], set: 'classics' }}
      settings={{ contestants: useLimited(contestants.list, MASTER_LIMITS) }}
      problem={contestants.problem}
      words={(settings) => fieldWords(settings.contestants)}
    >
      <ContestantFields contestants={contestants} />
      <LimitFields usual={MASTER_LIMITS} />
    </RunForm>
  );
}

function MasterMovesResults({ page }: { page: Page }) {
  return (
    <RunResults page={page} recaptures={useFields().unforced !== '1'}>
      <TickField field="unforced" name="Leave out recaptures" />
    </RunResults>
  );
}

export const masterMovesPage: Page = {
  experiment: masterMoves,
  name: 'Master moves',
  question: 'How often is a master’s move among a program’s best few?',
  about:
    'Marsland and Rushton’s common games: every legal move is ranked in the middlegames of real games.',
  Setup: MasterMovesSetup,
  Results: MasterMovesResults,
};
