import { Printer } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { isLandmark } from '../../../../engine/textbook/story';
import { type Task, taskFor, TASKS } from '../../../../study/learn/practice/exercise';
import { makeSheet } from '../../../../study/learn/practice/sheet';
import { searchTitle, type Trace } from '../../../../study/learn/stepper/step-search';
import { blankLayout } from '../../../charts/node-link/layout';
import { NodeLinkTree } from '../../../charts/node-link/NodeLinkTree';
import { IconButton } from '../../../ui/buttons';
import ActionMenu from '../../../ui/ActionMenu';
import './print.css';
import { stepPicture } from './TreePanel';

type Sheet = 'Worksheet' | 'Solution';

const PAPER = { width: 1000, height: 480 };
/** A longer solution lists only its cut-offs and expansions. */
const MOST_STEPS = 90;

interface Props {
  trace: Trace;
  /** The exercise, if the sheet is one. */
  ask?: Task;
  subtitle?: string;
}

function Paper({ sheet, trace, ask, subtitle }: Props & { sheet: Sheet }) {
  const { steps, search, scale } = trace;
  const { position } = trace.tree.root;
  const layout = useMemo(() => blankLayout(trace), [trace]);
  // The steps are those of one x.
  const isOfX = TASKS[ask ?? taskFor(trace) ?? 'values'].answer === 'ranges';
  const told = isOfX
    ? []
    : steps.length > MOST_STEPS
      ? steps.filter((step) => isLandmark(step) || step.kind === 'end')
      : steps.slice(1);
  const { asks, rules, answer, blankLook, nodeLook } = makeSheet(trace, ask);
  const picture =
    sheet === 'Solution'
      ? { ...stepPicture(trace, steps.length - 1, layout), nodeLook, focus: undefined, plain: true }
      : { ...stepPicture(trace, 0, layout), nodeLook: blankLook };
  return (
    <article className="paper" aria-label={sheet}>
      <header>
        <h2>
          {searchTitle(search)}: {sheet.toLowerCase()}
          {subtitle && ` (${subtitle})`}
        </h2>
        {sheet === 'Worksheet' && <span className="name-line">Name</span>}
      </header>
      <p>
        {steps[0].text} {asks}
      </p>
      <small>{rules.join(' ')}</small>
      {sheet === 'Solution' && <b>{answer}</b>}
      {position && <p>Position: {position.fen}</p>}
      {scale && <p>The values are {scale.join(', ')}.</p>}
      <NodeLinkTree {...picture} trace={{ ...trace, grown: undefined }} {...PAPER} shrink />
      {sheet === 'Solution' && (
        <ol>
          {told.map(({ text }, i) => (
            <li key={i}>{text}</li>
          ))}
        </ol>
      )}
    </article>
  );
}

export function PrintMenu(props: Props) {
  // An object, so that asking for the same sheet again prints it again.
  const [asked, setAsked] = useState<{ sheet: Sheet } | null>(null);
  useEffect(() => {
    if (!asked) return;
    const finish = (): void => setAsked(null);
    addEventListener('afterprint', finish);
    const timer = setTimeout(() => print(), 50);
    return () => {
      removeEventListener('afterprint', finish);
      clearTimeout(timer);
    };
  }, [asked]);

  return (
    <>
      <ActionMenu
        actions={{
          'Blank worksheet': () => setAsked({ sheet: 'Worksheet' }),
          Solution: () => setAsked({ sheet: 'Solution' }),
        }}
      >
        <IconButton labelled icon={Printer} label="Print" className="off-stage" />
      </ActionMenu>
      {asked && createPortal(<Paper sheet={asked.sheet} {...props} />, document.body)}
    </>
  );
}
