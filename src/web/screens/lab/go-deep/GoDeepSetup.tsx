import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import { describeMargins } from '../../../../study/experiments/go-deep/rates';
import { ENGINE_NAMES } from '../../../../study/jobs/engines';
import { accept } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import { contestantWords } from '../../../../study/runs/contestant-words';
import { listOf } from '../../../../study/views/link-fields';
import { ChoiceField, NumberField } from '../setup/controls';
import { PositionFields } from '../setup/PositionFields';
import { StartBox } from '../setup/StartBox';
import { TechniquesButton } from '../setup/TechniquesButton';
import { usePlan } from '../setup/use-plan';
import { usePositions, type UsualPositions } from '../setup/use-positions';
import { setFields, useFields } from '../state/view';

/** With these, two cores draw a clear curve well within a minute. */
const USUAL: UsualPositions = {
  offered: ['openings', 'middlegames', 'endgames', 'mates'],
  set: 'openings',
  sample: 1000,
};
const USUAL_DEPTH = 8;
const NO_CAP = 'none';

export function GoDeepSetup() {
  const { engine = 'builtin', depth = USUAL_DEPTH, nodes, time, off } = useFields();
  const positions = usePositions('position', USUAL);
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
