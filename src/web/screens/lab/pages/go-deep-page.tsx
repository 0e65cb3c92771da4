// Go-deep, whose results have several views, and can be laid over each other.
import { Settings2 } from 'lucide-react';
import { useMemo } from 'react';
import { GROUPING_IDS, GROUPINGS } from '../../../../study/experiments/go-deep/drift';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import {
  type Dataset,
  runDataset,
  SPLITS,
} from '../../../../study/experiments/go-deep/observations';
import { PUBLISHED, PUBLISHED_IDS } from '../../../../study/experiments/go-deep/published';
import { depthsUpTo, describeMargins } from '../../../../study/experiments/go-deep/rates';
import {
  describeDataset,
  goDeepResults,
  goDeepView,
  reportOptionsSchema,
  VIEWS,
} from '../../../../study/experiments/go-deep/report';
import { engineName, isLocal } from '../../../../study/jobs/engines';
import { optionTexts } from '../../../../study/jobs/job';
import { unwrap } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import { describeGaps } from '../../../../study/runs/lab-run';
import { listOf, settingsIn } from '../../../../study/views/link-fields';
import { IconButton } from '../../../ui/buttons';
import { Flyout } from '../../../ui/overlays';
import { EngineOptions } from '../../../ui/toolbar/EngineOptions';
import { TechniqueSwitches } from '../../../ui/toolbar/SettingsFields';
import { useOtherEngines } from '../../../workers/offers';
import { Exhibits } from '../results/Exhibits';
import { NoRun, RunBar } from '../results/RunBar';
import type { Page } from '../results/RunResults';
import { contestantWords } from '../setup/command-line';
import { ChoiceField, MoreSettings, NumberField } from '../setup/controls';
import { EvaluationField, useEvaluation } from '../setup/EvaluationField';
import { RunForm } from '../setup/RunForm';
import { makeCard, runKey, useOpenRuns, useRuns } from '../state/runs';
import { setFields, useFields } from '../state/view';
import { useRatios } from './use-ratios';

const USUAL_DEPTH = 8;
const NO_CAP = 'none';

function GoDeepSetup() {
  const { engine = 'builtin', depth = USUAL_DEPTH, nodes, time, off, options } = useFields();
  const local = isLocal(engine) ? engine : undefined;
  const engines = ['builtin' as const, ...useOtherEngines(local)];
  const evaluation = useEvaluation();
  const cap = (text?: string) => (text === NO_CAP ? undefined : text);
  const caps = { nodes: cap(nodes), time: cap(time) };
  const given = {
    engine,
    depth,
    ...caps,
    ...(engine === 'builtin' && { off: listOf(off), evaluation }),
    ...(local && options && { options: settingsIn({ options }).options }),
  };
  const settings = parseWith(goDeep.schemas.settings, given);
  const dropped = settings.ok ? settings.value.off : [];
  const techniques = (
    <IconButton
      labelled
      className="keeps-label"
      icon={Settings2}
      label={local ? 'Options' : dropped.length > 0 ? `${dropped.length} off` : 'Techniques'}
      disabled={engine === 'stockfish' || !settings.ok}
    />
  );

  return (
    <RunForm
      experiment={goDeep}
      // With these, two cores draw a clear curve well within a minute.
      positions={{
        kind: 'position',
        offered: ['openings', 'middlegames', 'endgames', 'mates'],
        set: 'openings',
        sample: 1000,
      }}
      settings={given}
      precision={(tasks) => `It gives ${describeMargins(tasks)}.`}
      words={contestantWords}
    >
      <fieldset>
        <legend>Search</legend>
        <div className="field-row">
          <ChoiceField
            labelled
            field="engine"
            name="Engine"
            value={engine}
            options={Object.fromEntries(engines.map((id) => [id, engineName(id)]))}
          />
          <NumberField
            field="depth"
            name="Depth"
            usual={USUAL_DEPTH}
            purpose="Each position is searched to every depth up to this."
          />
        </div>
        <MoreSettings fields={['nodes', 'time', 'off', 'options']}>
          <Flyout className="settings" align="start" name="Techniques" opener={techniques}>
            {local ? (
              <EngineOptions
                engine={local}
                values={settings.ok ? settings.value.options : undefined}
                onChange={(own) =>
                  setFields({ options: optionTexts({ options: own }).join(';') || undefined })
                }
              />
            ) : (
              <TechniqueSwitches
                off={dropped}
                onChange={(list) => setFields({ off: list.join() })}
              />
            )}
          </Flyout>
          {engine === 'builtin' && <EvaluationField />}
          <div className="field-row">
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
        </MoreSettings>
        {settings.ok && settings.value.time && (
          <p className="muted">
            Rows that reach the time cap are not repeatable, and are flagged. A cap on nodes is
            repeatable.
          </p>
        )}
      </fieldset>
    </RunForm>
  );
}

const PUBLISHED_NAMES = Object.fromEntries(PUBLISHED_IDS.map((id) => [id, PUBLISHED[id].name]));
const GROUPING_NAMES = Object.fromEntries(
  GROUPING_IDS.map((id) => [id, `Group by ${GROUPINGS[id]}`]),
);
const shallowNames = (last: number) =>
  Object.fromEntries(depthsUpTo(last).map((depth) => [depth, `Shallow is depth ${depth}`]));
const USUAL = unwrap(parseWith(reportOptionsSchema, {}));

function GoDeepResults({ page }: { page: Page }) {
  const fields = useFields();
  const { run: key, overlay, split, group, shallow, published, resample } = fields;
  const run = useOpenRuns(goDeep, key).at(0);
  const others = useOpenRuns(goDeep, overlay);
  const tables = useRuns((state) => state.tables);
  const datasets = useMemo(() => {
    const datasetAt = (own: string): Dataset | undefined => {
      const found = [run ?? [], others].flat().find(({ header }) => runKey(header) === own);
      return found ? runDataset(found) : tables[own];
    };
    const all = [...new Set([key ?? '', ...listOf(overlay)])].map(datasetAt);
    return all[0] ? all.filter((own) => own !== undefined) : [];
  }, [key, overlay, run, others, tables]);
  const listed = useRuns(({ cards }) => cards?.find((own) => own.key === key));
  const card = run ? makeCard(run) : listed;
  const dataset = datasets.at(0);
  const read = useMemo(
    () => parseWith(reportOptionsSchema, { split, group, shallow, published, seed: resample }),
    [split, group, shallow, published, resample],
  );
  const options = read.ok ? read.value : USUAL;
  const view = (dataset && Object.keys(VIEWS).find((id) => id === fields.view)) ?? 'changes';
  const ratios = useRatios(view === 'models' ? (dataset ?? null) : null, options.seed);
  const exhibits = useMemo(
    () => goDeepView(view, datasets, options, ratios),
    [view, datasets, options, ratios],
  );
  const facts = dataset ? describeDataset(dataset) : ['From Steenhuisen (2005).'];
  const choice = (field: keyof typeof options, name: string, names: Record<string, string>) => (
    <ChoiceField field={field} name={name} value={String(options[field])} options={names} />
  );

  return (
    <>
      {card && dataset ? (
        <RunBar
          key={key}
          run={run}
          card={card}
          units={goDeep.units}
          remarks={facts.slice(1)}
          results={goDeepResults(datasets, run ? describeGaps(run, goDeep.units) : [], options)}
        />
      ) : (
        <NoRun {...page} />
      )}
      <div className="row view-bar">
        {dataset && (
          <div className="segments" role="group" aria-label="Results">
            {Object.entries(VIEWS).map(([id, name]) => (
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
        )}
        {!read.ok && (
          <span className="problem" role="alert">
            {read.message}
          </span>
        )}
        {dataset && (view === 'changes' || view === 'tables') && choice('split', 'Split', SPLITS)}
        {view === 'changes' && choice('published', 'Published curves', PUBLISHED_NAMES)}
        {view === 'evaluation' && choice('group', 'Grouping', GROUPING_NAMES)}
        {view === 'evaluation' &&
          options.group !== 'deepest' &&
          choice('shallow', 'Shallow depth', shallowNames(dataset?.depth ?? 2))}
      </div>
      <Exhibits exhibits={exhibits} source={facts.join(' ')} />
    </>
  );
}

export const goDeepPage: Page = {
  experiment: goDeep,
  name: 'Go deep',
  question: 'How often does one more ply change the best move?',
  about:
    'These are Steenhuisen’s curves for Crafty, which took fourteen computers. Press Start to draw this engine’s beside them.',
  Setup: GoDeepSetup,
  Results: GoDeepResults,
};
