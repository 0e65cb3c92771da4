import { useEffect } from 'react';

export interface KeyHelp {
  /** As `KeyboardEvent.key` gives them. */
  keys: string[];
  does: string;
}

export interface KeyBinding extends KeyHelp {
  run: (key: string) => void;
}

/** Page-wide keys. They give way to text boxes, dialogs, and anything that used the key first. */
export function useKeys(bindings: readonly KeyBinding[]): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const binding = bindings.find(({ keys }) => keys.includes(event.key));
      if (!binding || belongsToTarget(event)) return;
      event.preventDefault();
      binding.run(event.key);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [bindings]);
}

function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const owners = 'input, select, textarea, dialog, [role=dialog], [role=menu]';
  return target.closest(key === ' ' ? `${owners}, button` : owners) !== null;
}
