import { useEffect, useRef, useState } from 'react';
import './copy-box.css';

interface Props {
  label: string;
  text: string;
  rows: number;
  note: string;
}

/** Copies its text, and shows it too, as a browser may refuse the clipboard. */
export function CopyBox({ label, text, rows, note }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  useEffect(() => {
    // The button that asked for the text may have given way to it.
    if (!document.activeElement?.matches('select, input')) box.current?.focus();
  }, []);
  useEffect(() => {
    const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
    copy().then(
      () => setCopied(text),
      () => setCopied(null),
    );
  }, [text]);

  return (
    <div className="field copy-box">
      <textarea
        ref={box}
        aria-label={label}
        readOnly
        rows={rows}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <small role="status">
        {copied === text ? 'Copied.' : 'Copy this.'} {note}
      </small>
    </div>
  );
}
