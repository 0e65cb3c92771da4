// A best-first search at one of its steps, cut down to what a screen can show.
import type { Account, Fact, Words } from '../../engine/search/best-first/account';
import {
  EXPANDED_AT,
  LAST_LEAF,
  NEXT_LEAF,
  NONE,
  ROOT,
  STATE,
  STEP,
  type StoredTree,
  WORK,
} from '../../engine/search/best-first/stored-tree';
import { stepsOf } from '../notation/line';
import { makeUci } from '../notation/moves';
import { SIDE_NAMES } from '../notation/names';
import { makeIntervalText, makeScoreText, type Score, whiteScore } from '../notation/score';
import type { Picture } from './algorithms';
import type { BestFirstRun } from './best-first-run';
import { type Outline, outlineOf } from './outline';

export interface ViewRequest {
  /** Null for the latest. */
  step: number | null;
  /** The chosen node. */
  line: string[];
  /** What is chosen in the picture. */
  focus?: number;
}

export interface NodeView {
  /** Less than the length of the line asked for, if that leaves the tree. */
  ply: number;
  facts: Fact[];
  work: number;
  /** Why it was chosen, or that it has not been. */
  history: string;
  /** Its child on the main line, in UCI form. */
  mainMove: string | null;
}

export interface SearchView {
  step: number;
  /** The steps that can be shown. */
  steps: [number, number];
  nodes: number;
  stored: number;
  status: string;
  picture: Picture;
  score: Score | null;
  line: string[];
  /** The best root move, then, until the search concludes, those with the most work. */
  candidates: string[];
  outline: Outline;
  node: NodeView;
}

function wordsOf({ fen, side }: BestFirstRun, tree: StoredTree): Words {
  const value = (score: number): string =>
    Number.isFinite(score)
      ? makeScoreText(whiteScore(score, side))
      : `mate by ${SIDE_NAMES[score > 0 ? side : side ^ 1]}`;
  return {
    move: (node) => stepsOf(fen, lineTo(tree, node)).at(-1)?.san ?? '',
    value,
    interval: (low, high) => makeIntervalText(low, high, side),
    side: (node) => SIDE_NAMES[side ^ (tree.plyOf(node) & 1)],
  };
}

const lineTo = (tree: StoredTree, node: number): string[] =>
  tree
    .pathTo(node)
    .slice(1)
    .map((at) => makeUci(tree.moveOf(at)));

function follow(tree: StoredTree, line: readonly string[]): number {
  let node = ROOT;
  for (const uci of line) {
    const child = tree.childrenOf(node).find((other) => makeUci(tree.moveOf(other)) === uci);
    if (child === undefined) break;
    node = child;
  }
  return node;
}

export function viewOf(run: BestFirstRun, request: ViewRequest): SearchView {
  const { search } = run.started;
  const { tree } = search;
  const { journal } = tree;
  const now = tree.get(STATE, STEP);
  const steps: [number, number] = journal
    ? [journal.firstStep, Math.max(0, journal.lastStep)]
    : [now, now];
  const step = Math.max(steps[0], Math.min(request.step ?? Infinity, steps[1]));
  tree.wind(step);

  const account = run.started.account(wordsOf(run, tree));
  const chosen = follow(tree, request.line);
  const { best, value } = search.standing();
  let end = ROOT;
  for (let next = best; next !== NONE; next = search.mainChild(next)) end = next;
  const others = tree.childrenOf(ROOT).filter((child) => child !== best && !tree.isLeaf(child));
  const settled = tree.get(STATE, NEXT_LEAF) === NONE && step === steps[1];
  const busiest = (settled ? [] : others)
    .sort((a, b) => tree.get(b, WORK) - tree.get(a, WORK))
    .slice(0, 2);
  const isHit = (node: number): boolean =>
    tree.isLeaf(node) &&
    account.stateOf(node) !== 'open' &&
    run.isDatabaseHit(() => lineTo(tree, node));
  const mainChild = search.mainChild(chosen);

  return {
    step,
    steps,
    nodes: tree.get(ROOT, WORK),
    stored: tree.count,
    status:
      settled && search.restsOnCutLine()
        ? 'Some lines were cut short at the limit on length, so this is no result.'
        : account.status(),
    picture: account.picture(),
    score: value === null ? null : whiteScore(value, run.side),
    line: lineTo(tree, end),
    candidates: (best === NONE ? [] : [best, ...busiest]).map((node) => makeUci(tree.moveOf(node))),
    outline: outlineOf(tree, account, chosen, account.marked?.(request.focus) ?? [], isHit),
    node: {
      ply: tree.plyOf(chosen),
      facts: [
        ...account.facts(chosen),
        ...(isHit(chosen) ? [{ name: 'Database hit', text: 'Its result is exact' }] : []),
      ],
      work: tree.get(chosen, WORK),
      mainMove: mainChild === NONE ? null : makeUci(tree.moveOf(mainChild)),
      // Last, because it winds the tree further back.
      history: historyOf(tree, account, chosen, steps[0]),
    },
  };
}

/** The reason is read from the tree as it stood just before the choice. */
function historyOf(
  tree: StoredTree,
  account: Account<Picture>,
  node: number,
  firstStep: number,
): string {
  if (node === ROOT || !tree.journal) return '';
  const isAbove = (leaf: number): boolean => tree.pathTo(tree.get(STATE, leaf)).includes(node);
  const step = isAbove(LAST_LEAF) ? tree.get(STATE, STEP) : tree.get(node, EXPANDED_AT);
  if (step === 0) {
    if (isAbove(NEXT_LEAF)) return `To be expanded next. ${account.whyChosen(node)}`;
    return account.stateOf(node) === 'open'
      ? 'Not expanded in the stored tree.'
      : 'Settled: it needs no more search.';
  }
  if (step <= firstStep) return `Expanded at step ${step}, which is too long ago to be shown.`;
  tree.wind(step - 1);
  return `Chosen at step ${step}. ${isAbove(NEXT_LEAF) ? account.whyChosen(node) : ''}`;
}
