// Moves as text: a line to choose from, and a box to type one in.
import { useEffect, useRef, useState } from 'react';
import { numberedSan, type Step } from '../../study/notation/line';

interface LineProps {
  steps: Step[];
  /** The index of the move to mark. */
  current?: number;
  /** Whether Tab stops at the line. Arrow keys do the rest, so it stops only once. */
  tabbable?: boolean;
  onChoose: (index: number) => void;
  onPreview: (step: Step | null) => void;
}

/** Moves that can be pointed at and chosen. */
export function MoveLine({ steps, current = -1, tabbable = true, onChoose, onPreview }: LineProps) {
  return (
    <span className="move-line" onPointerLeave={() => onPreview(null)}>
      {steps.map((step, index) => (
        <button
          key={index}
          type="button"
          tabIndex={tabbable && index === 0 ? 0 : -1}
          aria-current={index === current || undefined}
          onClick={() => onChoose(index)}
          onPointerMove={({ pointerType }) => {
            if (pointerType !== 'touch') onPreview(step);
          }}
        >
          {numberedSan(step, index)}{' '}
        </button>
      ))}
    </span>
  );
}

interface BoxProps {
  id: string;
  label: string;
  placeholder?: string;
  /** Offered as the user types. */
  options?: string[];
  /** Returns whether the text was accepted. */
  onSubmit: (text: string) => boolean;
}

/** A box to type a move in. A refused move stays, to be mended. */
export function MoveBox({ id, label, placeholder = label, options, onSubmit }: BoxProps) {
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
        placeholder={placeholder}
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

/** A ref for a list of moves, which then scrolls one way to keep its `current` move in the middle. */
export function useCentredMove(way: 'left' | 'top', current: unknown) {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // It reports once the page has been laid out. To measure now would force that in this task.
    const observer = new ResizeObserver(([{ target: list }]) => {
      observer.disconnect();
      const { offsetLeft = 0, offsetTop = 0 } =
        list.querySelector<HTMLElement>('[aria-current]') ?? {};
      const centred = {
        left: offsetLeft - list.clientWidth / 2,
        top: offsetTop - list.clientHeight / 2,
      };
      list.scrollTo({ [way]: centred[way] });
    });
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [way, current]);
  return scroller;
}
