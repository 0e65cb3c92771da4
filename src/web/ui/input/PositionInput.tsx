import { ChevronLeft, ChevronRight, FolderOpen, List } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { makeCountText } from '../../../study/notation/numbers';
import { causeOf } from '../../workers/watched-worker';
import { Button, FileButton, IconButton } from '../buttons';
import { onDemand } from '../scheduling';
import '../toolbar/toolbar.css';
import { type KeyBinding, useKeys } from '../use-keys';
import './input.css';
import { type Receiver, useInput, watchLinks } from './store';

const RecordList = onDemand(() => import('./RecordList'));
const PositionEditor = onDemand(() => import('../board/PositionEditor'));

// The reader is a chunk of its own, so that the first screen does not wait for it.
const loadReader = () => import('./open');

function withReader(act: (reader: Awaited<ReturnType<typeof loadReader>>) => unknown): void {
  const isOvertaken = watchLinks();
  loadReader().then(
    (reader) => isOvertaken() || act(reader),
    (error: unknown) => {
      const text = `The reader could not be loaded (${causeOf(error)}). Reload the page.`;
      useInput.getState().receiver?.onNotice({ kind: 'error', text });
    },
  );
}

const open = (source: string | File[]): void => withReader(({ openInput }) => openInput(source));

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
  /** The box asks for the user's own, in place of showing an example's FEN. */
  invites?: boolean;
}

/** Every way in which a position or a game reaches a screen. */
export function PositionInput(props: Props) {
  const { fen, onLoad, whyRefused, onNotice, stepsElsewhere, invites } = props;
  useEffect(
    () => useInput.setState({ receiver: { onLoad, whyRefused, onNotice } }),
    [onLoad, whyRefused, onNotice],
  );
  // A failure shows when the reader is first needed.
  useEffect(
    () =>
      void loadReader().then(
        ({ warmUp }) => warmUp(),
        () => null,
      ),
    [],
  );
  useKeys(stepsElsewhere ? FILE_KEYS : KEYS);
  const hovering = usePasteAndDrop();
  const listing = useInput((state) => state.listing);
  const mending = useInput((state) => state.mending);
  const stopMending = (): void => useInput.setState({ mending: null });

  return (
    <>
      <div className="position-input">
        <PositionBox {...{ fen, invites }} />
        <RecordStepper />
        <FileButton
          icon={FolderOpen}
          label="Open"
          className=""
          input={{ id: 'open-file' }}
          onFiles={open}
        />
      </div>
      {hovering && (
        <div className="drop-target">Drop games, positions, an engine’s log or a trace</div>
      )}
      {listing && <RecordList />}
      {mending !== null && (
        <PositionEditor
          fen={mending}
          flipped={false}
          onChange={mend}
          onClose={stopMending}
          onDone={(mended) => {
            stopMending();
            open(mended);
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
      <Button title="List the file" onClick={showList}>
        <List size={16} aria-hidden />
        {place + makeCountText(total)}
      </Button>
      <IconButton
        icon={ChevronRight}
        label="Next record"
        disabled={current === total - 1}
        onClick={() => stepRecord(1)}
      />
    </div>
  );
}

/** A paste into text is an edit, unless it is several lines or a second board. */
function isEdit({ value, selectionStart, selectionEnd }: HTMLInputElement, text: string): boolean {
  const rest = value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0);
  const secondBoard = rest.includes('/') && text.split('/').length >= 8;
  return rest.trim() !== '' && !text.trim().includes('\n') && !secondBoard;
}

/** Loads on a paste or on Enter. */
function PositionBox({ fen, invites }: Pick<Props, 'fen' | 'invites'>) {
  const box = useRef<HTMLInputElement>(null);
  // Refused text stays in the box to be mended, until the board moves on.
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  if (draft && draft.over !== fen) setDraft(null);

  const load = (text: string, pasted: boolean): void =>
    withReader(async ({ openInput }) => {
      const taken = await openInput(text);
      flushSync(() => setDraft(taken ? null : { text, over: fen }));
      // So that the arrow keys step through what was pasted.
      if (taken && pasted) box.current?.blur();
      // So that the next paste replaces text which the user did not type.
      else if ((taken || pasted) && document.activeElement === box.current) box.current?.select();
    });

  return (
    <form
      className="position-box"
      onSubmit={(event) => {
        event.preventDefault();
        // The board's own FEN would replace the game that led to it.
        if (draft && draft.text.trim() !== fen) load(draft.text, false);
      }}
    >
      <label htmlFor="position">Position</label>
      <input
        id="position"
        ref={box}
        value={draft?.text.replace(/\s*[\r\n]\s*/g, ' ') ?? (invites ? '' : fen)}
        placeholder="Paste your game or position"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setDraft({ text: target.value, over: fen })}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape') currentTarget.blur();
        }}
        onPaste={(event) => {
          const { files } = event.clipboardData;
          const text = event.clipboardData.getData('text');
          if (files.length === 0 && isEdit(event.currentTarget, text)) return;
          event.preventDefault();
          if (files.length > 0) open([...files]);
          else load(text, true);
        }}
      />
    </form>
  );
}

const isTextBox = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=range])');

function take(data: DataTransfer | null): void {
  const text = data?.getData('text') ?? '';
  if (data && data.files.length > 0) open([...data.files]);
  else if (text.trim() !== '') open(text);
}

/** Takes a paste or a drop anywhere on the page. Returns whether something is held over it. */
function usePasteAndDrop(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      act: (event: WindowEventMap[Type]) => void,
    ) => addEventListener(type, act, { signal: stop.signal });
    let draggingOwn = false;
    on('dragstart', () => (draggingOwn = true));
    on('dragend', () => (draggingOwn = false));
    on('dragover', (event) => {
      if (draggingOwn) return;
      event.preventDefault();
      setHovering(true);
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      if (draggingOwn) return;
      event.preventDefault();
      take(event.dataTransfer);
    });
    on('paste', (event) => {
      if (!event.defaultPrevented && !isTextBox(event.target) && !useInput.getState().mending)
        take(event.clipboardData);
    });
    return () => stop.abort();
  }, []);
  return hovering;
}
