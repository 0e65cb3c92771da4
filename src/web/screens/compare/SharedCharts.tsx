import { ENGINE_NAMES, engineOf } from '../../../study/jobs/engines';
import { momentsTable } from '../../../study/jobs/records';
import type { DataTable } from '../../../study/notation/csv';
import { EffortChart } from '../../charts/EffortChart';
import { ShapeChart } from '../../charts/ShapeChart';
import { ChartPanel } from '../../ui/ChartPanel';
import type { Contest } from './use-contest';

export function SharedCharts({
  contest: { comparison, position, contestants, colourOf },
}: {
  contest: Contest;
}) {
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
