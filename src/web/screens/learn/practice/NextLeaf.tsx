import { useMemo, useRef } from 'react';
import type { GameNode } from '../../../../engine/textbook/game-tree';
import { choiceSteps, type Exercise, TASKS } from '../../../../study/learn/practice/exercise';
import { candidatesAt, markChoice } from '../../../../study/learn/practice/marking';
import { blankLayout } from '../../../charts/node-link/layout';
import { Button } from '../../../ui/buttons';
import { setDetails, useDetails } from '../page/store';
import { stepPicture, TreePanel } from '../page/TreePanel';
import { Feedback, Rules } from './Feedback';

/** One expansion at a time, since each depends on the one before. */
export function NextLeaf({ exercise }: { exercise: Exercise }) {
  const { trace, shape } = exercise;
  const leaves = useRef<HTMLDivElement>(null);
  const layout = useMemo(() => blankLayout(trace), [trace]);
  const choices = choiceSteps(trace);
  const details = useDetails();
  const round = Number(details.round) - 1 in choices ? Number(details.round) : 0;
  const finished = round === choices.length;
  const step = finished ? trace.steps.length - 1 : choices[round];
  const candidates = finished ? [] : candidatesAt(trace, step);

  const wrong = candidates.find(({ id }) => String(id) === details.checked);
  const mistake = wrong && markChoice(trace, step, wrong);
  const setRound = (to: number): void => setDetails({ round: to ? String(to) : '', checked: '' });

  const guess = (node: GameNode): void => {
    if (!candidates.includes(node)) return;
    if (markChoice(trace, step, node)) {
      setDetails({ checked: String(node.id) });
      return;
    }
    // The button that had the focus is about to go.
    leaves.current?.focus({ preventScroll: true });
    setRound(round + 1);
  };
  const praise = round > 0 ? `Right. ${trace.steps[choices[round - 1]].text}` : trace.steps[0].text;
  const closing = round > 0 ? 'All correct.' : 'This tree leaves nothing to choose.';
  const shown = stepPicture(trace, step, layout);
  // Until it is answered, the picture must not show where the search is going.
  const hidden = finished
    ? {}
    : {
        focus: mistake?.node ?? trace.steps[step].among?.[0].parent ?? undefined,
        step: mistake ? shown.step : undefined,
      };

  return (
    <>
      <div className="learn-side">
        <h3 className="question">{finished ? 'The search is over.' : TASKS[shape.ask].asks}</h3>
        <div className="stack answer-groups">
          <div ref={leaves} tabIndex={-1} className="leaf-buttons" role="group" aria-label="Leaves">
            {candidates.map((node) => (
              <Button key={node.id} onClick={() => guess(node)}>
                {node.title}
              </Button>
            ))}
            {finished && round > 0 && <Button onClick={() => setRound(0)}>Start again</Button>}
          </div>
          <Rules exercise={exercise} />
        </div>
      </div>
      <div className="learn-picture">
        <TreePanel
          name="Tree"
          title={finished ? 'The finished search' : `Choice ${round + 1} of ${choices.length}`}
          caption={TASKS[shape.ask].asks}
          picture={{ ...shown, ...hidden, onPick: guess }}
        />
      </div>
      <Feedback
        exercise={exercise}
        verdict={mistake ? 'wrong' : round > 0 ? 'right' : null}
        text={mistake?.text ?? (finished ? `${closing} ${trace.steps[step].text}` : praise)}
        watch={finished ? 0 : mistake?.step}
      />
    </>
  );
}
