/*
 * Chooses among the readings that the text allows. Each move is also charged by how unlikely a
 * player was to make it, which tells readings apart that the rules alone cannot.
 */
import { legalMoves } from '../../engine/chess/movegen';
import { Effort } from '../../engine/game/effort';
import { NO_MOVE } from '../../engine/game/game';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { searchedChess } from '../games/chess';
import { evaluationNamed } from '../jobs/evaluations';
import type { State, Step, Walker } from './lattice';
import type { Spellings } from './spellings';

/** Readings that the text makes dearer than the best by more than this are not weighed, nor more states than these. */
const RIVALS = { margin: 7, states: 800 };
/** A move that looks worse by `temperature` centipawns is e times less likely, but a share of moves are surprises. */
const PLAYER = { temperature: 45, surprises: 0.04, weight: 0.8, fading: 0.8 };
/** A weight too small to be worth a search. */
const FAINTEST = 0.1;
/** In centipawns. Beyond it, a worse move is no less likely. */
const HORIZON = 250;

export interface Weighed {
  /** The likeliest reading. */
  path: Step[];
  result: string;
  /** By ply from 0 and by move: the chance that it was played. */
  chances: Map<number, number>[];
  /** By the place of a word: the chance that it is no move. */
  strays: Map<number, number>;
}

let memory: SearchMemory | undefined;

/** The cost of each move in a state, by a quiescence search after it. */
function playerOf(walker: Walker): (state: State) => Map<number, number> {
  const { board } = walker;
  const game = searchedChess(board, {
    evaluation: evaluationNamed('learned'),
    memory: (memory ??= new SearchMemory()),
  });
  const probes = game.probes(0, new Effort(), 'pruned');
  /** By state: the move that looked best. */
  const tempting = new Map<State | null | undefined, number>();
  return (state) => {
    walker.goTo(state);
    const moves = legalMoves(board);
    let best = -Infinity;
    const values = moves.map((move) => {
      board.play(move);
      const value = -probes.value(1, undefined, best === -Infinity ? undefined : HORIZON - best);
      board.undo();
      best = Math.max(best, value);
      return value;
    });
    // A move that looked best a move ago, and was not played, has a flaw that so short a search cannot see.
    const top = values.indexOf(best);
    tempting.set(state, moves[top]);
    if (moves.length > 1 && tempting.get(state.parent?.parent) === moves[top])
      best = values[top] = Math.max(...values.toSpliced(top, 1));
    const odds = values.map((value) =>
      Math.exp(Math.max(-HORIZON, value - best) / PLAYER.temperature),
    );
    const total = odds.reduce((sum, own) => sum + own, 0);
    const chance = (i: number) =>
      ((1 - PLAYER.surprises) * odds[i]) / total + PLAYER.surprises / moves.length;
    return new Map(moves.map((move, i) => [move, -Math.log(chance(i))]));
  };
}

/** The cost of either of two ways. */
const either = (a: number, b: number): number =>
  a === Infinity ? b : Math.min(a, b) - Math.log1p(Math.exp(-Math.abs(a - b)));

/** By state: the cost from there to the end, with ways joined by `join`. */
function costsToEnd(states: State[], steps: Step[], spellings: Spellings, join: typeof either) {
  const costs = Float64Array.from(states, (state) => spellings.ending(state.at)?.cost ?? Infinity);
  for (let i = steps.length - 1; i >= 0; i--) {
    const { from, to, cost } = steps[i];
    costs[from.order] = join(costs[from.order], cost + costs[to.order]);
  }
  return (state: State): number => costs[state.order];
}

/** The steps of the readings that come near to the best, in order. */
function rivalSteps(states: State[], spellings: Spellings): Step[] {
  const all = states.flatMap(({ steps }) => steps);
  const rest = costsToEnd(states, all, spellings, Math.min);
  const least = rest(states[0]);
  const totals = Float64Array.from(states, (state) => state.cost + rest(state)).sort();
  const most = Math.max(
    least,
    Math.min(least + RIVALS.margin, (totals.at(RIVALS.states) ?? Infinity) - 0.01),
  );
  return least === Infinity
    ? []
    : all.filter(({ from, cost, to }) => from.cost + cost + rest(to) <= most + 0.001);
}

/** The cheapest reading. */
function bestPath(steps: Step[], rest: (state: State) => number): Step[] {
  const path: Step[] = [];
  for (const step of steps) {
    const { from, to, cost } = step;
    if (from === (path.at(-1)?.to ?? steps[0].from) && cost + rest(to) === rest(from))
      path.push(step);
  }
  return path;
}

/**
 * Charges each step by how much less likely its move is than that of the `plainest` reading. What
 * the short search gets wrong it gets wrong again and again, so its word fades with each ply after
 * the two readings last had different moves.
 */
function withPlayer(steps: Step[], plainest: Step[], walker: Walker): Step[] {
  const [player, known] = [playerOf(walker), new Map<State, Map<number, number>>()];
  const costOf = (step?: Step): number => {
    if (!step || step.move === NO_MOVE) return 0;
    if (!known.has(step.from)) known.set(step.from, player(step.from));
    return known.get(step.from)?.get(step.move) ?? 0;
  };
  const placeOf = ({ start, to }: Step): string => `${start} ${to.at}`;
  const plain = new Map(plainest.map((step) => [placeOf(step), step]));
  const weights = new Map<State, number>();
  return steps.map((step) => {
    const other = plain.get(placeOf(step));
    const weight =
      other?.move === step.move ? PLAYER.fading * (weights.get(step.from) ?? 0) : PLAYER.weight;
    weights.set(step.to, Math.max(weight, weights.get(step.to) ?? 0));
    if (other?.from === step.from && other.move === step.move) return step;
    return weight < FAINTEST
      ? step
      : { ...step, cost: step.cost + weight * (costOf(step) - costOf(other)) };
  });
}

/** Null if no reading gets to the end. */
export function weigh(all: State[], spellings: Spellings, walker: Walker): Weighed | null {
  const rivals = rivalSteps(all, spellings);
  const plainest = bestPath(rivals, costsToEnd(all, rivals, spellings, Math.min));
  const steps = withPlayer(rivals, plainest, walker);
  const [first] = all;
  const [best, rest] = [Math.min, either].map((join) => costsToEnd(all, steps, spellings, join));
  if (best(first) === Infinity) return null;

  const weighed: Weighed = {
    path: bestPath(steps, best),
    result: '',
    chances: [],
    strays: new Map(),
  };
  const before = new Map([[first, 0]]);
  for (const step of steps) {
    const { from, to, move, cost, start } = step;
    const through = (before.get(from) ?? Infinity) + cost;
    before.set(to, either(before.get(to) ?? Infinity, through));
    const [tally, key] =
      move === NO_MOVE
        ? [weighed.strays, start]
        : [(weighed.chances[from.ply] ??= new Map<number, number>()), move];
    tally.set(key, (tally.get(key) ?? 0) + Math.exp(rest(first) - through - rest(to)));
  }
  return { ...weighed, result: spellings.ending(weighed.path.at(-1)?.to.at ?? 0)?.result ?? '' };
}
