import { ChevronLeft, ChevronRight, FolderOpen, List } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef } from 'react';
import { makeCountText } from '../../../study/notation/quantities';
import { PositionEditor } from '../board/PositionEditor';
import { IconButton } from '../IconButton';
import '../toolbar/toolbar.css';
import { type KeyBinding, useKeys } from '../use-keys';
import './input.css';
import { PositionBox } from './PositionBox';
import { preloadReader, withReader } from './reader';
import { type Receiver, useInput } from './store';
import { openFiles, useAnywhere } from './use-anywhere';

const RecordList = lazy(() => import('./RecordList'));

const showList = (): void => useInput.setState(({ file }) => ({ listing: file !== null }));

const mend = (mending: string): void => useInput.setState({ mending });

function stepRecord(by: number): void {
  withReader(({ openRecord }) => openRecord((useInput.getState().current ?? -1) + by));
}

const FILE_KEYS: KeyBinding[] = [
  { keys: ['o'], does: 'Open a file', run: () => document.getElementById('open-file')?.click() },
  { keys: ['l'], does: "List the file's games or positions", run: showList },
];

const KEYS: KeyBinding[] = [
  ...FILE_KEYS,
  {
    keys: ['p', 'n'],
    does: 'Open its previous or next one',
    run: (key) => stepRecord(key === 'p' ? -1 : 1),
  },
];

interface Props extends Receiver {
  fen: string;
  /** The screen has its own use for the keys that step through a file. */
  stepsElsewhere?: boolean;
}

/** Every way in which a position or a game reaches a screen. */
export function PositionInput({ fen, onLoad, whyRefused, onNotice, stepsElsewhere }: Props) {
  useEffect(
    () => useInput.setState({ receiver: { onLoad, whyRefused, onNotice } }),
    [onLoad, whyRefused, onNotice],
  );
  // A failure shows when the reader is first needed.
  useEffect(() => void preloadReader().catch(() => null), []);
  useKeys(stepsElsewhere ? FILE_KEYS : KEYS);
  const hovering = useAnywhere();
  const chooser = useRef<HTMLInputElement>(null);
  const listing = useInput((state) => state.listing);
  const mending = useInput((state) => state.mending);
  const stopMending = (): void => useInput.setState({ mending: null });

  return (
    <>
      <div className="position-input">
        <PositionBox fen={fen} />
        <RecordStepper />
        <IconButton
          labelled
          icon={FolderOpen}
          label="Open"
          onClick={() => chooser.current?.click()}
        />
      </div>
      <input
        id="open-file"
        ref={chooser}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          openFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {hovering && <div className="drop-target">Drop a PGN, EPD, FEN or CSV file</div>}
      <Suspense>{listing && <RecordList />}</Suspense>
      {mending !== null && (
        <PositionEditor
          fen={mending}
          flipped={false}
          onChange={mend}
          onClose={stopMending}
          onDone={(mended) => {
            stopMending();
            withReader(({ openInput }) => openInput(mended));
          }}
        />
      )}
    </>
  );
}

function RecordStepper() {
  const total = useInput((state) => state.file?.tally.total);
  const current = useInput((state) => state.current);
  if (total === undefined) return null;
  const place = current === null ? '' : `${makeCountText(current + 1)} of `;
  return (
    <div className="record-stepper" role="group" aria-label="Opened file">
      <IconButton
        icon={ChevronLeft}
        label="Previous record"
        disabled={!current}
        onClick={() => stepRecord(-1)}
      />
      <button type="button" className="button" title="List the file" onClick={showList}>
        <List size={16} aria-hidden />
        {place + makeCountText(total)}
      </button>
      <IconButton
        icon={ChevronRight}
        label="Next record"
        disabled={current === total - 1}
        onClick={() => stepRecord(1)}
      />
    </div>
  );
}
