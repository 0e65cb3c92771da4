import type { ReactNode } from 'react';
import type { Ruling } from '../../../study/compare/referee';
import {
  agreementOf,
  AS_GOOD,
  describeEffort,
  describeRuling,
  whoWasRight,
  whyItStopped,
} from '../../../study/compare/summary';
import { NO_SOLUTION } from '../../../study/compare/solver';
import { engineName, isLocal } from '../../../study/jobs/engines';
import { momentsTable } from '../../../study/jobs/records';
import type { DataTable } from '../../../study/notation/csv';
import { makeDurationText } from '../../../study/notation/numbers';
import { makeScoreText } from '../../../study/notation/score';
import { EffortBar } from '../../../study/pictures/EffortBars';
import { EffortChart } from '../../../study/pictures/EffortChart';
import { ShapeChart } from '../../../study/pictures/ShapeChart';
import { makeCompareLink } from '../../../study/views/comparison';
import { PRESETS } from '../../../study/views/presets';
import { Button } from '../../ui/buttons';
import { ChartPanel } from '../../ui/ChartPanel';
import { Select } from '../../ui/controls';
import { Swatch } from '../../ui/parts';
import { Term } from '../../ui/Term';
import { useOtherEngines } from '../../workers/offers';
import { askReferee, changeComparison, useCompare } from './store';
import { captionOf, type Contest, type Contestant, useRuling } from './use-contest';

const STATUS_NAMES = {
  searching: 'Searching',
  paused: 'Paused',
  stopped: 'Stopped',
  finished: 'Finished',
  failed: 'Failed',
};
const CHART_NAMES = { effort: 'Value and move against effort', shape: 'Tree shape' };

/** Who was right, by how much, at what cost, and why each stopped. */
export function Summary({ contest }: { contest: Contest }) {
  const { comparison, position, contestants, parting } = contest;
  const referees = useOtherEngines(comparison.referee);
  const referee = comparison.referee ?? 'stockfish';
  const status = useCompare((state) => state.status);
  const said = useCompare((state) => state.ruling);
  const ruling = useRuling(contest);
  const link = makeCompareLink({
    ...comparison,
    at: undefined,
    chosen: undefined,
    chart: undefined,
    flipped: false,
  });
  const preset = PRESETS.find((one) => makeCompareLink(one.comparison) === link);

  let [heading, rest] = [agreementOf(contestants, position.sans), ''];
  if (position.gameOver) heading = position.gameOver;
  else if (contestants.every(({ whole }) => whole.moments.length === 0) && status === 'searching')
    heading = 'Searching…';
  else if (ruling && contestants.every(({ result }) => result))
    [heading, rest] = whoWasRight(contestants, ruling, position.sans);

  let note: ReactNode = ruling ? (
    <>
      <Swatch colour={contest.named(ruling.move).colour} /> {describeRuling(ruling, position.sans)}
    </>
  ) : (
    `${comparison.game ? 'A longer search' : engineName(referee)} will referee the moves at the end.`
  );
  if (said && 'failure' in said)
    note = (
      <>
        The referee failed. {said.failure}{' '}
        <Button className="link" onClick={() => void askReferee()}>
          Ask again
        </Button>
      </>
    );
  else if (said === null) note = position.gameOver ? '' : NO_SOLUTION;
  else if (!ruling && status === 'finished')
    note = `${comparison.game ? 'The referee' : engineName(referee)} is scoring the moves…`;

  return (
    <section className="panel agreement" aria-label="Summary">
      <h2>
        {heading} <span>{parting?.sentence ?? rest}</span>
      </h2>
      <Progress contest={contest} />
      {comparison.chart ? (
        <SharedChart contest={contest} />
      ) : (
        <Results contest={contest} ruling={ruling} />
      )}
      <p className="muted" data-ruled={ruling !== undefined}>
        {parting && rest} {note} {preset && `${preset.source}. ${preset.claim}`}
      </p>
      <div className="row">
        {referees.length > 1 && !comparison.game && (
          <Select
            label="Referee"
            value={referee}
            values={referees}
            text={(id) => `Referee: ${engineName(id)}`}
            onChange={(id) => changeComparison({ referee: isLocal(id) ? id : undefined })}
          />
        )}
        {(['effort', 'shape'] as const).map((chart) => (
          <Button
            key={chart}
            className="toggle"
            aria-pressed={chart === comparison.chart}
            onClick={() =>
              changeComparison({ chart: chart === comparison.chart ? undefined : chart })
            }
          >
            {chart === 'effort' ? 'Against effort' : CHART_NAMES[chart]}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Progress({ contest: { comparison, unit, contestants } }: { contest: Contest }) {
  const status = useCompare((state) => state.status);
  const isRefereeing = useCompare(({ ruling }) => ruling === undefined) && status === 'finished';
  const running = contestants.map(({ whole }) => whole).filter(({ result }) => !result);
  const done = Math.min(
    1,
    Math.max(0, ...running.map((track) => track[unit])) / comparison.budget.amount,
  );
  const msLeft = running.reduce((sum, { ms }) => sum + (ms * (1 - done)) / done, 0);
  return (
    <p className="compare-progress" data-status={status}>
      {status === 'searching' && done > 0 ? (
        <span className="muted">{makeDurationText(msLeft)} left</span>
      ) : (
        <b>{isRefereeing ? 'Refereeing…' : STATUS_NAMES[status]}</b>
      )}
      <progress
        aria-label="Progress"
        value={isRefereeing ? undefined : status === 'finished' ? 1 : done}
      />
    </p>
  );
}

const BAR_WIDTH = 110;

function Results({ contest, ruling }: { contest: Contest; ruling: Ruling | undefined }) {
  const { contestants, named } = contest;
  const scale = BAR_WIDTH / Math.max(1, ...contestants.map(({ whole }) => whole.nodes));
  const row = ({ name, move, moments, nodes, result }: Contestant, column: number) => {
    const last = moments.at(-1);
    const spent = { step: last?.step ?? 0, probeNodes: result?.probeNodes ?? last?.probeNodes };
    const score = result ? result.score : last?.score;
    const loss = move ? ruling?.losses[move] : undefined;
    return (
      <tr key={name}>
        <th scope="row">{name}</th>
        <td>
          {move ? (
            <Button
              className="move"
              onClick={() => changeComparison({ chosen: { column, line: [move] } })}
            >
              <Swatch colour={named(move).colour} /> {named(move).label}
            </Button>
          ) : (
            result && <span className="muted">none</span>
          )}
        </td>
        <td>{score && makeScoreText(score)}</td>
        <td className={loss !== undefined && loss > AS_GOOD ? 'problem' : undefined}>
          {(move && ruling?.outcomes?.[move]) ?? loss}
        </td>
        <td>
          <svg width={BAR_WIDTH} height={10} viewBox={`0 -5 ${BAR_WIDTH} 10`} aria-hidden>
            {nodes > 0 && <EffortBar {...{ nodes, scale }} probeNodes={spent.probeNodes} />}
          </svg>{' '}
          {nodes > 0 && describeEffort(nodes, spent)}
        </td>
        <td>{result && whyItStopped(result)}</td>
      </tr>
    );
  };
  return (
    <div className="results" tabIndex={0} role="group" aria-label="Results">
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Search</th>
            <th scope="col">Move</th>
            <th scope="col">Value</th>
            <th scope="col">
              {contest.comparison.game ? 'Result' : <Term of="loss">Loss (cp)</Term>}
            </th>
            <th scope="col">
              Effort (pale: <Term of="probes">probes</Term>)
            </th>
            <th scope="col">Why it stopped</th>
          </tr>
        </thead>
        <tbody>{contestants.map(row)}</tbody>
      </table>
    </div>
  );
}

/** A chart on which all the searches are drawn together. */
function SharedChart({ contest }: { contest: Contest }) {
  const { comparison, unit, contestants, named } = contest;
  const { chart = 'effort', at, budget } = comparison;
  const courses = contestants.map((one) => ({ ...one, ...one.whole, reached: one.whole[unit] }));
  const shapeTable = (): DataTable => ({
    columns: ['search', 'ply', 'nodes'],
    rows: courses.flatMap(({ name, shape }) => shape.map((nodes, i) => [name, i + 1, nodes])),
  });
  return (
    <ChartPanel
      title={CHART_NAMES[chart]}
      term={chart}
      note={chart === 'shape' && at !== undefined && 'at the latest effort'}
      caption={captionOf(contest, contestants)}
      table={chart === 'shape' ? shapeTable : () => momentsTable(courses)}
    >
      {(size) =>
        chart === 'shape' ? (
          <ShapeChart {...size} shapes={courses.map((one) => ({ ...one, nodes: one.shape }))} />
        ) : (
          <EffortChart
            {...size}
            {...{ courses, unit, named }}
            limit={budget.amount}
            heldAt={at}
            onChoose={(effort) => changeComparison({ at: Math.round(effort) })}
          />
        )
      }
    </ChartPanel>
  );
}
