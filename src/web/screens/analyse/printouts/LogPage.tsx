// What an engine has printed: a list of its searches, and one of them by depth.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { readSearch } from '../../../../study/logs/logged-search';
import type { LoggedSearch } from '../../../../study/logs/read-log';
import { makeFen, START_FEN } from '../../../../study/notation/fen';
import { playMoves } from '../../../../study/notation/line';
import { makeCountText } from '../../../../study/notation/numbers';
import type { Entry } from '../../../../study/reader/records';
import { Button, IconButtons } from '../../../ui/buttons';
import { useCentredMove } from '../../../ui/moves';
import { Panel } from '../../../ui/Panel';
import { TableHead } from '../../../ui/parts';
import { type KeyBinding, useKeys } from '../../../ui/use-keys';
import { loadLog, type OpenLog } from '../../../workers/printouts';
import { loadEntry } from '../state/actions';
import { LoggedPanels } from './LoggedPanels';
import {
  countIn,
  PrintoutFrame,
  setFields,
  useAddress,
  useFields,
  useLoaded,
} from './PrintoutFrame';

const PAGE = 100;

const showSearch = (index: number): void =>
  setFields({ search: String(index + 1), at: undefined, line: undefined });

const givePosition = (fen: string): void => setFields({ fen });

export default function LogPage() {
  useAddress();
  const { id = '', search: number, fen } = useFields();
  const loaded = useLoaded(useCallback(() => loadLog(id), [id]));
  const log = loaded?.ok ? loaded.value : null;
  const index = (countIn(number, 1, log?.count ?? 1) ?? 1) - 1;
  const found = useLoaded(
    useMemo(() => log && (() => log.worker.call((remote) => remote.searchAt(index))), [log, index]),
  );
  const search = found?.ok ? found.value : undefined;
  const situation = useMemo(
    () => search?.position ?? (fen ? { fen, moves: [] } : undefined),
    [search, fen],
  );
  const read = useMemo(
    () => search && situation && readSearch(search, situation),
    [search, situation],
  );
  // Once the log has a position, one that does not fit it is meant for a search of its own.
  const take = (entry: Entry): void => {
    const isWanted =
      search &&
      !search.position &&
      (!read?.ok || readSearch(search, { fen: entry.fen, moves: [] }).ok);
    if (isWanted) givePosition(entry.fen);
    else loadEntry(entry);
  };
  const board = read?.ok && situation && playMoves(situation.fen, situation.moves);

  return (
    <PrintoutFrame
      kind="log"
      loaded={found?.ok === false ? found : loaded}
      fen={board && board.ok ? makeFen(board.value) : ''}
      onLoad={take}
    >
      {log && log.count > 1 && <SearchList {...{ log, index }} />}
      {log && search && read?.ok && (
        <LoggedPanels name={log.name} {...{ search }} {...read.value} />
      )}
      {search && !read?.ok && <Question search={search} problem={read?.message} />}
    </PrintoutFrame>
  );
}

function Question({ search, problem }: { search: LoggedSearch; problem: string | undefined }) {
  const fitsStart = readSearch(search, { fen: START_FEN, moves: [] }).ok;
  return (
    <section className="panel empty question-panel" aria-label="Position">
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      {!search.position && (
        <>
          <b>Which position was searched?</b>
          <p>
            The log does not say, and its scores are for the side to move. Paste the FEN or the game
            in the box above.
          </p>
          {fitsStart && (
            <Button onClick={() => givePosition(START_FEN)}>It is the starting position</Button>
          )}
        </>
      )}
    </section>
  );
}

function SearchList({ log, index }: { log: OpenLog; index: number }) {
  const { count, worker } = log;
  const from = index - (index % PAGE);
  const rows = useLoaded(
    useCallback(() => worker.call((remote) => remote.list(from, PAGE)), [worker, from]),
  );
  useKeys(
    useMemo(
      (): KeyBinding[] => [
        {
          keys: ['ArrowLeft', 'ArrowRight'],
          does: 'Previous or next search',
          run: (key) =>
            showSearch(Math.max(0, Math.min(count - 1, index + (key === 'ArrowLeft' ? -1 : 1)))),
        },
      ],
      [index, count],
    ),
  );
  const pages = [
    [ChevronLeft, 'Earlier searches', from > 0, () => showSearch(from - PAGE)],
    [ChevronRight, 'Later searches', from + PAGE < count, () => showSearch(from + PAGE)],
  ] as const;
  const list = useCentredMove('top', rows && index);
  return (
    <Panel
      name="Searches"
      area="list"
      title="Searches"
      note={`${makeCountText(index + 1)} of ${makeCountText(count)}`}
      actions={count > PAGE && <IconButtons buttons={pages} />}
    >
      <div className="scroller" ref={list}>
        <table className="table choosable">
          <TableHead columns={['No.', 'Engine', 'Move', 'Score', 'Depth']} />
          <tbody>
            {rows?.ok &&
              rows.value.map(({ engine, line, move, score, depth }, i) => (
                <tr
                  key={line}
                  aria-current={from + i === index || undefined}
                  onClick={() => showSearch(from + i)}
                >
                  <td>
                    <button type="button" aria-label={`Search ${from + i + 1}`}>
                      {from + i + 1}
                    </button>
                  </td>
                  <td className="engine" title={engine}>
                    {engine}
                  </td>
                  <td>{move}</td>
                  <td>{score}</td>
                  <td>{depth}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
