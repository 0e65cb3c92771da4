// Ways to keep work out of the first screen's script, and out of the task in hand.
import { type ComponentType, useEffect, useState } from 'react';

/** Lets the browser draw and take input. Unlike a timer's, this wait is as short in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
  });
}

/** Calls made while `work` is under way are merged into one, which follows it. */
export function merging(work: () => Promise<void>): () => void {
  let [busy, stale] = [false, false];
  return function request() {
    stale = busy;
    if (busy) return;
    busy = true;
    void work().finally(() => {
      busy = false;
      if (stale) request();
    });
  };
}

/**
 * A component whose code loads when it is first rendered. Until then it shows nothing. React's
 * `lazy` would hold it back for 300 ms, however soon it came.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: { default?: ComponentType<Props>; error?: Error } = {};
  return function OnDemand(props) {
    const [{ default: Loaded, error }, setOutcome] = useState(loaded);
    useEffect(() => {
      // To ask for its many files would lengthen the task that has just drawn the page.
      nextTask()
        .then(load)
        .then(
          (module) => setOutcome((loaded = module)),
          (cause: unknown) => setOutcome({ error: cause as Error }),
        );
    }, []);
    if (error) throw error;
    return Loaded && <Loaded {...props} />;
  };
}
