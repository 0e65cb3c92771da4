import { useEffect, useRef, useState } from 'react';
import { tableName } from '../../engine/databases/endgames/material';
import type { LookUp } from '../../study/endgames/look-up';
import { useFiveMen } from './five-men';
import { storedTables } from './table-cache';
import type { TableAnswer, TableQuestion, TablesApi } from './tables.worker';
import { causeOf, WatchedWorker } from './watched-worker';

export const startTablesWorker = () =>
  new WatchedWorker<TablesApi>(
    new Worker(new URL('./tables.worker.ts', import.meta.url), { type: 'module' }),
  );

/** Null where a five-man table has not been built. */
export async function lookUpIn(
  worker: WatchedWorker<TablesApi>,
  fen: string,
): Promise<LookUp | null> {
  const { lookUp, unbuilt } = await worker.call((remote) => remote.ask({ fen }));
  return lookUp ?? (unbuilt ? null : lookUpIn(worker, fen));
}

/** The latest answer, which says what position it is about. A null question stops any building. */
export function useTables(
  question: TableQuestion | null,
): (TableAnswer & { fen: string; failure?: string }) | null {
  const worker = useRef<WatchedWorker<TablesApi> | null>(null);
  const [answer, setAnswer] = useState<ReturnType<typeof useTables>>(null);
  const { fen, metric, square, ply } = question ?? {};
  const edition = useFiveMen((state) => state.edition);
  const picture = useFiveMen((state) => state.picture);
  const active = fen !== undefined;

  useEffect(
    () => () => {
      worker.current?.terminate();
      worker.current = null;
    },
    [active, edition],
  );
  useEffect(() => {
    if (fen === undefined) return;
    useFiveMen.setState({ question: { fen, square } });
    const own = (worker.current ??= startTablesWorker());
    const asking = { wanted: true };
    const follow = async (): Promise<void> => {
      const found = await own.call((remote) => remote.ask({ fen, metric, square, ply }));
      if (!asking.wanted) return;
      setAnswer({ ...found, fen });
      if (!found.lookUp && !found.unbuilt) await follow();
    };
    follow().catch((error: unknown) => {
      if (!asking.wanted) return;
      own.terminate();
      worker.current = null;
      setAnswer({ fen, failure: `The tables could not be made, as ${causeOf(error)}.` });
    });
    return () => void (asking.wanted = false);
  }, [fen, metric, square, ply, edition]);
  const { table } = picture;
  const isBeingBuilt = table && answer?.unbuilt === tableName(table.ending, table.metric);
  return active ? (isBeingBuilt ? { ...answer, ...picture } : answer) : null;
}

/** The names of the stored tables, read again whenever `after` changes. */
export function useStoredTables(after?: string): string[] {
  const [stored, setStored] = useState<string[]>([]);
  const edition = useFiveMen((state) => state.edition);
  useEffect(() => void storedTables().then(setStored, () => null), [after, edition]);
  return stored;
}
