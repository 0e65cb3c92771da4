import { Tooltip } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { GLOSSARY, type GlossaryEntry } from '../../study/pictures/glossary';

/** A term of art, explained on hover, focus or tap. */
export function Term({ of, children }: { of: GlossaryEntry; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <Tooltip.Root open={open} onOpenChange={setOpen}>
      <Tooltip.Trigger
        asChild
        onClick={(event) => {
          // Radix would close it, and a touch screen has no hover.
          event.preventDefault();
          setOpen(true);
        }}
      >
        <span className="term" tabIndex={0}>
          {children}
        </span>
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tooltip" sideOffset={4} collisionPadding={8}>
          {GLOSSARY[of]}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
