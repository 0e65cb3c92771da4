import { useFields } from '../state/view';
import { ChoiceField, NumberField } from './controls';
import type { Limits } from './use-contestants';

const UNITS = { depth: 'Depth', nodes: 'Nodes', time: 'Time, ms' };
type Unit = keyof typeof UNITS;
export type UsualLimits = { unit: Unit } & Record<Unit, number>;

function useUnit(usual: UsualLimits): Unit {
  const { limit } = useFields();
  return (Object.keys(UNITS) as Unit[]).find((unit) => unit === limit) ?? usual.unit;
}

export function useLimits(usual: UsualLimits): Limits {
  const unit = useUnit(usual);
  return { [unit]: useFields()[unit] ?? String(usual[unit]) };
}

/** The limit of every contestant that has none of its own. */
export function LimitFields({ usual, of }: { usual: UsualLimits; of: string }) {
  const unit = useUnit(usual);
  return (
    <div className="field-row">
      <ChoiceField
        labelled
        field="limit"
        name={`Limit for each ${of}`}
        value={unit}
        options={UNITS}
      />
      <NumberField field={unit} name={UNITS[unit]} usual={usual[unit]} empty=" " />
    </div>
  );
}
