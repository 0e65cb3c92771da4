import { Settings2 } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { Technique } from '../../../../engine/search/alphabeta/techniques';
import { IconButton } from '../../../ui/IconButton';
import { TechniqueSwitches } from '../../../ui/toolbar/TechniqueSwitches';

interface Props {
  off: Technique[];
  disabled: boolean;
  onChange: (off: Technique[]) => void;
}

export function TechniquesButton({ off, disabled, onChange }: Props) {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <IconButton
          labelled
          className="keeps-label"
          icon={Settings2}
          label={off.length > 0 ? `${off.length} off` : 'Techniques'}
          disabled={disabled}
        />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="settings"
          align="start"
          sideOffset={6}
          collisionPadding={8}
          aria-label="Techniques"
        >
          <TechniqueSwitches off={off} onChange={onChange} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
