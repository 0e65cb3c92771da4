import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { withReader } from './reader';
import { openFiles } from './use-anywhere';

/** A paste into text is an edit, unless it is several lines or a second board. */
function isEdit({ value, selectionStart, selectionEnd }: HTMLInputElement, text: string): boolean {
  const rest = value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0);
  const secondBoard = rest.includes('/') && text.split('/').length >= 8;
  return rest.trim() !== '' && !text.trim().includes('\n') && !secondBoard;
}

/** Loads on a paste or on Enter. */
export function PositionBox({ fen }: { fen: string }) {
  const box = useRef<HTMLInputElement>(null);
  // Refused text stays in the box to be mended, until the board moves on.
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  if (draft && draft.over !== fen) setDraft(null);

  const load = (text: string, pasted: boolean): void =>
    withReader(({ openInput }) => {
      const taken = flushSync(() => {
        const loaded = openInput(text);
        setDraft(loaded ? null : { text, over: fen });
        return loaded;
      });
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
        value={draft?.text.replace(/\s*[\r\n]\s*/g, ' ') ?? fen}
        placeholder="Paste a FEN, EPD, PGN or link"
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
          if (files.length > 0) openFiles([...files]);
          else load(text, true);
        }}
      />
    </form>
  );
}
