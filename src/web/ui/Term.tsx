import { Tooltip } from 'radix-ui';
import { type ReactNode, useContext, useState } from 'react';
import { ShownGame } from '../../study/pictures/game-words';
import { GLOSSARY, type GlossaryEntry, OF_SMALL_GAMES } from '../../study/pictures/glossary';

/** A term of art, explained on hover, focus or tap. */
export function Term({ of, children }: { of: GlossaryEntry; children: ReactNode }) {
  const game = useContext(ShownGame);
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
          {(game && OF_SMALL_GAMES[of]) ?? GLOSSARY[of]}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
