// The form of every experiment: its positions, its own fields, a forecast, and Start.
import { Play, Terminal } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { TaskKind, TaskOfKind } from '../../../../study/experiments/task-readers';
import { makeRoughTimeText } from '../../../../study/notation/numbers';
import { accept, type Parsed } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import type { Experiment } from '../../../../study/runs/experiment';
import { newRun, type Plan, whyMismatched } from '../../../../study/runs/lab-run';
import { Pool } from '../../../../study/runs/pool';
import { IconButton } from '../../../ui/buttons';
import { CopyBox } from '../../../ui/CopyBox';
import { Dialog } from '../../../ui/overlays';
import { CORES, makeLanes } from '../../../workers/lanes';
import { start, useRunner } from '../state/runner';
import { useRuns } from '../state/runs';
import { useAnswer } from '../state/use-lab-worker';
import { useFields } from '../state/view';
import { makeCommandLine } from './command-line';
import { PositionFields, usePositions, type UsualPositions } from './PositionFields';

interface Props<Settings, Kind extends TaskKind> {
  experiment: Experiment<Settings>;
  positions: UsualPositions<Kind>;
  /** As the fields give them, before the experiment's schema has read them. */
  settings: object;
  /** Memoised. By default, each item is a task. */
  makeTasks?: (items: TaskOfKind<Kind>[]) => Parsed<unknown[]>;
  /** A fault in the fields. */
  problem?: string;
  /** Why the run cannot start, though its settings would do. */
  obstacle?: string;
  /** How exact the results of so many tasks will be. */
  precision?: (tasks: number) => string;
  /** The same settings, as words of a command. */
  words: (settings: Settings) => string[];
  children: ReactNode;
}

type Planned<Settings = unknown> = Plan<Settings> & { experiment: Experiment };

const NOT_THE_RUN = 'This form makes another run than the one shown.';

/** From a short look at a few tasks. */
async function forecast({ experiment, settings, tasks }: Planned, signal: AbortSignal) {
  try {
    const lanes = await makeLanes(experiment, settings, Math.min(CORES, 2));
    signal.throwIfAborted();
    const pool = new Pool(experiment, settings, lanes);
    signal.addEventListener('abort', () => pool.close());
    const ms = await pool.guessMs(tasks);
    return `About ${makeRoughTimeText(ms / Math.min(CORES, tasks.length))} on ${CORES === 1 ? 'one core' : `${CORES} cores`}.`;
  } catch {
    return 'Its time could not be measured.';
  }
}

export function RunForm<Settings, Kind extends TaskKind>(props: Props<Settings, Kind>) {
  const { experiment, makeTasks = accept, obstacle } = props;
  const positions = usePositions(props.positions);
  const [{ chosen }, settings] = [positions, JSON.stringify(props.settings)];
  // The plan keeps its identity while the form says the same. Positions tell their own faults.
  const planned = useMemo((): Parsed<Planned<Settings> | null> => {
    const read = parseWith(experiment.schemas.settings, JSON.parse(settings));
    if (!read.ok) return read;
    if (!chosen?.ok) return accept(null);
    const tasks = makeTasks(chosen.value.tasks);
    return tasks.ok
      ? accept({ experiment, name: chosen.value.name, settings: read.value, tasks: tasks.value })
      : tasks;
  }, [experiment, settings, chosen, makeTasks]);
  const plan = planned.ok && !obstacle ? planned.value : null;
  const problem = obstacle ?? props.problem ?? (planned.ok ? undefined : planned.message);
  const words = plan ? [...positions.words, ...props.words(plan.settings)] : [];

  const busy = useRunner(({ running }) => running !== null);
  // A forecast would be wrong while a run has the cores.
  const { answer, current } = useAnswer(plan, forecast, { quietMs: 300, held: busy });
  const wait = busy ? 'Its time is measured once the cores are free.' : 'Measuring its time…';
  const guess = current ? answer : wait;
  const { run = '' } = useFields();
  const shown = useRuns(({ open }) => open[run]?.header);
  const showsTable = useRuns(({ tables }) => tables[run] !== undefined);
  const differs = useMemo(() => {
    if (!plan || !shown) return showsTable;
    const { header } = newRun(experiment, plan, shown.engines, shown.shard);
    return whyMismatched(shown, header) !== null;
  }, [experiment, plan, shown, showsTable]);
  const [showsCommand, setShowsCommand] = useState(false);
  return (
    <>
      <PositionFields {...positions} />
      {props.children}
      <div className="start-box">
        {problem ? (
          <p className="problem" role="alert">
            {problem}
          </p>
        ) : (
          <p role="status" aria-label="Forecast">
            {plan && (
              <>
                <b>{guess}</b> <span className="muted">{props.precision?.(plan.tasks.length)}</span>
              </>
            )}
          </p>
        )}
        <div className="row">
          <IconButton
            labelled
            className="primary keeps-label"
            icon={Play}
            label="Start"
            disabled={!plan}
            onClick={() => plan && void start(experiment, plan)}
          />
          <IconButton
            labelled
            className="keeps-label"
            icon={Terminal}
            label="As a command"
            disabled={!plan}
            onClick={() => setShowsCommand(true)}
          />
        </div>
        {differs && <small className="muted">{NOT_THE_RUN}</small>}
        {showsCommand && (
          <Dialog title="This form as a command" onClose={() => setShowsCommand(false)}>
            <div className="command-box">
              <CopyBox
                label="Command"
                rows={3}
                note={`It gives the rows that Start would, and its file opens here. ${differs ? NOT_THE_RUN : ''}`}
                text={makeCommandLine(experiment.id, words)}
              />
            </div>
          </Dialog>
        )}
      </div>
    </>
  );
}
