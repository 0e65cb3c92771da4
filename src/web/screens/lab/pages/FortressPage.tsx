import { fortressStudy } from '../../../../study/experiments/fortress/fortress-study';
import { fortressPresentation } from '../../../../study/experiments/fortress/presentation';
import { THRESHOLD_IDS, THRESHOLDS, USUAL_NODES } from '../../../../study/fortress/thresholds';
import { accept } from '../../../../study/notation/parsed';
import { RunResults } from '../results/RunResults';
import { NumberField } from '../setup/controls';
import { PositionFields, usePositions, type UsualPositions } from '../setup/PositionFields';
import { StartBox, usePlan } from '../setup/StartBox';
import { useFields } from '../state/view';

const POSITIONS: UsualPositions = {
  offered: ['fortresses', 'won'],
  set: 'fortresses,won',
  kept: 'won',
};

export function FortressSetup() {
  const fields = useFields();
  const positions = usePositions('subject', POSITIONS);
  const given = THRESHOLD_IDS.flatMap((id) => (fields[id] ? [[id, fields[id]] as const] : []));
  const nodes = fields.nodes ?? String(USUAL_NODES);
  const planned = usePlan(
    fortressStudy,
    { nodes, thresholds: Object.fromEntries(given) },
    positions,
    accept,
  );
  return (
    <>
      <PositionFields positions={positions} />
      <fieldset>
        <legend>Search and thresholds</legend>
        <div className="field-pairs">
          <NumberField field="nodes" name="Nodes a position" usual={USUAL_NODES} empty=" " />
          {THRESHOLD_IDS.map((id) => (
            <NumberField key={id} field={id} {...THRESHOLDS[id]} empty=" " />
          ))}
        </div>
      </fieldset>
      <StartBox
        {...planned}
        precision="The won endings are the controls, and all else is taken for a fortress."
        words={[
          ...positions.words,
          '--nodes',
          nodes,
          ...given.flatMap(([id, value]) => [`--${id}`, value]),
        ]}
      />
    </>
  );
}

export const FortressResults = () => (
  <RunResults
    shown={fortressPresentation}
    question="Does a flat score give a fortress away?"
    about="Guid and Bratko’s 16 fortresses go flat with depth. So do many won positions, which is why each is also played out."
  />
);
