/*
 * The readings of a damaged score, by a beam search along its text. A state is a position and a
 * place in the text. Every legal move is tried against what is written there, at the cost of the
 * misreading that it would need. A wrong guess dies later, when the moves that follow it stop
 * fitting. Readings that reach one position join again, so they form a lattice and not a tree.
 */
import type { Board } from '../../engine/chess/board';
import { legalMoves } from '../../engine/chess/movegen';
import { NO_MOVE } from '../../engine/game/game';
import { makeUci } from '../notation/moves';
import { COSTS } from './misreading';
import type { Spellings } from './spellings';

export interface Step {
  from: State;
  to: State;
  /** `NO_MOVE` passes over a word. */
  move: number;
  /** Where its word starts, after any number. At the state that it leads to, if the move is missing. */
  start: number;
  cost: number;
}

export interface State {
  at: number;
  ply: number;
  /** The plies that the writer has numbered, which a missing or doubled move may put out of step. */
  count: number;
  /** The least cost of getting here. */
  cost: number;
  /** Its place among the states that were followed up. */
  order: number;
  /** Those that lead to it. */
  steps: Step[];
  /** A way to its position: the state one move before, and that move. */
  parent: State | null;
  move: number;
}

/** How much dearer than the best a state may be, and how many may stand at one place. */
export interface Beam {
  margin: number;
  width: number;
}

/** Moves that may be missing in a row. */
const MOST_GAPS = 2;
/** A stretch of so many characters that costs so much is not this game's moves. */
const HOPELESS = { characters: 60, cost: 75 };

/** One board, which goes from state to state by the moves that they do not share. */
export class Walker {
  private readonly path: State[] = [];

  constructor(readonly board: Board) {}

  goTo(state: State): void {
    const { board, path } = this;
    const ahead: State[] = [];
    let shared = state;
    for (; shared.parent && path[shared.ply - 1] !== shared; shared = shared.parent)
      ahead.push(shared);
    for (; path.length > shared.ply; path.pop()) board.undo();
    for (const own of ahead.reverse()) {
      board.play(own.move);
      path.push(own);
    }
  }
}

export class Lattice {
  /** Those that were followed up, each after all that lead to it. */
  readonly states: State[] = [];
  /** The best state at the place from which nothing fits, if there is one. */
  lostAt: State | null = null;
  /** By place in the text, and within it by the moves that have just been missing. */
  private readonly waiting: (Map<number, State> | undefined)[] = [];
  /** By place: the least cost of a state that has got at least so far. */
  private readonly floor: Float64Array;

  /** `chosen` are moves that the user has settled, by ply from 0. */
  constructor(
    private readonly walker: Walker,
    private readonly spellings: Spellings,
    private readonly beam: Beam,
    private readonly chosen: ReadonlyMap<number, string>,
    first: State,
  ) {
    this.floor = new Float64Array(spellings.text.length + 1).fill(Infinity);
    this.floor[0] = 0;
    this.waiting[0] = new Map([[0, first]]);
    for (let slot = 0; slot < this.waiting.length && !this.lostAt; slot++) this.followAll(slot);
  }

  private followAll(slot: number): void {
    const { floor, beam } = this;
    const [at, gaps] = [Math.floor(slot / (MOST_GAPS + 1)), slot % (MOST_GAPS + 1)];
    const kept = [...(this.waiting[slot]?.values() ?? [])]
      .filter(({ cost }) => cost <= floor[at] + beam.margin)
      .sort((a, b) => a.cost - b.cost)
      .slice(0, beam.width);
    this.waiting[slot] = undefined;
    const earlier = Math.max(0, at - HOPELESS.characters);
    if (kept.length > 0 && floor[at] - floor[earlier] > HOPELESS.cost) {
      this.lostAt =
        this.states.find((own) => own.at >= earlier && own.cost === floor[own.at]) ?? kept[0];
      return;
    }
    for (const state of kept) {
      state.order = this.states.push(state) - 1;
      if (at < this.spellings.text.length) this.follow(state, gaps);
    }
  }

  private follow(from: State, gaps: number): void {
    const { spellings, walker } = this;
    const { at, count } = from;
    walker.goTo(from);
    const legal = legalMoves(walker.board);
    const settled = this.chosen.get(from.ply);
    const moves = settled ? legal.filter((move) => makeUci(move) === settled) : legal;
    for (const { end: start, cost: before } of spellings.number(at, count)) {
      if (start === spellings.text.length) continue;
      this.read(from, start, before, moves, legal);
      // The writer may have numbered a move that is missing or doubled, or not.
      this.slip(from, start, before, moves, count + 1, start > at ? 0 : gaps);
    }
    this.slip(from, at, 0, moves, count, gaps);
  }

  /** Takes the word at `start` for each move that it might be. `before` is the cost of its number. */
  private read(from: State, start: number, before: number, moves: number[], legal: number[]): void {
    const { spellings } = this;
    const { board } = this.walker;
    const wordEnd = spellings.wordEnd(start);
    // The first state to get here has no limit yet, so it sets one with the moves that look right.
    if (this.floor[wordEnd] === Infinity)
      moves = moves.toSorted(
        (a, b) => spellings.leastCost(start, board, a) - spellings.leastCost(start, board, b),
      );
    for (const move of moves) {
      const room = this.limitAt(wordEnd) - from.cost - before;
      if (room < 0) return;
      if (spellings.leastCost(start, board, move) > room) continue;
      for (const { end, cost } of spellings.move(start, board, move, legal))
        this.add(from, move, start, end, before + cost, from.count + 1);
    }
  }

  /** Passes over the word at `start`, or supplies a move before it. */
  private slip(
    from: State,
    start: number,
    before: number,
    moves: number[],
    count: number,
    gaps: number,
  ): void {
    const { spellings } = this;
    this.add(from, NO_MOVE, start, spellings.wordEnd(start), before + spellings.skip(start), count);
    const price = before + COSTS.missingMove;
    if (gaps === MOST_GAPS || from.cost + price > this.limitAt(start)) return;
    for (const move of moves) this.add(from, move, start, start, price, count, gaps + 1);
  }

  private limitAt(at: number): number {
    return this.floor[at] + this.beam.margin;
  }

  /** The word from `start` to `end` is read as `move`, at this `price`. */
  private add(
    from: State,
    move: number,
    start: number,
    end: number,
    price: number,
    count: number,
    gaps = 0,
  ): void {
    const cost = from.cost + price;
    if (cost > this.limitAt(end)) return;
    for (let place = end; place >= 0 && cost < this.floor[place]; place--) this.floor[place] = cost;
    const { board } = this.walker;
    const moves = move !== NO_MOVE;
    const ply = from.ply + Number(moves);
    if (moves) board.play(move);
    const low = board.keys[0] ^ Math.imul(ply, 0x9e3779b1) ^ Math.imul(count, 0x85ebca6b);
    const key = 2 ** 20 * low + (board.keys[1] >>> 12);
    if (moves) board.undo();
    const states = (this.waiting[(MOST_GAPS + 1) * end + gaps] ??= new Map<number, State>());
    let to = states.get(key);
    if (!to) {
      const [parent, last] = moves ? [from, move] : [from.parent, from.move];
      states.set(
        key,
        (to = { at: end, ply, count, cost, order: 0, steps: [], parent, move: last }),
      );
    }
    to.steps.push({ from, to, move, start, cost: price });
    to.cost = Math.min(to.cost, cost);
  }
}
