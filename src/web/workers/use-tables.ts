import { useEffect, useRef, useState } from 'react';
import type { TableAnswer, TableQuestion, TablesApi } from './tables.worker';
import { causeOf, WatchedWorker } from './watched-worker';

/** The latest answer, which says what position it is about. A null question stops any building. */
export function useTables(
  question: TableQuestion | null,
): (TableAnswer & { fen: string; failure?: string }) | null {
  const worker = useRef<WatchedWorker<TablesApi> | null>(null);
  const [answer, setAnswer] = useState<ReturnType<typeof useTables>>(null);
  const { fen, square, ply } = question ?? {};
  const active = fen !== undefined;

  useEffect(
    () => () => {
      worker.current?.terminate();
      worker.current = null;
    },
    [active],
  );
  useEffect(() => {
    if (fen === undefined) return;
    const own = (worker.current ??= new WatchedWorker(
      new Worker(new URL('./tables.worker.ts', import.meta.url), { type: 'module' }),
    ));
    const asking = { wanted: true };
    const follow = async (): Promise<void> => {
      const found = await own.call((remote) => remote.ask({ fen, square, ply }));
      if (!asking.wanted) return;
      setAnswer({ ...found, fen });
      if (!found.lookUp) await follow();
    };
    follow().catch((error: unknown) => {
      if (!asking.wanted) return;
      own.terminate();
      worker.current = null;
      setAnswer({ fen, failure: `The tables could not be made, as ${causeOf(error)}.` });
    });
    return () => void (asking.wanted = false);
  }, [fen, square, ply]);
  return active ? answer : null;
}
