import { useState } from 'react';

interface Props {
  id: string;
  label: string;
  /** Offered as the user types. */
  options?: string[];
  /** Returns whether the text was accepted. */
  onSubmit: (text: string) => boolean;
}

/** A box to type a move in. A refused move stays, to be mended. */
export function MoveBox({ id, label, options, onSubmit }: Props) {
  const [text, setText] = useState('');
  const submit = (typed: string): void =>
    setText(typed.trim() === '' || onSubmit(typed) ? '' : typed);
  return (
    <form
      className="move-box"
      onSubmit={(event) => {
        event.preventDefault();
        submit(text);
      }}
    >
      <input
        id={id}
        aria-label={label}
        placeholder={label}
        list={options && `${id}-options`}
        value={text}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="go"
        onChange={({ target, nativeEvent }) => {
          const picked = (nativeEvent as InputEvent).inputType === 'insertReplacementText';
          if (picked) submit(target.value);
          else setText(target.value);
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape') currentTarget.blur();
        }}
      />
      {options && (
        <datalist id={`${id}-options`}>
          {options.map((option) => (
            <option key={option} value={option} />
          ))}
        </datalist>
      )}
    </form>
  );
}
