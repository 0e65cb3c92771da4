import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { stepperLink } from '../../../../study/learn/pages';
import type { Exercise } from '../../../../study/learn/practice/exercise';
import { NodeBoard } from '../page/TreePanel';

interface Props {
  exercise: Exercise;
  verdict: 'right' | 'wrong' | null;
  text: string;
  /** The step that may be watched, once that gives nothing away. */
  watch?: number;
  children?: ReactNode;
}

export function Feedback({ exercise: { stage }, verdict, text, watch, children }: Props) {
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
            <a className="button" href={stepperLink(stage.setup, watch)}>
              Watch it step by step
            </a>
          )}
        </div>
      </div>
      <NodeBoard node={stage.tree.root} />
    </section>
  );
}
