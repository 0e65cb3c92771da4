// PageDown and PageUp, as a clicker sends them.
import { turnView, usePlaying } from '../../storage/sequence/playing';
import { useStepsLeft } from '../../storage/steps-left';

const keyFor = (by: 1 | -1): string => (by === 1 ? 'PageDown' : 'PageUp');

let passedOn: KeyboardEvent | null = null;

/** Sent from the body, as a screen's keys give way to a text box. True if the screen took it. */
function stepWithinView(by: 1 | -1): boolean {
  const { show } = usePlaying.getState();
  const left = useStepsLeft.getState()[by === 1 ? 'after' : 'before'];
  if (!show?.sequence.views[show.index].stepThrough || left === 0) return false;
  passedOn = new KeyboardEvent('keydown', { key: keyFor(by), bubbles: true, cancelable: true });
  return !document.body.dispatchEvent(passedOn);
}

export function advance(by: 1 | -1): void {
  if (!stepWithinView(by)) turnView(by);
}

function onKeyDown(event: KeyboardEvent): void {
  const by = ([1, -1] as const).find((direction) => keyFor(direction) === event.key);
  if (!by || event === passedOn || event.ctrlKey || event.metaKey || event.altKey) return;
  // In a modal dialog these keys scroll.
  if (document.querySelector('dialog[open]')) return;
  event.preventDefault();
  event.stopPropagation();
  advance(by);
}

/** Takes the keys before any screen can. Returns the way to stop. */
export function listenToClicker(): () => void {
  addEventListener('keydown', onKeyDown, true);
  return () => removeEventListener('keydown', onKeyDown, true);
}
