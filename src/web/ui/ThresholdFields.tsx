import {
  THRESHOLD_IDS,
  THRESHOLDS,
  type Thresholds,
  thresholdsSchema,
} from '../../study/fortress/thresholds';
import { parseWith } from '../../study/notation/schemas';
import { CountField } from './toolbar/CountField';

export function ThresholdFields({
  thresholds,
  onChange,
}: {
  thresholds: Thresholds;
  onChange: (thresholds: Thresholds) => void;
}) {
  return (
    <div className="settings-counts">
      {THRESHOLD_IDS.map((id) => (
        <CountField
          key={id}
          name={THRESHOLDS[id].name}
          purpose={THRESHOLDS[id].purpose}
          value={thresholds[id]}
          placeholder={String(THRESHOLDS[id].usual)}
          parse={(text) => parseWith(thresholdsSchema, { ...thresholds, [id]: text || undefined })}
          onChange={onChange}
        />
      ))}
    </div>
  );
}
