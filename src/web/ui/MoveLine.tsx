import { numberedSan, type Step } from '../../study/notation/line';

interface Props {
  steps: Step[];
  /** The index of the move to mark. */
  current?: number;
  /** Whether Tab stops at the line. Arrow keys do the rest, so it stops only once. */
  tabbable?: boolean;
  onChoose: (index: number) => void;
  onPreview: (step: Step | null) => void;
}

/** Moves that can be pointed at and chosen. */
export function MoveLine({ steps, current = -1, tabbable = true, onChoose, onPreview }: Props) {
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
