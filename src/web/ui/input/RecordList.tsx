import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, memo, startTransition, useEffect, useRef, useState } from 'react';
import { makeCountText } from '../../../study/notation/numbers';
import {
  LIST_FORMATS,
  type ListFormat,
  type Query,
  type Row,
} from '../../../study/reader/collection';
import { causeOf } from '../../workers/watched-worker';
import { Diagram } from '../board/Diagram';
import { Button, IconButton } from '../buttons';
import { Dialog } from '../overlays';
import { saveFile } from '../save';
import { closeFile, openRecord, stopReading } from './open';
import { type OpenedFile, useInput } from './store';

const PAGE_SIZE = 100;

const close = (): void => useInput.setState({ listing: false });

function choose(index: number): void {
  close();
  void openRecord(index);
}

/** The opened file's games or positions, to search and choose from. */
export default function RecordList() {
  const file = useInput((state) => state.file);
  return (
    file && (
      <Dialog title={file.name} onClose={close}>
        <Records key={file.id} file={file} />
      </Dialog>
    )
  );
}

function Records({ file }: { file: OpenedFile }) {
  const current = useInput((state) => state.current);
  const [query, setQuery] = useState<Query>({ words: '', onlyProblems: false });
  const [from, setFrom] = useState((current ?? 0) - ((current ?? 0) % PAGE_SIZE));
  const [pointed, setPointed] = useState(current);
  const { matches, rows } = usePage(file, query, from);
  const shown = rows.find(({ index }) => index === pointed) ?? rows.at(0);
  const root = useRef<HTMLDivElement>(null);
  const isEmpty = rows.length === 0;
  useEffect(() => {
    root.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [isEmpty]);
  useEffect(() => {
    // After the dialog has opened and taken the focus. A phone's keyboard would hide the list.
    const timer = setTimeout(
      () => matchMedia('(hover)').matches && root.current?.querySelector('input')?.focus(),
    );
    return () => clearTimeout(timer);
  }, []);
  const ask = (change: Partial<Query>): void => {
    setQuery({ ...query, ...change });
    setFrom(0);
  };

  return (
    <div className="records" ref={root} onKeyDown={moveFocus}>
      <FileSummary file={file} />
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          // The rows on show may still answer an earlier query.
          file.worker
            .call((reader) => reader.page(query, from, 1))
            .then(
              (page) => page.rows.forEach(({ index }) => choose(index)),
              () => null,
            );
        }}
      >
        <input
          type="search"
          aria-label="Search the file"
          placeholder="Player, event, id, FEN or #12"
          value={query.words}
          onChange={({ target }) => ask({ words: target.value })}
        />
        {file.tally.loaded < file.tally.total && (
          <label className="row">
            <input
              type="checkbox"
              checked={query.onlyProblems}
              onChange={({ target }) => ask({ onlyProblems: target.checked })}
            />
            Only problems
          </label>
        )}
      </form>
      <ul key={from} aria-label="Records">
        {rows.map((row) => (
          <RecordRow
            key={row.index}
            row={row}
            isCurrent={row.index === current}
            onPoint={setPointed}
          />
        ))}
        {matches === 0 && <li className="empty">Nothing matches. Try fewer words.</li>}
      </ul>
      <aside>{shown?.fen && <Diagram fen={shown.fen} flipped={false} />}</aside>
      <footer className="row">
        <IconButton
          icon={ChevronLeft}
          label="Previous page"
          disabled={from === 0}
          onClick={() => setFrom(from - PAGE_SIZE)}
        />
        <span className="muted">
          {makeCountText(isEmpty ? 0 : from + 1)}–{makeCountText(from + rows.length)} of{' '}
          {makeCountText(matches ?? 0)}
        </span>
        <IconButton
          icon={ChevronRight}
          label="Next page"
          disabled={from + PAGE_SIZE >= (matches ?? 0)}
          onClick={() => setFrom(from + PAGE_SIZE)}
        />
        <ListExport file={file} query={query} />
        <Button onClick={closeFile}>Close file</Button>
      </footer>
    </div>
  );
}

/** The worker answers in order, so the last answer is to the last question. */
function usePage({ worker, tally }: OpenedFile, query: Query, from: number) {
  const [page, setPage] = useState<{ matches: number | null; rows: Row[] }>({
    matches: null,
    rows: [],
  });
  const stage = tally.finished ? -1 : Math.floor(tally.progress * 100);
  useEffect(() => {
    // A worker's death is reported by whoever is reading with it, or opens a record.
    worker
      .call((reader) => reader.page(query, from, PAGE_SIZE))
      .then(
        ({ matches, rows }) =>
          startTransition(() => setPage((shown) => ({ matches, rows: keeping(shown.rows, rows) }))),
        () => null,
      );
  }, [worker, query, from, stage]);
  return page;
}

/** A record's row never changes, so one that is on show is not drawn again. */
function keeping(shown: Row[], rows: Row[]): Row[] {
  const byIndex = new Map(shown.map((row) => [row.index, row]));
  return rows.map((row) => byIndex.get(row.index) ?? row);
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>('[type=search], li > button'),
  ];
  stops[stops.indexOf(event.target as HTMLElement) + by]?.focus();
}

interface RowProps {
  row: Row;
  isCurrent: boolean;
  onPoint: (index: number) => void;
}

const RecordRow = memo(function RecordRow({ row, isCurrent, onPoint }: RowProps) {
  const { index, line, outcome, title, detail, remark } = row;
  return (
    <li>
      <button
        type="button"
        tabIndex={index % PAGE_SIZE === 0 || isCurrent ? 0 : -1}
        aria-current={isCurrent || undefined}
        onClick={() => choose(index)}
        onFocus={() => onPoint(index)}
        onPointerMove={() => onPoint(index)}
      >
        <span className="muted">{makeCountText(index + 1)}</span>
        <span className="record-text">
          {title && <b>{title} </b>}
          <span className={title ? 'muted' : undefined}>{detail}</span>
        </span>
        {remark && (
          <small className={outcome === 'refused' ? 'problem' : 'muted'}>
            {outcome === 'refused' ? 'Refused' : 'Repaired'}, line {makeCountText(line)}: {remark}
          </small>
        )}
      </button>
    </li>
  );
});

const counted = (count: number, noun: string): string =>
  count === 0 ? '' : `${makeCountText(count)} ${noun}${count === 1 ? '' : 's'}`;

/** What the file holds, and how far it has been read. */
function FileSummary({ file: { tally, reading } }: { file: OpenedFile }) {
  const { total, games, repaired, refused, titles, progress, finished } = tally;
  const parts = [
    counted(total, games === total ? 'game' : games === 0 ? 'position' : 'record'),
    repaired > 0 && `${makeCountText(repaired)} repaired`,
    titles > 0 && `${counted(titles, 'title line')} skipped`,
    !finished && !reading && `stopped at ${Math.floor(progress * 100)}% of the file`,
  ];
  return (
    <div className="row file-summary">
      <span role="status" aria-busy={reading}>
        {parts.filter(Boolean).join(', ')}
      </span>
      {refused > 0 && (
        <span className="problem" role="alert" aria-busy={reading}>
          {makeCountText(refused)} refused
        </span>
      )}
      {reading && (
        <>
          <progress aria-label="Reading" value={progress} />
          <span className="muted">{secondsLeft(tally.ms, progress)}</span>
          <Button className="link" onClick={stopReading}>
            Stop
          </Button>
        </>
      )}
    </div>
  );
}

const secondsLeft = (ms: number, progress: number): string =>
  `${Math.ceil((ms * (1 - progress)) / Math.max(progress, 1e-6) / 1000)} s left`;

const PART_SIZE = 500;
const FORMATS: ListFormat[] = ['epd', 'csv'];

/** Saves the records that match the search. */
function ListExport({ file: { worker, reading }, query }: { file: OpenedFile; query: Query }) {
  const [state, setState] = useState({ busy: false, text: '' });
  const save = async (format: ListFormat): Promise<void> => {
    const parts: string[] = [];
    try {
      for (let from = 0; ; from += PART_SIZE) {
        setState({ busy: true, text: from > 0 ? `${makeCountText(from)} written` : '' });
        const part = await worker.call((reader) => reader.write(query, format, from, PART_SIZE));
        if (part === null) break;
        parts.push(part);
      }
      saveFile(`positions.${format}`, new Blob(parts), LIST_FORMATS[format].type);
      setState({ busy: false, text: '' });
    } catch (error) {
      setState({ busy: false, text: `Nothing was saved: ${causeOf(error)}.` });
    }
  };

  return (
    <>
      <span className="muted list-export" role="status">
        {state.text}
      </span>
      {FORMATS.map((format) => (
        <Button key={format} disabled={reading || state.busy} onClick={() => void save(format)}>
          Save as {format.toUpperCase()}
        </Button>
      ))}
    </>
  );
}
