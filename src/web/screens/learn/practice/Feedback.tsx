import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { stepperLink } from '../../../../study/learn/pages';
import type { Exercise } from '../../../../study/learn/practice/exercise';
import { rulesFor } from '../../../../study/learn/practice/sheet';
import { NodeBoard } from '../page/TreePanel';

interface Props {
  exercise: Exercise;
  verdict: 'right' | 'wrong' | null;
  text: string;
  /** The step that may be watched, once that gives nothing away. */
  watch?: number;
  /** The value of the unknown leaf to watch it with. */
  x?: number;
  children?: ReactNode;
}

export function Feedback({ exercise: { stage }, verdict, text, watch, x, children }: Props) {
  const Icon = verdict === 'right' ? CircleCheck : CircleX;
  return (
    <section className="learn-foot" aria-label="Feedback">
      <div>
        <div className="row narration" role="status" aria-label="Narration" data-verdict={verdict}>
          {verdict && <Icon size={36} aria-hidden />}
          <p>{text}</p>
        </div>
        <div className="row wraps feedback-actions">
          {children}
          {watch !== undefined && (
            <a className="button" href={stepperLink({ ...stage.setup, x }, watch)}>
              Watch it step by step
            </a>
          )}
        </div>
      </div>
      <NodeBoard source={stage.setup.source} node={stage.tree.root} />
    </section>
  );
}

/** What is marked as right, where books differ. */
export function Rules({ exercise: { shape, trace } }: Pick<Props, 'exercise'>) {
  const rules = rulesFor(shape.ask, trace);
  return (
    rules.length > 0 && (
      <ul className="stack rules muted" aria-label="Rules">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    )
  );
}
