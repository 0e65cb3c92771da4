// Finds the first step at which a student's prediction and the search part ways.
import { INFINITE } from '../../../engine/game/score';
import {
  type GameNode,
  type GameTree,
  isLeaf,
  pathTo,
  sideName,
  valueText,
} from '../../../engine/textbook/game-tree';
import { listText, lookAt, type Step } from '../../../engine/textbook/story';
import { parseNumber } from '../../notation/numbers';
import type { Trace } from '../stepper/step-search';

/** What was typed for each node, by id: its value, or its α and β. */
export type Answers = Partial<Record<number, string[]>>;

/** As a link holds them: `1:-inf:5;4:3:`. */
export const makeAnswersText = (answers: Answers): string =>
  Object.entries(answers)
    .map(([id, ends = []]) => [id, ...ends.map((end) => end.replace(/[:;]/g, ''))].join(':'))
    .join(';');

export function parseAnswers(text = ''): Answers {
  const entries = Array.from(text.matchAll(/(\d+):([^:;]*):([^:;]*)/g));
  return Object.fromEntries(entries.map(([, id, ...ends]) => [id, ends]));
}

export interface Mistake {
  node: GameNode;
  /** Absent where an answer is missing or unreadable, so that nothing is given away. */
  step?: number;
  text: string;
}

/** Whether it has moves within the horizon. */
const isInner = ({ search }: Trace, node: GameNode): boolean =>
  !isLeaf(node) && node.ply < (search.depth ?? Infinity);

export const innerNodes = (trace: Trace): GameNode[] =>
  trace.tree.nodes.filter((node) => isInner(trace, node));

/** As `valueText` would write it, or null if it is no value. */
function readAnswer(tree: GameTree, typed: string): string | null {
  const text = typed.replace(/\s/g, '').replace(/[−–]/, '-').toUpperCase();
  if (/^[+-]?(∞|INF(INITY)?|OO)$/.test(text))
    return valueText(tree, text.startsWith('-') ? -INFINITE : INFINITE);
  if (/^(W|L|#-?\d+)$/.test(text)) return text.replace('-', '−');
  const number = parseNumber(text, 'decimal');
  if (!number.ok || !Number.isFinite(number.value)) return null;
  return valueText(tree, Number((number.value * tree.unit).toFixed(6)) + 0);
}

function checkNumber(
  trace: Trace,
  step: number,
  name: string,
  typed: string,
  truth: number,
): Mistake | null {
  const { node } = trace.steps[step];
  if (!typed.trim()) return { node, text: `${name} at ${node.title} has no answer yet.` };
  const given = readAnswer(trace.tree, typed);
  if (given === null)
    return { node, text: `${name} at ${node.title} must be a number, inf or -inf.` };
  const right = valueText(trace.tree, truth);
  if (given === right) return null;
  return { node, step, text: `${name} at ${node.title} is ${right}, not ${given}.` };
}

function firstMistake(
  trace: Trace,
  check: (step: Step, index: number) => Mistake | null,
): Mistake | null {
  for (const [index, step] of trace.steps.entries()) {
    const mistake = check(step, index);
    if (mistake) return mistake;
  }
  return null;
}

const explained = (mistake: Mistake | null, why: string): Mistake | null =>
  mistake?.step === undefined ? mistake : { ...mistake, text: `${mistake.text} ${why}` };

export function markValues(trace: Trace, answers: Answers): Mistake | null {
  return firstMistake(trace, ({ kind, node, value = 0 }, index) => {
    if (kind !== 'return' && kind !== 'end') return null;
    const below = listText(node.children.map((child) => lookAt(trace, child, index).text));
    const why = `${sideName(trace.tree, node.sign)} moves there, and takes the ${node.sign > 0 ? 'highest' : 'lowest'} of ${below}.`;
    const typed = answers[node.id]?.[0] ?? '';
    return explained(checkNumber(trace, index, 'The value', typed, value), why);
  });
}

const prunedAt = (trace: Trace, node: GameNode, step: number): boolean =>
  lookAt(trace, node, step).state === 'pruned';

export function markWindows(trace: Trace, answers: Answers): Mistake | null {
  return firstMistake(trace, ({ kind, node, window = [], text }, index) => {
    if (kind === 'cut') {
      const answered = innerNodes(trace).find(
        (other) => prunedAt(trace, other, index) && answers[other.id]?.some((end) => end.trim()),
      );
      if (!answered) return null;
      const why = `The search never reaches ${answered.title}. ${text}`;
      return { node: answered, step: index, text: why };
    }
    if (kind !== 'enter' || !node.parent) return null;
    const mistakes = window.map((end, i) =>
      checkNumber(trace, index, 'αβ'[i], answers[node.id]?.[i] ?? '', end),
    );
    return explained(mistakes.find(Boolean) ?? null, text);
  });
}

/** `cut` holds the ids of the nodes that the student has struck out, each with all below it. */
export function markCuts(trace: Trace, cut: ReadonlySet<number>): Mistake | null {
  const isStruck = (node: GameNode): boolean =>
    pathTo(node).some(({ id }) => cut.has(id)) ||
    (isInner(trace, node) && node.children.every(isStruck));
  return firstMistake(trace, ({ kind, node, window, text }, index) => {
    if (kind === 'cut') {
      const kept = node.children.find((child) => prunedAt(trace, child, index) && !isStruck(child));
      return kept
        ? { node: kept, step: index, text: `You kept ${kept.title}, but it is cut. ${text}` }
        : null;
    }
    if (!window || !cut.has(node.id)) return null;
    const [alpha, beta] = window.map((end) => valueText(trace.tree, end));
    const why = `When its turn comes, α = ${alpha} is still below β = ${beta}, so it could yet change the result.`;
    return { node, step: index, text: `You cut ${node.title}, but it is searched. ${why}` };
  });
}

/** The leaves that a best-first search could choose at a step. */
export const candidatesAt = (trace: Trace, step: number): GameNode[] =>
  trace.tree.nodes.filter(
    (node) =>
      lookAt(trace, node, step).state === 'open' &&
      node.children.every((child) => lookAt(trace, child, step).state === 'unseen'),
  );

/** Explains a wrong leaf at the node where the path to it leaves the search's own. */
export function markChoice(trace: Trace, step: number, guess: GameNode): Mistake | null {
  const { node, reasons } = trace.steps[step];
  const guessed = pathTo(guess);
  const fork = pathTo(node).find((own) => !guessed.includes(own));
  if (!fork) return null;
  return { node: fork, step, text: `Not ${guess.title}. ${reasons?.get(fork.id) ?? ''}` };
}
