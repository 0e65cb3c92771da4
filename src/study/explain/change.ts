/*
 * Why the best move changed from one depth to the next. What happened is read from the two moves'
 * scores. Why it did not happen sooner is established by searching again without pruning.
 */
import { isMate, pliesToMate } from '../../engine/game/score';
import type { Technique } from '../../engine/search/alphabeta/techniques';
import type { Thinking } from '../fortress/thinker';
import type { DepthReport, MoveReport } from '../jobs/reports';
import { sideScore } from '../notation/score';

/** The techniques that leave moves out, or search them less deeply. */
export const PRUNING: Technique[] = ['null-move', 'late-pruning', 'futility', 'reductions'];

export interface Change {
  depth: number;
  /** The old best move and the new, each at the depth before and at this one. */
  from: [MoveReport, MoveReport];
  to: [MoveReport, MoveReport];
  kind: 'refuted' | 'found' | 'close';
}

/** Why the new move was not chosen sooner. */
export type Delay =
  | { cause: 'none' | 'other-engine' }
  /** `seenAt` is the first depth to choose it with `hiddenBy` off, and `settledAt` the one that made the discovery. */
  | { cause: 'pruning'; hiddenBy: Technique[]; seenAt: number; settledAt: number }
  /** `unpruned` is the best move at each depth that a search without pruning reached. */
  | { cause: 'horizon' | 'unknown'; unpruned: string[] };

export interface Research {
  side: number;
  /** The job again, with nothing remembered. It ends early at `nodes`, or once it has found `enough`. */
  search(request: {
    depth: number;
    off?: Technique[];
    only?: string;
    nodes?: number;
    enough?: (depths: DepthReport[]) => boolean;
  }): Thinking<DepthReport[]>;
}

/** In centipawns: moves this near each other are close, and a score that moves less has hardly moved. */
const [CLOSE, MOVED] = [35, 25];
/** For each search that is run again. About two seconds. */
const RESEARCH_NODES = 1_000_000;

/** For the side to move. A mate outweighs any material, and a move less to it is worth a pawn. */
function worth({ score }: MoveReport, side: number): number {
  const value = sideScore(score, side);
  return isMate(value) ? Math.sign(value) * (20_000 - 50 * pliesToMate(value)) : value;
}

/** Another engine scores only its candidates. Any other move is no better than the last of those. */
function reportOn(move: string, { moves }: DepthReport, side: number): MoveReport {
  const { score } = moves[moves.length - 1];
  const bound = side === 0 ? 'upper' : 'lower';
  return moves.find((own) => own.move === move) ?? { move, score, bound, line: [move] };
}

/** A move that was only bounded is searched alone. Should it then beat the bound, the bound is what was seen. */
function* scored(move: string, at: DepthReport, side: number, research?: Research) {
  const seen = reportOn(move, at, side);
  if (seen.bound === 'exact' || !research) return seen;
  const depths = yield* research.search({ depth: at.depth, only: move, nodes: RESEARCH_NODES });
  const alone = depths.at(at.depth - 1)?.moves[0];
  return alone && worth(alone, side) <= worth(seen, side) ? alone : seen;
}

export function* findChange(
  [before, after]: DepthReport[],
  side: number,
  research?: Research,
): Thinking<Change> {
  const [[old], [best]] = [before.moves, after.moves];
  const from: Change['from'] = [old, yield* scored(old.move, after, side, research)];
  const to: Change['to'] = [yield* scored(best.move, before, side, research), best];
  const [oldThen, oldNow, newThen, newNow] = [...from, ...to].map((own) => worth(own, side));
  const [fall, rise] = [oldThen - oldNow, newNow - newThen];
  const isClose =
    Math.max(oldThen - newThen, newNow - oldNow) <= CLOSE || Math.max(fall, rise) < MOVED;
  const kind = isClose ? 'close' : fall > rise ? 'refuted' : 'found';
  return { depth: after.depth, from, to, kind };
}

const bestOf = ({ moves }: DepthReport): string => moves[0].move;

/** `chosen` is the real search's best move at each depth, and `suspects` the pruning that it had on. */
export function* findDelay(
  { depth, from, to, kind }: Change,
  chosen: string[],
  suspects: Technique[],
  research: Research,
): Thinking<Delay> {
  const { side } = research;
  const { move } = to[1];
  if (suspects.length === 0) return { cause: 'horizon', unpruned: [] };
  // A choice that the real search made too, and then gave up, shows nothing.
  const earliest = chosen.lastIndexOf(move, depth - 2) + 2;

  /** Whether it chooses the move, and the score that moved has come half of its way, or a pawn. */
  const sees = (report: DepthReport): boolean => {
    const [then, now] = kind === 'found' ? to : from;
    const [whole, own] = [now, reportOn(now.move, report, side)].map(
      (later) => (kind === 'found' ? 1 : -1) * (worth(later, side) - worth(then, side)),
    );
    return bestOf(report) === move && own >= Math.min(100, whole / 2);
  };
  const enough = (depths: DepthReport[]): boolean =>
    depths.length > earliest && depths.slice(-2).every(sees);
  /** The depth from which a search chooses the move: for its reason, or else right up to the change. */
  const settles = (depths: DepthReport[]): number | undefined => {
    const sooner = depths.slice(0, depth - 1);
    const since = sooner.findLastIndex((own) => bestOf(own) !== move) + 2;
    const kept = sooner.slice(Math.max(since, earliest) - 1);
    return (kept.find(sees) ?? (sooner.length === depth - 1 ? kept.at(0) : undefined))?.depth;
  };
  const without = (off: Technique[], last = depth - 1) =>
    research.search({ depth: last, off, nodes: RESEARCH_NODES, enough });

  return yield* blamePruning({ depth, move, suspects, without, settles });
}

/** A discovery that the real search made at `depth`, and the means to look for it again. */
interface Discovery<Pause, Reply> {
  depth: number;
  /** The best move once it is made. */
  move: string;
  suspects: Technique[];
  /** The search again with these techniques off, to `last` or else the depth before the discovery. */
  without: (off: Technique[], last?: number) => Generator<Pause, DepthReport[], Reply>;
  /** The depth at which such a search makes it, if that is sooner. */
  settles: (depths: DepthReport[]) => number | undefined;
}

/** Whether pruning hid the discovery, and if so which techniques. */
export function* blamePruning<Pause, Reply>({
  depth,
  move,
  suspects,
  without,
  settles,
}: Discovery<Pause, Reply>): Generator<Pause, Delay, Reply> {
  const unpruned = yield* without(suspects, depth);
  let found = { off: suspects, depths: unpruned };
  let settledAt = settles(unpruned);
  if (settledAt) {
    // Each technique is let off if the discovery comes as soon with it on again.
    for (const suspect of suspects) {
      const off = found.off.filter((other) => other !== suspect);
      const depths: DepthReport[] =
        off.length > 0 ? yield* without(off, Math.min(depth - 1, unpruned.length)) : [];
      const own = settles(depths);
      if (own && own <= settledAt) [found, settledAt] = [{ off, depths }, own];
    }
  } else if (unpruned.length < depth - 1) {
    // With one technique off, the search gets deeper on the same budget.
    for (const suspect of suspects.toReversed()) {
      found = { off: [suspect], depths: yield* without([suspect]) };
      if ((settledAt = settles(found.depths))) break;
    }
  }
  if (!settledAt) {
    const cause = unpruned.length < depth - 1 ? 'unknown' : 'horizon';
    return { cause, unpruned: unpruned.map(bestOf) };
  }
  const seenAt = found.depths.map(bestOf).indexOf(move) + 1;
  return { cause: 'pruning', hiddenBy: found.off, seenAt, settledAt };
}
