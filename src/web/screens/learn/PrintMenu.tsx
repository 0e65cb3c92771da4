import { Printer } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { searchTitle } from '../../../study/learn/trace/step-search';
import { isLandmark, lookAt, type Trace } from '../../../study/learn/trace/trace';
import { blankLayout } from '../../charts/node-link/blank-layout';
import { NodeLinkTree } from '../../charts/node-link/NodeLinkTree';
import { ActionMenu } from '../../ui/ActionMenu';
import { IconButton } from '../../ui/IconButton';
import { stepPicture } from './player/step-picture';
import './print.css';

type Sheet = 'Worksheet' | 'Solution';

const PAPER = { width: 1000, height: 520 };
/** A longer solution lists only its cut-offs and expansions. */
const MOST_STEPS = 90;

const INSTRUCTIONS = {
  minimax: 'Write each inner node’s minimax value in it, and mark the best move.',
  alphabeta:
    'Search from left to right. Write α, β and the value or bound in each inner node, and strike out every branch that is cut.',
  bstar:
    'Number the nodes in the order that B* expands them, update the intervals, and mark the move that it proves best.',
  conspiracy:
    'Number the nodes in the order of expansion, and write down the root’s conspiracy numbers after each.',
  proof:
    'Number the nodes in the order of expansion, and write the proof and disproof numbers in each. Ties go to the left.',
};

function Paper({ sheet, trace, subtitle }: { sheet: Sheet; trace: Trace; subtitle?: string }) {
  const { steps, search, scale } = trace;
  const { position } = trace.tree.root;
  const layout = useMemo(() => blankLayout(trace), [trace]);
  const told =
    steps.length > MOST_STEPS
      ? steps.filter((step) => isLandmark(step) || step.kind === 'end')
      : steps.slice(1);
  const picture =
    sheet === 'Solution'
      ? stepPicture(trace, steps.length - 1, layout)
      : {
          trace,
          layout,
          lookOf: (node: Trace['tree']['root']) => lookAt(trace, node, 0),
          step: steps[0],
          plain: true,
        };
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
        {steps[0].text} {sheet === 'Worksheet' && INSTRUCTIONS[search.algorithm]}
      </p>
      {position && <p>Position: {position.fen}</p>}
      {scale && <p>The values are {scale.join(', ')}.</p>}
      <NodeLinkTree {...picture} {...PAPER} shrink />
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

export function PrintMenu({ trace, subtitle }: { trace: Trace; subtitle?: string }) {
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
      {asked &&
        createPortal(
          <Paper sheet={asked.sheet} trace={trace} subtitle={subtitle} />,
          document.body,
        )}
    </>
  );
}
