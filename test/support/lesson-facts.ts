// What a lesson's claims may ask about each search of a scene. Values are in pawns, or as typed.
import { isLeaf, valueText } from '../../src/engine/textbook/game-tree';
import { leafBounds } from '../../src/engine/textbook/ordering';
import { lookAt } from '../../src/engine/textbook/story';
import { findingsOn, rangesText } from '../../src/study/learn/stepper/unknown-leaf';
import { stepsOf, boardOf } from '../../src/study/notation/line';
import { Recorder } from '../../src/engine/trace/recorder';
import { SearchTree } from '../../src/engine/trace/search-tree';
import { JobRun } from '../../src/study/jobs/run';
import figure from '../../src/study/experiments/which-search/measured.json';
import { contradictionsIn } from '../../src/study/verdict/contradictions';
import { termOf } from './claims';
import { finish, tablesFor } from './searches';
import { heatOf, routeOfBoard } from '../../src/study/endgames/table-view';
import { tablePlace } from '../../src/study/learn/lessons/lesson';
import { parseSquareName } from '../../src/study/notation/names';
import { lookUp } from '../../src/study/endgames/look-up';

const names = (nodes) => nodes.map(({ name }) => name).join(' ');

function treeFacts(trace) {
  const { tree, steps, search, history } = trace;
  const { root } = tree;
  /** By the moves that lead to it, or by a name that only one node has. */
  const nodeAt = (path) => {
    if (!path) return root;
    const reached = path
      .split(' ')
      .reduce((node, name) => node?.children.find((child) => child.name === name), root);
    const named = tree.nodes.filter(({ name }) => name === path);
    if (!reached && named.length !== 1) throw new Error(`${path} is not one node`);
    return reached ?? named[0];
  };
  const lastLook = (node) => lookAt(trace, node, steps.length - 1);
  const pairAt = (path) => lastLook(nodeAt(path)).text.slice(1, -1).split(', ');
  const returns = (node) => steps.filter((step) => step.node === node && step.value !== undefined);
  const valuesOf = (node) => returns(node).map(({ value }) => termOf(valueText(tree, value)));
  const expanded = steps.filter(({ kind }) => kind === 'expand').map(({ node }) => node);
  const cells = () => steps.at(-1).lanes.cells.flat();
  const workAt = (depth) => (depth ? returns(root)[depth - 1] : steps.at(-1)).work;
  return {
    height: () => tree.height,
    width: () => root.children.length,
    moves: () => names(root.children),
    given: (path) => valueText(tree, nodeAt(path).value),
    all: () => leafBounds(tree, search.depth).all,
    minimum: () => leafBounds(tree, search.depth).minimum,
    depth: () => search.depth,
    slots: () => search.slots,
    threshold: () => search.threshold,
    guess: () => search.guess,
    cost: () => search.cost,
    window: () => search.width,
    passes: () => steps.filter(({ kind }) => kind === 'depth').length,
    read: () => names(steps.filter(({ kind }) => kind === 'leaf').map(({ node }) => node)),
    processors: () => search.processors,
    time: () => steps.at(-1).lanes.time,
    alone: () => cells().filter((cell) => cell?.isUseful).length,
    wasted: () => cells().filter((cell) => cell && !cell.isUseful).length,
    idle: () => cells().filter((cell) => !cell).length,
    most: () => search.most,
    size: () => tree.nodes.length,

    /** The values of x for which a node is cut. */
    when: (path) =>
      rangesText(
        findingsOn(trace).find(({ kind, nodes }) => kind === 'cut' && nodes.includes(nodeAt(path)))
          .ranges,
      ).replace('for ', ''),
    alpha: (path) => valueText(tree, steps.find(({ node }) => node === nodeAt(path)).window[0]),
    visits: (path) => /\/(\d+)/.exec(Object.values(lastLook(nodeAt(path))).join())[1],
    best: () => trace.best.name,
    value: (path) => lastLook(nodeAt(path)).text,
    /** All that a node returned, in order. */
    returns: (path) => valuesOf(nodeAt(path)).join(' '),
    /** The move that the last pass tried first. */
    first: () => steps[steps.findLastIndex(({ kind }) => kind === 'depth') + 1].node.name,
    /** Read in all, or by the end of a depth. */
    leaves: workAt,
    pruned: () =>
      names(tree.nodes.filter((node) => isLeaf(node) && lastLook(node).state === 'pruned')),
    hits: () => steps.filter(({ lines }) => lines.includes('probe')).length,

    expansions: () => expanded.length,
    expanded: () => names(expanded),
    /** The children of the last expansion. */
    found: () => names(expanded.at(-1).children),
    low: (path) => pairAt(path)[0],
    high: (path) => pairAt(path)[1],
    proof: (path) => pairAt(path)[0],
    /** Each different value that the root has shown. */
    shown: () => [...new Set(history[root.id].map(({ look }) => look.text))].join(' ').trim(),
    /** The fewest conspirators that could change the root. */
    security: () => Math.min(...lastLook(root).vector.map(Number).filter(Boolean)),
  };
}

const runs = new Map();

function contradictionsOf(job) {
  const trees = [];
  for (const { depth, update } of new JobRun(job, {}, new Recorder(1e5)).advance().trees)
    (trees[depth] ??= new SearchTree()).trunk.apply(update);
  return trees.flatMap((tree) => contradictionsIn(tree)).length;
}

/** Of the lesson's own figure, at its largest budget: `Quiet alphabeta` is a mean loss. */
function figureFacts() {
  const cell = (words) => {
    const [kind, search] = words.split(' ');
    const { cells } = figure.rows.find((row) => row.search === search);
    return cells[figure.kinds.findIndex((own) => own.kind === kind)].at(-1);
  };
  return {
    loss: (words) => cell(words)[0],
    low: (words) => cell(words)[1],
    high: (words) => cell(words)[2],
    /** The least mean loss of any search. */
    least: (kind) => Math.min(...figure.rows.map(({ search }) => cell(`${kind} ${search}`)[0])),
    /** The lowest upper end of any search's interval. */
    surest: (kind) => Math.min(...figure.rows.map(({ search }) => cell(`${kind} ${search}`)[2])),
    positions: () => figure.kinds[0].positions,
  };
}

function engineFacts(job) {
  // Lessons come back to the same searches.
  const key = JSON.stringify(job);
  if (!runs.has(key)) runs.set(key, finish(job));
  const { depths, result } = runs.get(key);
  const at = (depth) => {
    if (!depth) return { ...result, move: result.bestMove };
    const { moves, nodes } = depths.find((report) => report.depth === Number(depth));
    return { ...moves[0], nodes };
  };
  return {
    best: (depth) => stepsOf(job.fen, [at(depth).move])[0].san,
    score: (depth) => at(depth).score.cp / 100,
    nodes: (depth) => at(depth).nodes,
    hits: () => result.databaseHits ?? 0,
    mate: () => result.score?.mate ?? 0,
    depth: () => result.depth,
    length: () => result.line.length,
    outcome: () => result.outcome,
    contradictions: () => contradictionsOf(job),
  };
}

function tableFacts(scene) {
  const { endgame, steps } = scene;
  const { ending } = routeOfBoard(boardOf({ fen: endgame, moves: [] }));
  const tablebase = tablesFor(ending);
  const sides = tablebase.tableOf(ending).summarise();
  const boardAt = (step) => boardOf({ fen: tablePlace(scene, step).fen, moves: [] });
  const at = (step) => lookUp(tablebase, boardAt(step));
  const movesThat = (wanted) => (step) =>
    at(step)
      .moves.filter(({ result }) => result === wanted)
      .map(({ san }) => san)
      .join(' ');
  const total = (count) => count(sides[0]) + count(sides[1]);
  return {
    count: (plies) => total(({ histogram }) => histogram[plies] ?? 0),
    draws: () => total(({ draws }) => draws),
    longest: () => Math.ceil((sides[0].histogram.length - 1) / 2),
    /** How far the picture has spread at a step. */
    ply: (step) => steps[step].ply,
    result: (step) => at(step).result,
    mate: (step) => Math.ceil(at(step).plies / 2),
    winning: movesThat('win'),
    holding: movesThat('draw'),
    losing: movesThat('loss'),
    holds: (step) => movesThat('draw')(step).split(' ').length,
    /** The squares of the heat map on which White wins. */
    won: (step) =>
      heatOf(
        tablebase.tableOf(ending),
        boardAt(step),
        parseSquareName(tablePlace(scene, step).man),
        Infinity,
      ).filter((cell) => cell?.winner === 0).length,
  };
}

export const factsOf = (staged) =>
  'figure' in staged
    ? [figureFacts()]
    : 'table' in staged
      ? [tableFacts(staged.scene)]
      : 'jobs' in staged
        ? staged.jobs.map(engineFacts)
        : staged.stage.traces.map(treeFacts);
