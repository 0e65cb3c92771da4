// What the pages of a log, a trace and a repair share: their link, their toolbar, and the wait for the file.
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { accept, type Parsed, refuse } from '../../../../study/notation/parsed';
import type { Entry } from '../../../../study/reader/records';
import { linkedView } from '../../../routing/linked-view';
import { linkToScreen, useVisits } from '../../../routing/visits';
import { LinkButton } from '../../../ui/controls';
import { PositionInput } from '../../../ui/input/PositionInput';
import { NoticeBar } from '../../../ui/toolbar/NoticeBar';
import { causeOf } from '../../../workers/watched-worker';
import { loadEntry } from '../state/actions';
import './printouts.css';

export const { useView, useAddress, useFields, setFields, setNotice } = linkedView('analyse', '');

/** What `load` gives, which must stay the same function while the same is wanted. Undefined until then. */
export function useLoaded<Value>(load: (() => Promise<Value>) | null): Parsed<Value> | undefined {
  const [loaded, setLoaded] = useState<{ by: unknown; value: Parsed<Value> }>();
  useEffect(() => {
    let isWanted = true;
    void load?.()
      .then(accept, (error: unknown) => refuse(causeOf(error)))
      .then((value) => isWanted && setLoaded({ by: load, value }));
    return () => void (isWanted = false);
  }, [load]);
  return loaded?.by === load ? loaded.value : undefined;
}

/** A count from a link, within its bounds. */
export function countIn(
  field: string | undefined,
  least: number,
  most: number,
): number | undefined {
  return /^\d+$/.test(field ?? '') ? Math.max(least, Math.min(most, Number(field))) : undefined;
}

interface Props {
  kind: 'log' | 'trace' | 'repair';
  waiting?: string;
  loaded: Parsed<unknown> | undefined;
  /** The position on show. */
  fen: string;
  /** Takes a position in place of the search screen. */
  onLoad?: (entry: Entry) => void;
  actions?: ReactNode;
  children: ReactNode;
}

export function PrintoutFrame(props: Props) {
  const {
    kind,
    waiting = `Reading the ${kind}…`,
    loaded,
    fen,
    onLoad = loadEntry,
    actions,
    children,
  } = props;
  const notice = useView((state) => state.notice);
  const visits = useVisits();
  const { back: left = '' } = useFields();
  const back = visits.game ? linkToScreen('analyse', visits) : `#/analyse?${left}`;
  return (
    <main className={`printout ${kind}`}>
      <div className="toolbar">
        <LinkButton icon={ArrowLeft} label="Back to the search" href={back} />
        <PositionInput {...{ fen, onLoad }} onNotice={setNotice} />
        {loaded?.ok && actions}
        <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
      </div>
      {loaded?.ok ? (
        children
      ) : (
        <p className="panel empty" role={loaded ? 'alert' : 'status'}>
          {loaded?.message ?? waiting}
        </p>
      )}
    </main>
  );
}
