import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  /** The button that opens it. */
  opener: ReactNode;
  className: string;
  align?: 'start' | 'end';
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
}

/** A small panel under a button. */
export function Flyout({ name, opener, onOpenChange, ...content }: Props) {
  return (
    <Popover.Root onOpenChange={onOpenChange}>
      <Popover.Trigger asChild>{opener}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content sideOffset={6} collisionPadding={8} aria-label={name} {...content} />
      </Popover.Portal>
    </Popover.Root>
  );
}
