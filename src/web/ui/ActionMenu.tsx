import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';

/** `actions` are by their names in the menu, and the child is the button that opens it. */
export function ActionMenu({
  actions,
  children,
}: {
  actions: Record<string, () => void>;
  children: ReactNode;
}) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" collisionPadding={8}>
          {Object.entries(actions).map(([label, action]) => (
            <DropdownMenu.Item key={label} onSelect={action}>
              {label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
