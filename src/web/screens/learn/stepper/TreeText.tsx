import { useId, useRef, useState } from 'react';
import { Dialog } from '../../../ui/overlays';
import { typeTree, useEditing } from './actions';

const NOTATION = [
  ['((3 12) (2 4) 5)', 'Brackets hold a node’s moves. Leaves may be at any depth.'],
  ['(Left(3 12) Right(x=2 y=4))', 'Names'],
  ['(A=5(3 12) 4(2 4))', 'An inner node’s estimate touches its bracket.'],
  ['(A[0,9](3 5) B=4[2,6](2 4))', 'Intervals, for B*'],
  ['((3! 12) (W L) (0! ?))', '! ends the game. W and L are Max’s win and loss; ? is unknown.'],
  ['min((3 12) (2 4))', 'Min moves first.'],
  ['(A=9(*x=1) B=2(3))', '* marks a capture, which quiescence follows.'],
  ['((P(1 2) 3) (@P 4))', '@P is the same position as P: a transposition.'],
];

const AROUND = 14;

export function TreeText({ text }: { text: string }) {
  const draft = useEditing((state) => state.draft);
  const box = useRef<HTMLTextAreaElement>(null);
  const hint = useId();
  const [helping, setHelping] = useState(false);
  const at = draft?.refusal.offset ?? 0;
  const goToFault = (): void => {
    box.current?.focus();
    box.current?.setSelectionRange(at, at + 1);
  };

  return (
    <>
      <textarea
        ref={box}
        aria-label="Tree"
        aria-invalid={draft !== null}
        aria-describedby={hint}
        rows={3}
        spellCheck={false}
        autoCapitalize="off"
        value={draft?.text ?? text}
        onChange={({ target }) => typeTree(target.value)}
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
      />
      {draft ? (
        <div id={hint} className="fault">
          <p className="problem" role="alert">
            {draft.refusal.message}
          </p>
          <button type="button" title="Go to the place" onClick={goToFault}>
            {draft.text.slice(Math.max(0, at - AROUND), at)}
            <mark>{draft.text.charAt(at).trim() || '\u00a0'}</mark>
            {draft.text.slice(at + 1, at + AROUND)}
          </button>
        </div>
      ) : (
        <small id={hint}>
          Type, or choose a node to edit it.{' '}
          <button type="button" className="link" onClick={() => setHelping(true)}>
            Notation
          </button>
        </small>
      )}
      {helping && (
        <Dialog title="Notation" onClose={() => setHelping(false)}>
          <dl className="notation">
            {NOTATION.map(([example, meaning]) => (
              <div key={example}>
                <dt>
                  <code>{example}</code>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
