// The chess search, with all its techniques, as a strand. One that is never split is the serial search.
import type { Board } from '../../chess/board';
import type { Effort } from '../../game/effort';
import { NULL_MOVE } from '../../chess/move';
import { negate } from '../../game/score';
import { Note, reasonOf } from '../../trace/events';
import type { Frame } from '../alphabeta/frame';
import { ALL_LISTED } from '../alphabeta/move-order';
import { type ChessResources, NodeSearch, PENDING } from '../alphabeta/node-search';
import type { Attempt, Root } from '../alphabeta/root';
import type { Switches } from '../alphabeta/techniques';
import type { Finding, Strand } from './strand';
import type { Timeline } from './timeline';

/** What the nodes below read of an ancestor. */
function copyContext(to: Frame, from: Frame): void {
  to.depth = from.depth;
  to.inCheck = from.inCheck;
  to.moveCount = from.moveCount;
  to.captured = from.captured;
  to.arrival = from.arrival;
  to.extended = from.extended;
  to.staticScore = from.staticScore;
  to.inDanger = from.inDanger;
  to.attacks = from.attacks;
  to.refutation = from.refutation;
}

export class ChessStrand extends NodeSearch implements Strand {
  /** Set while it owns the root, or searches one of the root's moves. */
  private root: Root | undefined;
  private attempt: Attempt | undefined;
  private ownsRoot = false;
  /** The plan that its move began with. */
  private readonly dealt = { alpha: 0, beta: 0, depth: 0, notes: 0 };
  private score = 0;
  private isCut = false;

  constructor(
    board: Board,
    use: Switches,
    effort: Effort,
    readonly resources: ChessResources,
    private readonly timeline?: Timeline,
  ) {
    super(board, use, effort, resources);
    if (!timeline) return;
    const enter = (move: number, _alpha: number, _beta: number, _depth: number, notes: number) =>
      timeline.node(this, move, this.ply, board.keys[0], this.frames[0].depth, notes);
    this.tracer = { enter, leave: () => undefined };
  }

  /** Starts on the depth that `root` has begun, and drops whatever it was doing. */
  searchRoot(root: Root): void {
    this.goTo(this, 0);
    [this.root, this.ownsRoot, this.top] = [root, true, 0];
    this.frames[0].moveCount = root.moves.length;
    this.beginIteration(root.depth);
    this.takeAttempt(root.next());
  }

  step(): boolean {
    if (this.attempt) this.attempt.nodes++;
    return this.hasFinished(this.run(this.effort.nodes + 1));
  }

  splitPly(leastDepth: number): number {
    if (this.ownsRoot && this.frames[0].depth >= leastDepth && this.root?.hasYoungBrothers)
      return 0;
    for (let ply = this.top + 1; ply <= this.ply; ply++) {
      const { depth, tried, picked, moveCount, stage } = this.frames[ply];
      if (depth < leastDepth || tried < 2 || this.frames[ply + 1].move === NULL_MOVE) continue;
      if (picked < moveCount || stage !== ALL_LISTED) return ply;
    }
    return -1;
  }

  splitAt(ply: number, point: this): void {
    point.follow(this, ply);
    point.top = this.top;
    point.ownsRoot = this.ownsRoot;
    point.isCut = false;
    Object.assign(point.dealt, this.dealt);
    for (let at = Math.max(0, this.top - 1); at <= ply; at++) {
      // The frames themselves change hands, with their lists of moves.
      const [own, spare] = [this.frames[at], point.frames[at]];
      [point.frames[at], this.frames[at]] = [own, spare];
      spare.move = own.move;
      copyContext(spare, own);
    }
    this.top = ply;
    this.ownsRoot = false;
    this.noteDealt();
  }

  rewind(): void {
    const { alpha, beta, depth, notes } = this.dealt;
    this.goTo(this, this.top);
    this.frames[this.top + 1].plan(alpha, beta, depth, notes);
  }

  get depth(): number {
    return this.frames[this.ply].depth;
  }

  path(): number[] {
    return this.frames.slice(1, this.ply + 1).map(({ move }) => move);
  }

  deal(helper: this): boolean {
    const { ply } = this;
    const attempt = ply === 0 ? this.root?.next() : this.attempt;
    if (ply === 0 ? !attempt : !this.plansMove(this.frames[ply])) return false;
    helper.follow(this, ply);
    helper.top = ply;
    helper.ownsRoot = false;
    for (let at = Math.max(0, ply - 1); at <= ply; at++)
      copyContext(helper.frames[at], this.frames[at]);
    if (ply === 0) helper.takeAttempt(attempt);
    else helper.takePlan(this.frames[ply + 1]);
    return true;
  }

  collect(helper: this): Finding {
    const { ply } = this;
    const { score } = helper;
    const [node, reply] = [this.frames[ply], helper.frames[ply + 1]];
    if (ply === 0) return helper.answersRoot() ? 'nothing' : 'again';

    // A scout that beat an α which has since risen has shown nothing.
    const isStale = score <= node.alpha && score >= negate(helper.dealt.alpha);
    if (isStale) this.planInFull(node, reply, reasonOf(reply.notes) | Note.Research);
    if (isStale || this.plansAgain(node, reply, score)) {
      helper.takePlan(reply);
      return 'again';
    }
    const { alpha } = node;
    this.isCut = this.cutsOff(node, reply, score);
    if (!this.isCut) return node.alpha > alpha ? 'better' : 'nothing';
    // The history rewards the move that was picked last.
    const [at, last] = [node.moves.indexOf(reply.move), node.picked - 1];
    for (const list of [node.moves, node.ranks]) [list[at], list[last]] = [list[last], list[at]];
    return 'cut';
  }

  close(): boolean {
    if (this.ply === 0) return true;
    const node = this.frames[this.ply];
    const score = this.isCut ? this.concludeCut(node) : this.concludeMoves(node);
    return this.hasFinished(this.backUp(node, score));
  }

  private hasFinished(score: number): boolean {
    if (score === PENDING) return false;
    this.score = score;
    if (!this.ownsRoot) return true;
    if (this.answersRoot()) this.takeAttempt(this.root?.next());
    return !this.attempt;
  }

  /** False if the root wants the move searched again, which is then planned. */
  private answersRoot(): boolean {
    const { root, attempt } = this;
    if (!root || !attempt) return true;
    const again = root.accept(attempt, this.score, this.frames[1]);
    if (again) this.takeAttempt(attempt);
    this.timeline?.lead(root);
    return !again;
  }

  private takeAttempt(attempt: Attempt | undefined): void {
    this.attempt = attempt;
    if (!attempt) return;
    this.planAttempt(attempt);
    this.noteDealt();
  }

  private takePlan({ move, inCheck, expectsCut, alpha, beta, depth, notes }: Frame): void {
    const child = this.frames[this.top + 1];
    child.move = move;
    child.inCheck = inCheck;
    child.expectsCut = expectsCut;
    child.plan(alpha, beta, depth, notes);
    this.noteDealt();
  }

  private noteDealt(): void {
    const { dealt } = this;
    const child = this.frames[this.top + 1];
    // A node that is open may have raised its α.
    dealt.alpha = this.ply > this.top ? child.firstAlpha : child.alpha;
    dealt.beta = child.beta;
    dealt.depth = child.depth;
    dealt.notes = child.notes;
  }

  /** Goes to the other's node at `ply`, and takes over what a search below it needs. */
  private follow(other: this, ply: number): void {
    this.goTo(other, ply);
    this.root = other.root;
    this.attempt = other.attempt;
    this.refutation = other.refutation;
    this.extensionLimit = other.extensionLimit;
    this.frames[0].depth = other.frames[0].depth;
    for (let at = 0; at < 2 * ply + 4; at++) this.order.killers[at] = other.order.killers[at];
  }

  private goTo(other: this, ply: number): void {
    const { board, frames } = this;
    let common = 0;
    const most = Math.min(ply, this.ply);
    while (common < most && frames[common + 1].move === other.frames[common + 1].move) common++;
    for (; this.ply > common; this.ply--) board.undo();
    while (this.ply < ply) board.play((frames[++this.ply].move = other.frames[this.ply].move));
  }
}
