import { useState } from 'react';
import { parsePosition, parsePositionLines } from '../../../study/notation/epd';
import type { Notice } from './NoticeBar';
import './toolbar.css';

interface Props {
  fen: string;
  onLoad: (fen: string) => void;
  onNotice: (notice: Notice | null) => void;
}

/** Loads a position on a paste or on Enter. */
export function PositionBox({ fen, onLoad, onNotice }: Props) {
  // Refused text stays in the box to be mended, until the board moves on.
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  if (draft && draft.over !== fen) setDraft(null);

  const load = (text: string): void => {
    const lines = parsePositionLines(text);
    const first = lines.next();
    const read = first.done ? parsePosition('') : first.value.read;
    setDraft(read.ok ? null : { text, over: fen });
    if (!read.ok) {
      onNotice({ kind: 'error', text: read.message });
      return;
    }
    onLoad(read.value.fen);
    const remarks = [
      ...read.value.warnings,
      ...(lines.next().done ? [] : ['Only the first line was loaded.']),
    ];
    onNotice(remarks.length > 0 ? { kind: 'info', text: remarks.join(' ') } : null);
  };

  return (
    <form
      className="position-box"
      onSubmit={(event) => {
        event.preventDefault();
        load(draft?.text ?? fen);
      }}
    >
      <label htmlFor="position">Position</label>
      <input
        id="position"
        value={draft?.text ?? fen}
        placeholder="Paste a FEN or an EPD line"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setDraft({ text: target.value, over: fen })}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape') currentTarget.blur();
        }}
        onPaste={(event) => {
          event.preventDefault();
          load(event.clipboardData.getData('text'));
        }}
      />
    </form>
  );
}
