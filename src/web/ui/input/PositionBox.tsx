import { useState } from 'react';
import { withReader } from './reader';
import { openFiles } from './use-anywhere';

/** Loads on a paste or on Enter. */
export function PositionBox({ fen }: { fen: string }) {
  // Refused text stays in the box to be mended, until the board moves on.
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  if (draft && draft.over !== fen) setDraft(null);

  const load = (text: string, box?: HTMLElement): void =>
    withReader(({ openInput }) => {
      const taken = openInput(text);
      setDraft(taken ? null : { text, over: fen });
      // So that the arrow keys step through what was pasted.
      if (taken) box?.blur();
    });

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
          event.preventDefault();
          const { files } = event.clipboardData;
          if (files.length > 0) openFiles([...files]);
          else load(event.clipboardData.getData('text'), event.currentTarget);
        }}
      />
    </form>
  );
}
