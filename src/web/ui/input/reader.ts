// The reader is a chunk of its own, so that the first screen does not wait for it.
import { causeOf } from '../../workers/watched-worker';
import type * as Open from './open';
import { useInput } from './store';

let loaded: typeof Open | null = null;

export async function preloadReader(): Promise<typeof Open> {
  return (loaded ??= await import('./open'));
}

export function withReader(act: (reader: typeof Open) => unknown): void {
  if (loaded) act(loaded);
  else {
    preloadReader().then(act, (error: unknown) => {
      const text = `The reader could not be loaded (${causeOf(error)}). Reload the page.`;
      useInput.getState().receiver?.onNotice({ kind: 'error', text });
    });
  }
}
