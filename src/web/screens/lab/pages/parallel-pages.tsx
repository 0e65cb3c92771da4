// The experiments on simulated processors.
import { METHODS } from '../../../../engine/search/parallel/methods';
import { withBothColours } from '../../../../study/experiments/match/match';
import { minix, RIVALS, USUAL_MINIX } from '../../../../study/experiments/parallel/minix';
import { parallel, USUAL_PARALLEL } from '../../../../study/experiments/parallel/parallel';
import { accept } from '../../../../study/notation/parsed';
import { SCHEMAS } from '../../../../study/parallel/simulation';
import { listOf } from '../../../../study/views/link-fields';
import type { Page } from '../results/RunResults';
import { ChoiceField, listIn, NumberField, Tick } from '../setup/controls';
import { MachineFields, machineIn, machineWords } from '../setup/MachineFields';
import { RunForm } from '../setup/RunForm';
import { setFields, useFields } from '../state/view';

function SpeedupSetup() {
  const fields = useFields();
  const { methods: listed = USUAL_PARALLEL.methods, processors = USUAL_PARALLEL.processors } =
    fields;
  const methods = listOf(listed).filter((name) => name !== 'none');
  const { off, depth, message } = machineIn(fields, '1987');
  const offered = SCHEMAS.method.options;
  return (
    <RunForm
      experiment={parallel}
      positions={{
        kind: 'start',
        offered: ['middlegames', 'openings', 'endgames', 'tactics'],
        set: 'middlegames',
        sample: 8,
      }}
      settings={{ methods, processors: listIn(processors), depth, off, message }}
      words={(own) => [
        ...['--method', own.methods.join(), '--processors', own.processors.join()],
        ...['--depth', String(own.depth), ...machineWords(own)],
      ]}
    >
      <fieldset>
        <legend>Methods</legend>
        <div className="set-list">
          {offered.map((id) => (
            <Tick
              key={id}
              name={METHODS[id].name}
              on={methods.includes(id)}
              set={(on) =>
                setFields({
                  methods:
                    offered.filter((own) => (own === id ? on : methods.includes(own))).join() ||
                    'none',
                })
              }
            />
          ))}
        </div>
      </fieldset>
      <div className="field-pairs">
        <NumberField field="processors" name="Processors" usual={USUAL_PARALLEL.processors} />
        <NumberField field="depth" name="Depth" usual={depth} />
        <MachineFields usual="1987" />
      </div>
    </RunForm>
  );
}

export const speedupPage: Page = {
  experiment: parallel,
  name: 'Speed-up',
  question: 'Why do sixteen processors not give sixteen times the speed?',
  about:
    'Each position is searched to one depth on simulated processors, and the time that they lose is split into extra nodes, idleness and messages.',
  Setup: SpeedupSetup,
};

const pairings = (openings: Parameters<typeof withBothColours>[0]) =>
  accept(withBothColours(openings));

function MinixSetup() {
  const fields = useFields();
  const { rival = USUAL_MINIX.rival, nodes = USUAL_MINIX.nodes } = fields;
  const { off, message } = machineIn(fields, 'today');
  return (
    <RunForm
      experiment={minix}
      positions={{
        kind: 'start',
        offered: ['openings', 'middlegames'],
        set: 'openings',
        sample: USUAL_MINIX.openings,
      }}
      settings={{ rival, nodes, off, message }}
      makeTasks={pairings}
      words={(own) => ['--rival', own.rival, '--nodes', String(own.nodes), ...machineWords(own)]}
    >
      <ChoiceField labelled field="rival" name="Against" value={rival} options={RIVALS} />
      <NumberField field="nodes" name="Time for a move, in nodes" usual={USUAL_MINIX.nodes} />
      <div className="field-pairs">
        <MachineFields usual="today" />
      </div>
      <a href={MINIX_AT_WORK}>See the two at work</a>
    </RunForm>
  );
}

/** A position of Reinfeld's Win at Chess. */
const MINIX_AT_WORK =
  '#/lab/lanes?fen=1r3r2/4q1kp/b1pp2p1/5p2/pPn1N3/6P1/P3PPBP/2QRR1K1_w&a=minix&b=none&off=none&depth=4';

export const minixPage: Page = {
  experiment: minix,
  name: 'Minix',
  question: 'Should a second processor check the tactics, or help with the search?',
  about:
    'Schaeffer’s Minix counts only material, and checks Phoenix’s move two plies deeper. The pair plays one search on the same two processors.',
  Setup: MinixSetup,
};
