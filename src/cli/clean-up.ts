const pending = new Set<() => void>();
let listening = false;

function cleanUp(): void {
  for (const task of pending) task();
}

/** Runs a task when the process ends, by Ctrl-C too. The function returned calls it off. */
export function atEnd(task: () => void): () => void {
  if (!listening) {
    listening = true;
    process.on('exit', cleanUp);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      // Raised again, so that a shell's loop knows to stop. The lock's listener acts only if it is
      // the last one left, so this one goes first.
      process.prependOnceListener(signal, () => {
        cleanUp();
        process.kill(process.pid, signal);
      });
    }
  }
  pending.add(task);
  return () => pending.delete(task);
}
