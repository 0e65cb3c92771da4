import { type SyntheticEvent, useMemo, useRef, useState } from 'react';
import { type GameNode, pathTo } from '../../../../engine/textbook/game-tree';
import { type Look, lookAt } from '../../../../engine/textbook/story';
import { pageLink } from '../../../../study/learn/pages';
import { type Exercise, TASKS } from '../../../../study/learn/practice/exercise';
import {
  type Answers,
  innerNodes,
  makeAnswersText,
  markCuts,
  markValues,
  markWindows,
  parseAnswers,
} from '../../../../study/learn/practice/marking';
import { narrationFor, type Trace } from '../../../../study/learn/stepper/step-search';
import { listOf } from '../../../../study/views/link-fields';
import { blankLayout } from '../../../charts/node-link/layout';
import { Button } from '../../../ui/buttons';
import { setDetails, useDetails } from '../page/store';
import { stepPicture, TreePanel } from '../page/TreePanel';
import { Feedback } from './Feedback';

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
  const details = useDetails();
  const answers = parseAnswers(details.answers);
  const cut = new Set(listOf(details.cut).map(Number));
  const [current, setCurrent] = useState<GameNode | null>(null);
  const layout = useMemo(() => blankLayout(trace), [trace]);
  const marked = details.checked === '1';
  const markTyped = ask === 'values' ? markValues : markWindows;
  const mark = () => (ask === 'cuts' ? markCuts(trace, cut) : markTyped(trace, answers));
  const mistake = marked ? mark() : null;

  const check = (event: SyntheticEvent): void => {
    event.preventDefault();
    setDetails({ checked: '1' });
  };
  const toggle = ({ id }: GameNode): void => {
    if (!cut.delete(id)) cut.add(id);
    setDetails({ cut: [...cut].join(), checked: '' });
  };
  const answer = ({ id }: GameNode, index: number, text: string): void => {
    const own = (answers[id] ?? ['', '']).with(index, text);
    setDetails({ answers: makeAnswersText({ ...answers, [id]: own }), checked: '' });
  };
  const pick = (node: GameNode): void => {
    if (ask !== 'cuts')
      form.current?.querySelector<HTMLElement>(`[data-id="${node.id}"] input`)?.focus();
    else if (node.parent) toggle(pathTo(node).find(({ id }) => cut.has(id)) ?? node);
  };

  const last = trace.steps.length - 1;
  const solved = marked && !mistake;
  const shownStep = solved ? last : mistake?.step;
  const verdict = shownStep === undefined ? null : solved ? 'right' : 'wrong';
  const picture =
    shownStep === undefined
      ? { trace, nodeLook: answerLooks(trace, answers, cut), step: trace.steps[0], plain: true }
      : stepPicture(trace, shownStep, layout);
  const title = solved ? 'The finished search' : `The search, at step ${shownStep}`;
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

  const cutBox = (node: GameNode) => (
    <label>
      <input
        type="checkbox"
        aria-label={`Cut ${node.title}`}
        checked={cut.has(node.id)}
        onChange={() => toggle(node)}
      />
      {node.title}
    </label>
  );
  const textBoxes = (node: GameNode) => (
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
  );

  return (
    <>
      <form id="answers" ref={form} className="learn-side" onSubmit={check}>
        <h3 className="question">{TASKS[ask].asks}</h3>
        <div className="stack answer-groups">
          {groups
            .filter((nodes) => nodes.length > 0)
            .map((nodes) => (
              <ul key={nodes[0].id} className="answers" data-ask={ask}>
                {nodes.map((node) => (
                  <li key={node.id} data-id={node.id}>
                    {ask === 'cuts' ? cutBox(node) : textBoxes(node)}
                  </li>
                ))}
              </ul>
            ))}
        </div>
      </form>
      <div className="learn-picture">
        <TreePanel
          name="Tree"
          title={verdict ? title : 'Your answer'}
          caption={TASKS[ask].asks}
          picture={{ ...picture, layout, chosen: marked ? mistake?.node : current, onPick: pick }}
        />
      </div>
      <Feedback
        exercise={exercise}
        verdict={verdict}
        text={marked ? (mistake?.text ?? `All correct. ${trace.steps[last].text}`) : HINTS[ask]}
        watch={solved ? 0 : mistake?.step}
      >
        <button type="submit" form="answers" className="button primary">
          Check
        </button>
        {mistake?.step !== undefined && (
          <Button onClick={() => setDetails({ checked: '' })}>Back to your answer</Button>
        )}
        {Boolean(details.answers ?? details.cut) && (
          <a className="button" href={pageLink({ kind: 'practice', exercise }, 0)}>
            Start again
          </a>
        )}
      </Feedback>
    </>
  );
}

const SHOWN_CHARACTERS = 5;

const tidy = (typed = ''): string =>
  typed
    .trim()
    .replace(/inf\w*|oo/i, '∞')
    .replace('-', '−')
    .slice(0, SHOWN_CHARACTERS);

/** The tree as the student has filled it in. */
function answerLooks(
  trace: Trace,
  answers: Answers,
  cut: ReadonlySet<number>,
): (node: GameNode) => Look {
  return (node) => {
    const given = lookAt(trace, node, 0);
    if (pathTo(node).some(({ id }) => cut.has(id))) return { ...given, state: 'pruned' };
    const [first, second] = (answers[node.id] ?? []).map(tidy);
    if (!first && !second) return given;
    if (!narrationFor(trace.search.algorithm).hasWindows) return { state: 'open', text: first };
    return { state: 'open', text: '', note: `α ${first || '?'}  β ${second || '?'}` };
  };
}
