import { useEffect, useState } from 'react';
import { withReader } from './reader';
import { useInput } from './store';

export function openFiles(files: File[]): void {
  if (files.length === 0) return;
  withReader(({ openInput }) => openInput(files));
}

const isTextBox = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=range])');

function take(data: DataTransfer | null): void {
  const text = data?.getData('text') ?? '';
  if (data && data.files.length > 0) openFiles([...data.files]);
  else if (text.trim() !== '') withReader(({ openInput }) => openInput(text));
}

/** Takes a paste or a drop anywhere on the page. Returns whether something is held over it. */
export function useAnywhere(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      act: (event: WindowEventMap[Type]) => void,
    ) => addEventListener(type, act, { signal: stop.signal });
    let draggingOwn = false;
    on('dragstart', () => (draggingOwn = true));
    on('dragend', () => (draggingOwn = false));
    on('dragover', (event) => {
      if (draggingOwn) return;
      event.preventDefault();
      setHovering(true);
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      if (draggingOwn) return;
      event.preventDefault();
      take(event.dataTransfer);
    });
    on('paste', (event) => {
      if (!event.defaultPrevented && !isTextBox(event.target) && !useInput.getState().mending)
        take(event.clipboardData);
    });
    return () => stop.abort();
  }, []);
  return hovering;
}
