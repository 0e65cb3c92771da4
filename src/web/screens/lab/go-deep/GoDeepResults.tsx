import { useMemo } from 'react';
import { answerTable } from '../../../../study/experiments/go-deep/answer-table';
import { driftOf, GROUPING_IDS, GROUPINGS } from '../../../../study/experiments/go-deep/drift';
import { driftFigures } from '../../../../study/experiments/go-deep/figures/drift-figures';
import {
  modelFigures,
  ratioFigure,
} from '../../../../study/experiments/go-deep/figures/model-figures';
import {
  curvesOf,
  exclusionTable,
  rateFigures,
  rateTable,
} from '../../../../study/experiments/go-deep/figures/rate-figures';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import { type Dataset, datasetOf } from '../../../../study/experiments/go-deep/observations';
import { PUBLISHED, PUBLISHED_IDS } from '../../../../study/experiments/go-deep/published';
import { depthsUpTo } from '../../../../study/experiments/go-deep/rates';
import type { DepthRatios } from '../../../../study/experiments/go-deep/ratios';
import {
  factsOf,
  goDeepReport,
  type ReportOptions,
  reportOptionsSchema,
} from '../../../../study/experiments/go-deep/report';
import { SPLITS } from '../../../../study/experiments/go-deep/splits';
import type { Exhibit } from '../../../../study/figures/plot';
import { unwrap } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import { gapsOf } from '../../../../study/runs/lab-run';
import { listOf } from '../../../../study/views/link-fields';
import { Exhibits } from '../results/Exhibits';
import { NoRun } from '../results/NoRun';
import { RunBar } from '../results/RunBar';
import { ViewTabs } from '../results/ViewTabs';
import { ChoiceField } from '../setup/controls';
import { cardOf, keyOf, useRuns } from '../state/runs';
import { useOpenRuns } from '../state/use-open-runs';
import { useFields } from '../state/view';
import { useRatios } from './use-ratios';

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
