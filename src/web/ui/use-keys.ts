import { useEffect } from 'react';

export interface KeyHelp {
  /** As `KeyboardEvent.key` gives them, perhaps after `Shift+`. */
  keys: string[];
  does: string;
}

export interface KeyBinding extends KeyHelp {
  run: (key: string) => void;
}

const bound = new Set<readonly KeyBinding[]>();

/** Every page-wide key now in force. */
export const boundKeys = (): KeyHelp[] => [...bound].flat();

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  for (const bindings of bound) {
    const bindingOf = (name: string) => bindings.find(({ keys }) => keys.includes(name));
    const key =
      event.shiftKey && bindingOf(`Shift+${event.key}`) ? `Shift+${event.key}` : event.key;
    const binding = bindingOf(key);
    if (!binding || belongsToTarget(event)) continue;
    event.preventDefault();
    binding.run(key);
    return;
  }
  // A clicker must not change the choice in a menu that was left with the focus.
  if (event.key.startsWith('Page') && event.target instanceof HTMLSelectElement)
    event.preventDefault();
}

addEventListener('keydown', onKeyDown);

/** Page-wide keys. They give way to text boxes, dialogs, and anything that used the key first. */
export function useKeys(bindings: readonly KeyBinding[]): void {
  useEffect(() => {
    bound.add(bindings);
    return () => void bound.delete(bindings);
  }, [bindings]);
}

function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const navigates = /^(Arrow|Home|End)/.test(key);
  // A dialog loses the focus when the button that had it goes.
  if (document.querySelector('dialog[open]') ?? target.closest('[role=dialog], [role=menu]'))
    return true;
  // A clicker has no other keys, wherever the focus was left.
  if (key.startsWith('Page')) return false;
  if (target.matches('[type=range]')) return navigates;
  if (target.matches('select')) return navigates || /^[a-z ]$/.test(key);
  return target.matches(
    key === ' ' ? 'input, textarea, button' : 'input:not([type=checkbox]), textarea',
  );
}
