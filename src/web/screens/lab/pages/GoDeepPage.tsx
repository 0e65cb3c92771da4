import { Settings2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Technique } from '../../../../engine/search/alphabeta/techniques';
import { answerTable } from '../../../../study/experiments/go-deep/answer-table';
import { driftOf, GROUPING_IDS, GROUPINGS } from '../../../../study/experiments/go-deep/drift';
import { driftFigures } from '../../../../study/experiments/go-deep/drift-figures';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import { modelFigures, ratioFigure } from '../../../../study/experiments/go-deep/model-figures';
import {
  type Dataset,
  datasetOf,
  SPLITS,
} from '../../../../study/experiments/go-deep/observations';
import { PUBLISHED, PUBLISHED_IDS } from '../../../../study/experiments/go-deep/published';
import {
  curvesOf,
  exclusionTable,
  rateFigures,
  rateTable,
} from '../../../../study/experiments/go-deep/rate-figures';
import {
  type DepthRatios,
  depthsUpTo,
  describeMargins,
} from '../../../../study/experiments/go-deep/rates';
import {
  factsOf,
  goDeepReport,
  type ReportOptions,
  reportOptionsSchema,
} from '../../../../study/experiments/go-deep/report';
import type { Exhibit } from '../../../../study/figures/plot';
import { ENGINE_NAMES } from '../../../../study/jobs/engines';
import { accept, unwrap } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import { contestantWords } from '../../../../study/runs/contestant';
import { gapsOf } from '../../../../study/runs/lab-run';
import { listOf } from '../../../../study/views/link-fields';
import { IconButton } from '../../../ui/buttons';
import { Flyout } from '../../../ui/overlays';
import { TechniqueSwitches } from '../../../ui/toolbar/SettingsPanel';
import { Exhibits } from '../results/Exhibits';
import { NoRun, RunBar } from '../results/RunBar';
import { ChoiceField, NumberField } from '../setup/controls';
import { PositionFields, usePositions, type UsualPositions } from '../setup/PositionFields';
import { StartBox, usePlan } from '../setup/StartBox';
import { cardOf, keyOf, useOpenRuns, useRuns } from '../state/runs';
import { setFields, useFields } from '../state/view';
import { useRatios } from './use-ratios';

/** With these, two cores draw a clear curve well within a minute. */
const POSITIONS: UsualPositions = {
  offered: ['openings', 'middlegames', 'endgames', 'mates'],
  set: 'openings',
  sample: 1000,
};
const USUAL_DEPTH = 8;
const NO_CAP = 'none';

export function GoDeepSetup() {
  const { engine = 'builtin', depth = USUAL_DEPTH, nodes, time, off } = useFields();
  const positions = usePositions('position', POSITIONS);
  const caps = {
    nodes: nodes === NO_CAP ? undefined : nodes,
    time: time === NO_CAP ? undefined : time,
  };
  const given = { engine, depth, ...caps, off: engine === 'builtin' ? listOf(off) : [] };
  const settings = parseWith(goDeep.schemas.settings, given);
  const planned = usePlan(goDeep, given, positions, accept);
  const { plan } = planned;

  return (
    <>
      <PositionFields positions={positions} />
      <fieldset>
        <legend>Search</legend>
        <div className="field-row">
          <ChoiceField field="engine" name="Engine" value={engine} options={ENGINE_NAMES} />
          <TechniquesButton
            off={settings.ok ? settings.value.off : []}
            disabled={engine !== 'builtin' || !settings.ok}
            onChange={(changed) => setFields({ off: changed.join() })}
          />
        </div>
        <div className="field-row">
          <NumberField
            field="depth"
            name="Depth"
            usual={USUAL_DEPTH}
            empty=" "
            purpose="Each position is searched to every depth up to this."
          />
          <NumberField
            field="nodes"
            name="Node cap"
            empty={NO_CAP}
            purpose="A position that reaches it counts at the depths that it finished."
          />
          <NumberField
            field="time"
            name="Time cap, ms"
            empty={NO_CAP}
            purpose="A row that reaches it is flagged as not repeatable."
          />
        </div>
        {settings.ok && settings.value.time && (
          <p className="muted">
            Rows that reach the time cap are not repeatable, and are flagged. A cap on nodes is
            repeatable.
          </p>
        )}
      </fieldset>
      <StartBox
        {...planned}
        precision={plan ? `It gives ${describeMargins(plan.tasks.length)}.` : undefined}
        words={[...positions.words, ...(settings.ok ? contestantWords(settings.value) : [])]}
      />
    </>
  );
}

interface Props {
  off: Technique[];
  disabled: boolean;
  onChange: (off: Technique[]) => void;
}

export function TechniquesButton({ off, disabled, onChange }: Props) {
  return (
    <Flyout
      className="settings"
      align="start"

      name="Techniques"
      opener={
        <IconButton
          labelled
          className="keeps-label"
          icon={Settings2}
          label={off.length > 0 ? `${off.length} off` : 'Techniques'}
          disabled={disabled}
        />
      }
    >
      <TechniqueSwitches off={off} onChange={onChange} />
    </Flyout>
  );
}

const VIEWS = {
  changes: 'Best move',
  models: 'Models',
  evaluation: 'Evaluation',
  tables: 'Tables',
};
const PUBLISHED_NAMES = Object.fromEntries(PUBLISHED_IDS.map((id) => [id, PUBLISHED[id].name]));
const GROUPING_NAMES = Object.fromEntries(
  GROUPING_IDS.map((id) => [id, `Group by ${GROUPINGS[id]}`]),
);
const USUAL = unwrap(parseWith(reportOptionsSchema, {}));

function exhibitsOf(
  view: string,
  datasets: Dataset[],
  options: ReportOptions,
  ratios: DepthRatios[] | null,
): Exhibit[] {
  const [dataset] = datasets;
  if (view === 'evaluation')
    return driftFigures(dataset, driftOf(dataset, options.group, options.shallow));
  if (view === 'models')
    return modelFigures(curvesOf([dataset], 'none')[0]).toSpliced(
      2,
      0,
      ratioFigure(dataset, ratios, options.seed),
    );
  const curves = curvesOf(datasets, options.split);
  return view === 'tables'
    ? [rateTable(curves), exclusionTable(curves)]
    : rateFigures(curves, options.published);
}

export function GoDeepResults() {
  const {
    run: key,
    overlay,
    view: asked,
    split,
    group,
    shallow,
    published,
    resample,
  } = useFields();
  const run = useOpenRuns(goDeep, key).at(0);
  const others = useOpenRuns(goDeep, overlay);
  const tables = useRuns((state) => state.tables);
  const datasets = useMemo(() => {
    const datasetAt = (own: string): Dataset | undefined => {
      const found = [run ?? [], others].flat().find(({ header }) => keyOf(header) === own);
      return found ? datasetOf(found) : tables[own];
    };
    const all = [...new Set([key ?? '', ...listOf(overlay)])].map(datasetAt);
    return all[0] ? all.filter((own) => own !== undefined) : [];
  }, [key, overlay, run, others, tables]);
  const listed = useRuns(({ cards }) => cards?.find((own) => own.key === key));
  const card = run ? cardOf(run) : listed;
  const dataset = datasets.at(0);
  const read = useMemo(
    () => parseWith(reportOptionsSchema, { split, group, shallow, published, seed: resample }),
    [split, group, shallow, published, resample],
  );
  const options = read.ok ? read.value : USUAL;
  const view = (dataset && Object.keys(VIEWS).find((id) => id === asked)) ?? 'changes';
  const ratios = useRatios(view === 'models' ? (dataset ?? null) : null, options.seed);
  const exhibits = useMemo(
    () => exhibitsOf(view, datasets, options, ratios),
    [view, datasets, options, ratios],
  );
  const facts = dataset ? factsOf(dataset) : ['From Steenhuisen (2005).'];

  return (
    <>
      {card && dataset ? (
        <RunBar
          key={key}
          run={run}
          card={card}
          units={goDeep.units}
          remarks={facts.slice(1)}
          rows={() => answerTable(dataset)}
          report={() => goDeepReport(datasets, run ? gapsOf(run, goDeep.units) : [], options)}
        />
      ) : (
        <NoRun title="How often does one more ply change the best move?">
          These are Steenhuisen’s curves for Crafty, which took fourteen computers. Press Start to
          draw this engine’s beside them.
        </NoRun>
      )}
      <ViewTabs views={dataset ? VIEWS : { changes: VIEWS.changes }} view={view}>
        {!read.ok && (
          <span className="problem" role="alert">
            {read.message}
          </span>
        )}
        {dataset && (view === 'changes' || view === 'tables') && (
          <ChoiceField field="split" name="Split" value={options.split} options={SPLITS} />
        )}
        {view === 'changes' && (
          <ChoiceField
            field="published"
            name="Published curves"
            value={options.published}
            options={PUBLISHED_NAMES}
          />
        )}
        {view === 'evaluation' && (
          <ChoiceField
            field="group"
            name="Grouping"
            value={options.group}
            options={GROUPING_NAMES}
          />
        )}
        {view === 'evaluation' && options.group !== 'deepest' && (
          <ChoiceField
            field="shallow"
            name="Shallow depth"
            value={String(options.shallow)}
            options={Object.fromEntries(
              depthsUpTo(dataset?.depth ?? 2).map((depth) => [depth, `Shallow is depth ${depth}`]),
            )}
          />
        )}
      </ViewTabs>
      <Exhibits exhibits={exhibits} source={facts.join(' ')} />
    </>
  );
}

/** Chooses which results are shown. The children are that view's own controls. */
export function ViewTabs({
  views,
  view,
  children,
}: {
  views: Record<string, string>;
  view: string;
  children?: ReactNode;
}) {
  return (
    <div className="view-bar">
      <div className="segments" role="group" aria-label="Results">
        {Object.entries(views).map(([id, name]) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === view}
            onClick={() => setFields({ view: id, cases: undefined })}
          >
            {name}
          </button>
        ))}
      </div>
      {children}
    </div>
  );
}
