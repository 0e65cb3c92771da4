// An open flyout. The first screen has none, so it does not wait for this code.
import { Popover } from 'radix-ui';
import { type ReactNode, useRef } from 'react';

export interface PanelLook {
  name: string;
  className: string;
  align?: 'start' | 'end';
  children: ReactNode;
}

interface Props extends PanelLook {
  button: HTMLElement;
  onClose: () => void;
}

export default function FlyoutPanel({ name, button, onClose, ...content }: Props) {
  const anchor = useRef(button);
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={anchor} />
      <Popover.Portal>
        <Popover.Content
          sideOffset={6}
          collisionPadding={8}
          aria-label={name}
          // The button's own click closes it.
          onInteractOutside={(event) =>
            button.contains(event.target as Node) && event.preventDefault()
          }
          onCloseAutoFocus={() => document.activeElement === document.body && button.focus()}
          {...content}
        />
      </Popover.Portal>
    </Popover.Root>
  );
}
