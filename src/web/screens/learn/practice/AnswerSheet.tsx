import { type SyntheticEvent, useMemo, useRef, useState } from 'react';
import { type Exercise, TASKS } from '../../../../study/learn/practice/exercise';
import {
  type Answers,
  innerNodes,
  markCuts,
  markValues,
  markWindows,
  type Mistake,
} from '../../../../study/learn/practice/marking';
import { type GameNode, pathTo } from '../../../../study/learn/tree/game-tree';
import { blankLayout } from '../../../charts/node-link/blank-layout';
import { stepPicture } from '../player/step-picture';
import { TreePanel } from '../player/TreePanel';
import { answerLooks } from './answer-picture';
import { Feedback } from './Feedback';
import { useWork } from './use-work';

const HINTS = {
  values: 'Fill in every value, then check.',
  cuts: 'Choose a node to strike out its branch, then check. A tie is enough for a cut.',
  windows: 'Type inf or -inf for ∞, and leave a node empty if the search never reaches it.',
};

/** The whole prediction first, and then the first step at which it goes wrong. */
export function AnswerSheet({ exercise }: { exercise: Exercise }) {
  const { trace } = exercise;
  const ask = exercise.shape.ask as keyof typeof HINTS;
  const form = useRef<HTMLFormElement>(null);
  const [answers, setAnswers] = useWork<Answers>(exercise, 'answers', {});
  const [cut, setCut] = useWork<ReadonlySet<number>>(exercise, 'cut', new Set());
  const [current, setCurrent] = useState<GameNode | null>(null);
  const [marked, setMarked] = useState<{ mistake: Mistake | null } | null>(null);
  const layout = useMemo(() => blankLayout(trace), [trace]);

  const check = (event: SyntheticEvent): void => {
    event.preventDefault();
    setMarked({
      mistake:
        ask === 'cuts'
          ? markCuts(trace, cut)
          : (ask === 'values' ? markValues : markWindows)(trace, answers),
    });
  };
  const toggle = ({ id }: GameNode): void => {
    setMarked(null);
    setCut(new Set(cut.has(id) ? [...cut].filter((other) => other !== id) : [...cut, id]));
  };
  const answer = ({ id }: GameNode, index: number, text: string): void => {
    setMarked(null);
    setAnswers({ ...answers, [id]: (answers[id] ?? ['', '']).with(index, text) });
  };
  const pick = (node: GameNode): void => {
    if (ask !== 'cuts')
      form.current?.querySelector<HTMLElement>(`[data-id="${node.id}"] input`)?.focus();
    else if (node.parent) toggle(pathTo(node).find(({ id }) => cut.has(id)) ?? node);
  };

  const mistake = marked?.mistake;
  const last = trace.steps.length - 1;
  const shownStep = marked && (mistake ? mistake.step : last);
  const picture =
    typeof shownStep === 'number'
      ? stepPicture(trace, shownStep, layout)
      : { trace, lookOf: answerLooks(trace, answers, cut), step: trace.steps[0], plain: true };
  const asked =
    ask === 'cuts'
      ? trace.tree.nodes.slice(1)
      : innerNodes(trace).filter(({ parent }) => parent !== null || ask === 'values');
  // Windows pass down in the order of search. The rest is easier to find level by level.
  const groups =
    ask === 'windows'
      ? [asked]
      : layout.rows.map((_, ply) => asked.filter((node) => node.ply === ply));
  const ends = ask === 'values' ? ['Value'] : ['α', 'β'];

  return (
    <>
      <form id="answers" ref={form} className="learn-side" onSubmit={check}>
        <h3 className="question">{TASKS[ask].asks}</h3>
        <div className="answer-groups">
          {groups
            .filter((nodes) => nodes.length > 0)
            .map((nodes) => (
              <ul key={nodes[0].id} className="answers" data-ask={ask}>
                {nodes.map((node) => (
                  <li key={node.id} data-id={node.id}>
                    {ask === 'cuts' ? (
                      <label>
                        <input
                          type="checkbox"
                          aria-label={`Cut ${node.title}`}
                          checked={cut.has(node.id)}
                          onChange={() => toggle(node)}
                        />
                        {node.title}
                      </label>
                    ) : (
                      <>
                        <span>{node.parent ? node.title : node.name}</span>
                        {ends.map((end, i) => (
                          <input
                            key={end}
                            aria-label={`${end} at ${node.title}`}
                            placeholder={ask === 'windows' ? end : ''}
                            autoComplete="off"
                            value={answers[node.id]?.[i] ?? ''}
                            onChange={({ target }) => answer(node, i, target.value)}
                            onFocus={() => setCurrent(node)}
                            onBlur={() => setCurrent(null)}
                          />
                        ))}
                      </>
                    )}
                  </li>
                ))}
              </ul>
            ))}
        </div>
      </form>
      <div className="learn-picture">
        <TreePanel
          name="Tree"
          title={
            typeof shownStep !== 'number'
              ? 'Your answer'
              : mistake
                ? `The search, at step ${shownStep}`
                : 'The finished search'
          }
          caption={TASKS[ask].asks}
          picture={{ ...picture, layout, chosen: marked ? mistake?.node : current, onPick: pick }}
        />
      </div>
      <Feedback
        exercise={exercise}
        verdict={typeof shownStep !== 'number' ? null : mistake ? 'wrong' : 'right'}
        text={marked ? (mistake?.text ?? `All correct. ${trace.steps[last].text}`) : HINTS[ask]}
        watch={marked && !mistake ? 0 : mistake?.step}
      >
        <button type="submit" form="answers" className="button primary">
          Check
        </button>
        {mistake?.step !== undefined && (
          <button type="button" className="button" onClick={() => setMarked(null)}>
            Back to your answer
          </button>
        )}
      </Feedback>
    </>
  );
}
