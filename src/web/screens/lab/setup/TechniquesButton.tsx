import { Settings2 } from 'lucide-react';
import type { Technique } from '../../../../engine/search/alphabeta/techniques';
import { Flyout } from '../../../ui/Flyout';
import { IconButton } from '../../../ui/IconButton';
import { TechniqueSwitches } from '../../../ui/toolbar/TechniqueSwitches';

interface Props {
  off: Technique[];
  disabled: boolean;
  onChange: (off: Technique[]) => void;
}

export function TechniquesButton({ off, disabled, onChange }: Props) {
  return (
    <Flyout
      className="settings"
      align="start"

      name="Techniques"
      opener={
        <IconButton
          labelled
          className="keeps-label"
          icon={Settings2}
          label={off.length > 0 ? `${off.length} off` : 'Techniques'}
          disabled={disabled}
        />
      }
    >
      <TechniqueSwitches off={off} onChange={onChange} />
    </Flyout>
  );
}
