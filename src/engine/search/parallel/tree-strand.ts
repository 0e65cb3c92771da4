// The textbook's alpha-beta on a given tree, as a strand. Values and windows are Max's.
import { INFINITE } from '../../game/score';
import { type GameNode, type GameTree, isLeaf, staticValue } from '../../textbook/game-tree';
import { Machine } from './machine';
import { type Sharing, Splitting } from './splitting';
import type { Finding, Strand } from './strand';
import type { Timeline } from './timeline';

export interface Call {
  node: GameNode;
  alpha: number;
  beta: number;
}

export interface OpenCall extends Call {
  /** How many of its moves have been begun. */
  begun: number;
  best: number;
  bestChild: GameNode | null;
}

export interface TreeListener {
  /** `value` is given for a leaf. */
  enter(call: Call, value?: number): void;
  /** One of its moves has come back. */
  hear(call: OpenCall): void;
  leave(call: OpenCall): void;
}

interface Search {
  tree: GameTree;
  /** The ply at which nodes count by their estimates. */
  horizon: number;
  listener?: TreeListener;
  timeline?: Timeline;
}

const opened = (call: Call): OpenCall => ({
  ...call,
  begun: 0,
  best: -call.node.sign * INFINITE,
  bestChild: null,
});

const isOver = ({ alpha, beta, begun, node }: OpenCall): boolean =>
  alpha >= beta || begun === node.children.length;

const nextCall = (call: OpenCall): Call => ({
  node: call.node.children[call.begun++],
  alpha: call.alpha,
  beta: call.beta,
});

const movesTo = (node: GameNode): number[] =>
  node.parent ? [...movesTo(node.parent), node.parent.children.indexOf(node) + 1] : [];

class TreeStrand implements Strand {
  open: OpenCall[] = [];
  /** The move in hand, the next node to make, and the move's value once it is known. */
  private dealt: Call;
  private planned: Call;
  private value = 0;

  constructor(private readonly search: Search) {
    this.planned = this.dealt = { node: search.tree.root, alpha: -INFINITE, beta: INFINITE };
  }

  step(): boolean {
    const { tree, horizon, listener, timeline } = this.search;
    const { node } = this.planned;
    const path = movesTo(node);
    timeline?.node({ path: () => path }, path.at(-1) ?? 0, node.ply, node.id << 2, 0, 0);
    const value = isLeaf(node) || node.ply === horizon ? staticValue(tree, node) : undefined;
    listener?.enter(this.planned, value);
    if (value !== undefined) return this.backUp(node, value);
    this.planned = nextCall(this.open[this.open.push(opened(this.planned)) - 1]);
    return false;
  }

  splitPly(): number {
    return this.open.find((call) => call.begun > 1 && !isOver(call))?.node.ply ?? -1;
  }

  splitAt(ply: number, point: this): void {
    point.dealt = this.dealt;
    point.open = this.open.splice(0, ply + 1 - this.dealt.node.ply);
    const { alpha, beta } = point.deepest;
    this.dealt = { node: (this.open.at(0) ?? this.planned).node, alpha, beta };
  }

  rewind(): void {
    this.open = [];
    this.planned = this.dealt;
  }

  get depth(): number {
    return this.search.horizon - this.deepest.node.ply;
  }

  path(): number[] {
    return movesTo(this.deepest.node);
  }

  deal(helper: this): boolean {
    if (isOver(this.deepest)) return false;
    helper.dealt = nextCall(this.deepest);
    helper.rewind();
    return true;
  }

  collect({ dealt, value }: this): Finding {
    const call = this.deepest;
    const width = call.beta - call.alpha;
    this.hear(call, dealt.node, value);
    return call.alpha >= call.beta ? 'cut' : call.beta - call.alpha < width ? 'better' : 'nothing';
  }

  close(): boolean {
    const call = this.deepest;
    this.open.pop();
    this.search.listener?.leave(call);
    return this.backUp(call.node, call.best);
  }

  private get deepest(): OpenCall {
    return this.open[this.open.length - 1];
  }

  private backUp(child: GameNode, value: number): boolean {
    this.value = value;
    if (this.open.length === 0) return true;
    const call = this.deepest;
    this.hear(call, child, value);
    if (isOver(call)) return this.close();
    this.planned = nextCall(call);
    return false;
  }

  private hear(call: OpenCall, child: GameNode, value: number): void {
    const { sign } = call.node;
    if (sign * (value - call.best) > 0) [call.best, call.bestChild] = [value, child];
    if (sign > 0) call.alpha = Math.max(call.alpha, value);
    else call.beta = Math.min(call.beta, value);
    this.search.listener?.hear(call);
  }
}

/** A machine that is about to search the tree, and halts at the end. The root counts as a node. */
export function treeMachine(search: Search, sharing: Sharing, processors: number, message = 0) {
  const machine = new Machine(Array<number>(processors).fill(1), message, search.timeline);
  const take = (): TreeStrand => new TreeStrand(search);
  new Splitting(machine, { take, release: () => undefined }, sharing, 1).start(take(), () => {
    machine.isHalted = true;
    return false;
  });
  return machine;
}
