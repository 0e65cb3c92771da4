import { type SyntheticEvent, useMemo, useRef, useState } from 'react';
import { type GameNode, pathTo } from '../../../../engine/textbook/game-tree';
import type { Look } from '../../../../engine/textbook/story';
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
import { questionLook } from '../../../../study/learn/practice/sheet';
import { listOf } from '../../../../study/views/link-fields';
import { blankLayout } from '../../../charts/node-link/layout';
import { Button } from '../../../ui/buttons';
import { setDetails, useDetails } from '../page/store';
import { stepPicture, TreePanel } from '../page/TreePanel';
import { Feedback, Rules } from './Feedback';

const HINTS = {
  values: 'Fill in every value, then check.',
  returns: 'Fill in what each node returns, and leave it empty if the search never reaches it.',
  cuts: 'Choose a node to strike out its branch, then check.',
  windows: 'Type inf or -inf for ∞, and leave a node empty if the search never reaches it.',
};

/** The whole prediction first, and then the first step at which it goes wrong. */
export function AnswerSheet({ exercise }: { exercise: Exercise }) {
  const { trace } = exercise;
  const task = exercise.shape.ask;
  const ask = TASKS[task].answer as keyof typeof HINTS;
  const withLeaves = task === 'boards';
  const form = useRef<HTMLFormElement>(null);
  const details = useDetails();
  const answers = parseAnswers(details.answers);
  const cut = new Set(listOf(details.cut).map(Number));
  const [current, setCurrent] = useState<GameNode | null>(null);
  const layout = useMemo(() => blankLayout(trace), [trace]);
  const marked = details.checked === '1';
  const mark = () =>
    ask === 'values'
      ? markValues(trace, answers, withLeaves)
      : ask === 'cuts'
        ? markCuts(trace, cut)
        : markWindows(trace, answers);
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
      ? { trace, nodeLook: answerLooks(exercise, answers, cut), step: trace.steps[0], plain: true }
      : stepPicture(trace, shownStep, layout);
  const title = solved ? 'The finished search' : `The search, at step ${shownStep}`;
  const asked =
    ask === 'cuts'
      ? trace.tree.nodes.slice(1)
      : (withLeaves ? trace.tree.nodes : innerNodes(trace)).filter(
          ({ parent }) => parent !== null || ask === 'values',
        );
  // Windows pass down in the order of search. The rest is easier to find level by level.
  const groups =
    ask === 'windows'
      ? [asked]
      : layout.rows.map(({ nodes }) => nodes.filter((node) => asked.includes(node)));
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
        <h3 className="question">{TASKS[task].asks}</h3>
        <Rules exercise={exercise} />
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
          caption={TASKS[task].asks}
          picture={{ ...picture, layout, chosen: marked ? mistake?.node : current, onPick: pick }}
        />
      </div>
      <Feedback
        exercise={exercise}
        verdict={verdict}
        text={
          marked
            ? (mistake?.text ?? `All correct. ${trace.steps[last].text}`)
            : HINTS[task === 'returns' ? task : ask]
        }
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
  { trace, shape }: Exercise,
  answers: Answers,
  cut: ReadonlySet<number>,
): (node: GameNode) => Look {
  return (node) => {
    const given = questionLook(trace, shape.ask, node);
    if (pathTo(node).some(({ id }) => cut.has(id))) return { ...given, state: 'pruned' };
    const [first, second] = (answers[node.id] ?? []).map(tidy);
    if (!first && !second) return given;
    if (TASKS[shape.ask].answer === 'values') return { ...given, state: 'open', text: first };
    return { state: 'open', text: '', note: `α ${first || '?'}  β ${second || '?'}` };
  };
}
