// Finds the first step at which a student's prediction and the search part ways.
import { INFINITE } from '../../../engine/game/score';
import { narrationFor } from '../../../engine/search/narrations';
import {
  CHANCE,
  type GameNode,
  type GameTree,
  isLeaf,
  numberText,
  pathTo,
  sideName,
  valueText,
} from '../../../engine/textbook/game-tree';
import { isNegamax, listText, lookAt, type Step } from '../../../engine/textbook/story';
import { parseNumber } from '../../notation/numbers';
import type { Trace } from '../stepper/step-search';
import {
  dependsOnX,
  type Finding,
  findingsOn,
  holdsAt,
  parseRanges,
  samplesAround,
} from '../stepper/unknown-leaf';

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
  /** The value of the unknown leaf that shows the mistake. */
  x?: number;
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
  const [above, below = 1, ...more] = text.split('/').map((part) => {
    const number = parseNumber(part, 'decimal');
    return number.ok ? number.value : NaN;
  });
  if (more.length > 0 || !Number.isFinite(above / below)) return null;
  return valueText(tree, Number(((above / below) * tree.unit).toFixed(6)) + 0);
}

const numberIn = (text: string): number => Number(text.replace('−', '-'));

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
  // An average may be rounded to two decimals.
  const isRounded =
    !Number.isInteger(truth) && Math.abs(numberIn(given) - numberIn(right)) < 0.0051;
  if (given === right || isRounded) return null;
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

const prunedAt = (trace: Trace, node: GameNode, step: number): boolean =>
  lookAt(trace, node, step).state === 'pruned';

/** An answer for a node that this cut-off removes. */
function answeredInVain(trace: Trace, answers: Answers, step: number): Mistake | null {
  const node = innerNodes(trace).find(
    (own) => prunedAt(trace, own, step) && answers[own.id]?.some((end) => end.trim()),
  );
  const text = `The search never reaches ${node?.title}. ${trace.steps[step].text}`;
  return node ? { node, step, text } : null;
}

function whyValue(trace: Trace, step: number): string {
  const { tree, search, steps } = trace;
  const { node, kind, text } = steps[step];
  const shown = node.children.map((child) => lookAt(trace, child, step).text);
  if (kind === 'leaf') return node.terminal ? text : `${tree.evaluation}: count again.`;
  if (narrationFor(search.algorithm).hasWindows) return text;
  if (node.sign === CHANCE) {
    const terms = node.children.map(({ odds }, i) => `${odds?.text} × ${shown[i]}`);
    return `Chance moves there, so it is ${terms.join(' + ')}.`;
  }
  const rule = isNegamax(search)
    ? `negates what its opponent’s nodes show, ${listText(shown)}, and takes the highest`
    : `takes the ${node.sign > 0 ? 'highest' : 'lowest'} of ${listText(shown)}`;
  return `${sideName(tree, node.sign)} moves there, and ${rule}.`;
}

export function markValues(trace: Trace, answers: Answers, withLeaves = false): Mistake | null {
  return firstMistake(trace, ({ kind, node, value = 0 }, index) => {
    if (kind === 'cut') return answeredInVain(trace, answers, index);
    if (kind !== 'return' && kind !== 'end' && !(withLeaves && kind === 'leaf')) return null;
    const typed = answers[node.id]?.[0] ?? '';
    return explained(checkNumber(trace, index, 'The value', typed, value), whyValue(trace, index));
  });
}

/** What an exercise asks about x: all that depends on it, or failing that all that there is. */
export function claimsAbout(trace: Trace): Finding[] {
  const all = findingsOn(trace);
  return all.some(dependsOnX) ? all.filter(dependsOnX) : all;
}

/** Answers are by the claim's place. A wrong range is shown by a value that it gets wrong. */
export function markRanges(trace: Trace, answers: Answers): Mistake | null {
  for (const [
    i,
    {
      nodes: [node],
      claim,
      ranges,
    },
  ] of claimsAbout(trace).entries()) {
    const typed = answers[i]?.[0] ?? '';
    if (!typed.trim()) return { node, text: `“${claim}” has no answer yet.` };
    const given = parseRanges(typed);
    if (!given.ok) return { node, text: `“${claim}”: ${given.message}` };
    // An end may be rounded to two decimals, and then counts as the true one.
    const ends = ranges.flatMap((range) => range.ends);
    const own = given.value.map((range) => ({
      ...range,
      ends: range.ends.map((end) => ends.find((near) => Math.abs(near - end) < 0.0051) ?? end) as [
        number,
        number,
      ],
    }));
    const points = [...ends, ...own.flatMap((range) => range.ends)].filter(Number.isFinite);
    const samples = samplesAround([...new Set(points)].sort((a, b) => a - b));
    const x = samples.find((value) => holdsAt(ranges, value) !== holdsAt(own, value));
    if (x === undefined) continue;
    const text = holdsAt(ranges, x)
      ? `With x = ${numberText(x)}, ${claim} too, but your range leaves that out.`
      : `Your range holds x = ${numberText(x)}, but there it is not true that ${claim}.`;
    return { node, x, text };
  }
  return null;
}

export function markWindows(trace: Trace, answers: Answers): Mistake | null {
  return firstMistake(trace, ({ kind, node, window = [], text }, index) => {
    if (kind === 'cut') return answeredInVain(trace, answers, index);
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
    const state =
      node.parent?.sign === CHANCE
        ? `the bounds of ${node.parent.title} still reach into its window`
        : `α = ${alpha} is ${alpha === beta ? 'not above' : 'still below'} β = ${beta}`;
    const why = `When its turn comes, ${state}, so ${alpha === beta ? 'there is no cut' : 'it could yet change the result'}.`;
    return { node, step: index, text: `You cut ${node.title}, but it is searched. ${why}` };
  });
}

/** The leaves that a best-first search could choose at a step. */
export const candidatesAt = (trace: Trace, step: number): GameNode[] =>
  trace.steps[step].among ??
  trace.tree.nodes.filter(
    (node) =>
      lookAt(trace, node, step).state === 'open' &&
      node.children.every((child) => lookAt(trace, child, step).state === 'unseen'),
  );

/** Explains a wrong leaf at the node where the path to it leaves the search's own. */
export function markChoice(trace: Trace, step: number, guess: GameNode): Mistake | null {
  const { node, reasons, text } = trace.steps[step];
  const guessed = pathTo(guess);
  const fork = pathTo(node).find((own) => !guessed.includes(own));
  if (!fork) return null;
  return { node: fork, step, text: `Not ${guess.title}. ${reasons?.get(fork.id) ?? text}` };
}
