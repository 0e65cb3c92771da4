import { ENGINE_NAMES, engineOf } from '../../../study/jobs/engines';
import { momentsTable } from '../../../study/jobs/records';
import type { DataTable } from '../../../study/notation/csv';
import { makeGameOverText } from '../../../study/notation/line';
import { makeDurationText } from '../../../study/notation/numbers';
import { agreementOf, valueGapOf } from '../../../study/verdict/comparison-summary';
import { makeCompareLink } from '../../../study/views/comparison';
import { PRESETS } from '../../../study/views/presets';
import { EffortChart } from '../../charts/EffortChart';
import { ShapeChart } from '../../charts/ShapeChart';
import { ChartPanel } from '../../ui/ChartPanel';
import { useCompare } from './store';
import type { Contest } from './use-contest';

const STATUS_NAMES = {
  searching: 'Searching',
  paused: 'Paused',
  stopped: 'Stopped',
  finished: 'Finished',
  failed: 'Failed',
};

/** Where the searches agree, and how far through the budget they are. */
export function Summary({ contest: { comparison, position, contestants } }: { contest: Contest }) {
  const status = useCompare((state) => state.status);
  const link = makeCompareLink(comparison);
  const preset = PRESETS.find((one) => makeCompareLink(one.comparison) === link);
  const { unit, amount } = comparison.budget;
  const running = contestants.filter(({ result }) => !result);
  const done = Math.min(
    1,
    Math.max(0, ...running.map(({ nodes, ms }) => (unit === 'nodes' ? nodes : ms))) / amount,
  );
  const msLeft = running.reduce((sum, { ms }) => sum + (ms * (1 - done)) / done, 0);
  const started = status !== 'searching' || contestants.some(({ moments }) => moments.length > 0);

  let heading = started
    ? agreementOf(contestants.map(({ move }) => move && position.sans[move]))
    : 'Searching…';
  if (position.gameOver) heading = makeGameOverText(position.gameOver, position.side);
  return (
    <section className="panel agreement" aria-label="Summary">
      <h2>
        {heading}{' '}
        <span>{valueGapOf(contestants.map(({ moments }) => moments.at(-1)?.score ?? null))}</span>
      </h2>
      <p className="compare-progress" data-status={status}>
        <b>{STATUS_NAMES[status]}</b>
        {status === 'searching' && done > 0 && (
          <span className="muted">{makeDurationText(msLeft)} left</span>
        )}
        <progress aria-label="Progress" value={status === 'finished' ? 1 : done} />
      </p>
      <p className="muted">
        {preset
          ? `${preset.source}. ${preset.claim}`
          : 'Each search answers its own question, so nodes alone do not say which did best.'}
      </p>
    </section>
  );
}

/** The charts on which all the searches are drawn together. */
export function SharedCharts({ contest }: { contest: Contest }) {
  const { comparison, position, contestants, colourOf } = contest;
  const unit = comparison.budget.unit === 'nodes' ? 'nodes' : 'ms';
  const titled = contestants.map((one) => ({ ...one, name: `${one.tag}: ${one.name}` }));
  const engines = new Set(comparison.columns.map((settings) => ENGINE_NAMES[engineOf(settings)]));
  const caption = `${titled.map(({ name }) => name).join('; ')}. ${[...engines].join(' and ')} on ${position.fen}`;
  const shapeTable = (): DataTable => ({
    columns: ['search', 'ply', 'nodes'],
    rows: titled.flatMap(({ name, shape }) => shape.map((nodes, i) => [name, i + 1, nodes])),
  });

  return (
    <>
      <ChartPanel
        area="effort"
        title="Value and move against effort"
        term="effort"
        caption={caption}
        table={() => momentsTable(titled)}
      >
        {(size) => (
          <EffortChart
            {...size}
            courses={contestants.map((one) => ({ ...one, reached: one[unit] }))}
            unit={unit}
            limit={comparison.budget.amount}
            named={(move) => ({ move, label: position.sans[move], colour: colourOf(move) })}
          />
        )}
      </ChartPanel>
      <ChartPanel area="shape" title="Tree shape" term="shape" caption={caption} table={shapeTable}>
        {(size) => (
          <ShapeChart {...size} shapes={contestants.map((one) => ({ ...one, nodes: one.shape }))} />
        )}
      </ChartPanel>
    </>
  );
}
