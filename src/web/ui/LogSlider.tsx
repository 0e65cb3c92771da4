const NOTCHES = 1000;

interface Props {
  first: number;
  last: number;
  value: number;
  text: string;
  /** Given null at the end. */
  onChange: (value: number | null) => void;
  onStep: (by: 1 | -1) => void;
}

/** A timeline's slider. It is logarithmic, so that the start, where most happens, is easy to reach. */
export function LogSlider({ first, last, value, text, onChange, onStep }: Props) {
  const start = Math.log1p(first);
  const span = Math.max(Math.LN2, Math.log1p(last) - start);
  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={text}
      max={NOTCHES}
      value={value >= last ? NOTCHES : (NOTCHES * (Math.log1p(value) - start)) / span}
      onChange={({ target: { valueAsNumber: notch } }) =>
        onChange(
          notch === NOTCHES ? null : Math.round(Math.expm1(start + (notch / NOTCHES) * span)),
        )
      }
      onKeyDown={(event) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key] as 1 | -1 | undefined;
        if (!by) return;
        event.preventDefault();
        onStep(by);
      }}
    />
  );
}
