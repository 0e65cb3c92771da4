// A best-first search at one of its steps, cut down to what a screen can show.
import { ALGORITHMS, type Picture } from '../../engine/search/algorithms';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import {
  type Account,
  amountText,
  type Fact,
  withBound,
  type Words,
} from '../../engine/search/best-first/account';
import { BestFirst } from '../../engine/search/best-first/best-first';
import {
  NONE,
  ROOT,
  type StoredTree,
  type Variable,
} from '../../engine/search/best-first/stored-tree';
import { gameOf } from '../games/all-games';
import { makeIntervalText, makeScoreText, type Score, whiteScore } from '../notation/score';
import { type Outline, outlineOf } from './outline';
import { JobRun } from './run';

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

function wordsFor({ job, position }: JobRun, tree: StoredTree): Words {
  const { side } = position;
  const { players, win } = gameOf(job);
  const movesTo = (node: number) => position.spell(position.writeLine(tree.movesTo(node))).moves;
  const value = (score: number): string =>
    Number.isFinite(score)
      ? makeScoreText(whiteScore(score, side))
      : `${win.noun} by ${players[score > 0 ? side : side ^ 1]}`;
  return {
    move: (node) => movesTo(node).at(-1) ?? '',
    line: (node) => movesTo(node).join(' '),
    value,
    bound: (score, sign) => withBound(value(score), side === 0 ? sign : -sign),
    amount: (size) => amountText(size) + (job.game ? '' : ' cp'),
    interval: (low, high) => makeIntervalText(low, high, side),
    side: (node) => players[side ^ (tree.plyOf(node) & 1)],
    win: win.noun,
  };
}

/** Nothing is searched here, so nothing is remembered. */
const NO_MEMORY = new SearchMemory(0);

/** Whether a database, and not the rules, ends the game after these moves. */
function isDatabaseHit({ position, resources }: JobRun, line: number[]): boolean {
  const [known, byRule] = [resources.tablebase, undefined].map((tablebase) => {
    const game = position.open({ tablebase, memory: NO_MEMORY });
    for (const move of line) game.play(move);
    return game.terminalScore(line.length);
  });
  return known !== byRule;
}

/** Null unless the search stores its tree, and has begun. */
export function viewOf(run: JobRun, request: ViewRequest): SearchView | null {
  const { search, position } = run;
  const definition = ALGORITHMS[run.job.algorithm];
  if (!(search instanceof BestFirst) || !definition.account) return null;
  const { tree } = search;
  const lineTo = (node: number): string[] => position.writeLine(tree.movesTo(node));
  const follow = (node: number, move: string, ply: number): number =>
    tree
      .childrenOf(node)
      .find((child) => lineTo(child)[ply] === move && tree.plyOf(node) === ply) ?? node;
  const { journal } = tree;
  const now = tree.step.get();
  const steps: [number, number] = journal
    ? [journal.firstStep, Math.max(0, journal.lastStep)]
    : [now, now];
  const step = Math.max(steps[0], Math.min(request.step ?? Infinity, steps[1]));
  tree.wind(step);

  const account = definition.account(search, wordsFor(run, tree));
  const chosen = request.line.reduce(follow, ROOT);
  const [best, { value }] = [search.bestChild(), search.standing()];
  const others = tree.childrenOf(ROOT).filter((child) => child !== best && !tree.isLeaf(child));
  const settled = tree.nextLeaf.get() === NONE && step === steps[1];
  const busiest = (settled ? [] : others)
    .sort((a, b) => tree.work.get(b) - tree.work.get(a))
    .slice(0, 2);
  const isHit = (node: number): boolean =>
    run.job.databases === 1 &&
    tree.isLeaf(node) &&
    !['open', 'dropped'].includes(account.stateOf(node)) &&
    isDatabaseHit(run, tree.movesTo(node));
  const mainChild = search.mainChild(chosen);

  return {
    step,
    steps,
    nodes: tree.work.get(ROOT),
    stored: tree.count,
    status:
      settled && search.restsOnCutLine()
        ? 'Some lines were cut short at the limit on length, so this is no result.'
        : account.status(),
    picture: account.picture(),
    score: value === null ? null : whiteScore(value, position.side),
    line: lineTo(search.mainLeaf()),
    candidates: (best === NONE ? [] : [best, ...busiest]).map((node) => lineTo(node)[0]),
    outline: outlineOf(tree, account, chosen, account.marked(request.focus), isHit),
    node: {
      ply: tree.plyOf(chosen),
      facts: [
        ...account.facts(chosen),
        ...(isHit(chosen) ? [{ name: 'Database hit', text: 'Its result is exact' }] : []),
      ],
      work: tree.work.get(chosen),
      mainMove: mainChild === NONE ? null : lineTo(mainChild)[tree.plyOf(chosen)],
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
  const isAbove = (leaf: Variable): boolean => tree.pathTo(leaf.get()).includes(node);
  const step = isAbove(tree.lastLeaf) ? tree.step.get() : tree.expandedAt.get(node);
  if (step === 0) {
    if (isAbove(tree.nextLeaf)) return `To be expanded next. ${account.whyChosen(node)}`;
    if (account.stateOf(node) === 'dropped') return 'Dropped: it is never searched.';
    return account.stateOf(node) === 'open'
      ? 'Not expanded in the stored tree.'
      : 'Settled: it needs no more search.';
  }
  if (step <= firstStep) return `Expanded at step ${step}, which is too long ago to be shown.`;
  tree.wind(step - 1);
  return `Chosen at step ${step}. ${isAbove(tree.nextLeaf) ? account.whyChosen(node) : ''}`;
}
