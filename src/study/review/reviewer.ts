/*
 * The searches behind a review. Each move is pinned in a search of the position before it, so that
 * it and the best move are scored at equal depth. Each search starts with nothing remembered: no
 * depth then profits by a later move's discovery, and the order of the work changes no result.
 */
import { FEW_MEN } from '../../engine/databases/endgames/material';
import { menOn } from '../../engine/databases/endgames/tablebase';
import type { Technique } from '../../engine/search/alphabeta/techniques';
import { type Distance, type LookUp, movesToMate, whyNotInTables } from '../endgames/look-up';
import { blamePruning, type Delay, PRUNING } from '../explain/change';
import { evaluationOf } from '../jobs/engines';
import { type Job, plainSettings } from '../jobs/job';
import { type DepthReport, FIRST_REPORTED } from '../jobs/reports';
import { makeFen } from '../notation/fen';
import { boardOf, gameOverReason, type GamePosition, type Step, stepsOf } from '../notation/line';
import { SCALES, type Score } from '../notation/score';
import type { Searcher } from '../runs/searcher';
import {
  type JudgedMove,
  judgeMoves,
  leastSeen,
  lossOf,
  type Review,
  type ScoredMove,
} from './review';

export const REVIEW_NODES = 50_000;
/** For the first graph. */
const GLANCE_NODES = 1000;
/** A doubtful move gets this many times the nodes. */
const CLOSER_LOOK = 4;
/** In points of winning chances: a loss, or a surprise in the next position, that makes a move doubtful. */
const DOUBT = 4;
/** Only bare endings and mates get so far, and further depths would add rows of nothing to the map. */
const DEEPEST = 20;

export const startReview = (
  { fen, moves }: GamePosition,
  engine: { name: string; isBuiltin: boolean } & Pick<Review, 'evaluation'>,
  nodes = REVIEW_NODES,
): Review => ({
  ...{ version: 1, fen, moves, nodes, engine: engine.name, finished: false },
  scale: SCALES[engine.isBuiltin ? evaluationOf(engine) : 'stockfish'],
  evaluation: engine.evaluation,
  scored: moves.map(() => null),
});

type ReviewedLine = Pick<Review, 'fen' | 'moves' | 'evaluation'>;

/** Players may go on past a repetition or the fiftieth move. The position is then searched as new. */
function jobFor(
  { fen, moves, evaluation }: ReviewedLine,
  ply: number,
  move: string,
  nodes: number,
): Job {
  let position = { fen, moves: moves.slice(0, ply) };
  const board = boardOf(position);
  if (gameOverReason(board))
    position = { fen: makeFen(board).replace(/\d+( \d+)$/, '0$1'), moves: [] };
  return { ...plainSettings(), ...position, pinned: [move], depth: DEEPEST, nodes, evaluation };
}

function scoresAt({ moves }: DepthReport, move: string): [Score, Score] {
  return [moves[0].score, (moves.find((own) => own.move === move) ?? moves[0]).score];
}

/** Scores `move` in the position after `ply` moves of the game. */
export async function scoreMove(
  searcher: Searcher,
  game: ReviewedLine,
  ply: number,
  move: string,
  nodes: number,
): Promise<ScoredMove> {
  const job = jobFor(game, ply, move, nodes);
  let { depths, result } = await searcher.search(job);
  if (result?.outcome === 'game-over')
    return { nodes, depths: [[{ cp: 0 }, { cp: 0 }]], best: [move], played: [move] };
  for (let depth = 1; depths.length === 0 && depth <= FIRST_REPORTED; depth++)
    ({ depths, result } = await searcher.search({ ...job, depth, nodes: undefined }));
  const last = depths.at(-1);
  const played = last?.moves.find((own) => own.move === move);
  if (!last || !played) throw new Error(`${result?.engine ?? 'The engine'} did not score ${move}.`);
  // A depth that the engine does not report shows no loss.
  const [
    {
      depth: first,
      moves: [{ move: favourite }],
    },
  ] = depths;
  const unreported = Array.from({ length: first - 1 }, () => scoresAt(depths[0], favourite));
  return {
    nodes,
    depths: [...unreported, ...depths.map((report) => scoresAt(report, move))],
    best: last.moves[0].line,
    played: played.line,
  };
}

/** Searches again with pruning off, to learn whether the loss really lies as deep as it showed. */
async function findDelay(searcher: Searcher, review: Review, move: JudgedMove): Promise<Delay> {
  const { ply, step, side, loss, losses, shownAt } = move;
  const job = jobFor(review, ply - 1, step.uci, review.nodes);
  const sees = (report: DepthReport): boolean =>
    lossOf(scoresAt(report, step.uci), side, review.scale) >= leastSeen(loss);
  const inquiry = blamePruning<Job, DepthReport[]>({
    depth: shownAt,
    move: move.best[0],
    suspects: PRUNING,
    *without(off: Technique[]) {
      return yield { ...job, off, depth: shownAt - 1, nodes: Math.ceil(review.nodes / 2) };
    },
    settles(depths) {
      const from = depths.findLastIndex((report) => !sees(report)) + 2;
      // One depth alone may see it by chance, unless it is the last before the real search does.
      if (from >= depths.length && from !== shownAt - 1) return undefined;
      // A depth at which the real search saw it too shows nothing.
      return depths.slice(from - 1).find(({ depth }) => losses[depth - 1] < leastSeen(loss))?.depth;
    },
  });
  for (let asked = inquiry.next(); ;) {
    if (asked.done) return asked.value;
    asked = inquiry.next((await searcher.search(asked.value)).depths);
  }
}

/** Looks a position up by mate. Null if no table holds it, or one that has not been built. */
export type TableReader = (fen: string) => Promise<LookUp | null>;

/** Null too where the fifty-move rule may have a say, which the search knows and the table does not. */
async function lookMoveUp(read: TableReader, fen: string, { uci, fen: next }: Step) {
  const before = await read(fen);
  const after = before && (await read(next));
  if (before?.fiftyMoves !== null || after?.fiftyMoves !== null) return null;
  const scoreOf = ({ result, plies }: Distance): Score =>
    result === 'draw'
      ? { cp: 0 }
      : { mate: movesToMate(plies) * ((result === 'win') === (before.side === 0) ? 1 : -1) };
  const played = before.moves.find(({ move }) => move === uci) ?? before;
  const line = [uci, ...after.line];
  const isBest = played.result === before.result && played.plies === before.plies;
  const depths: ScoredMove['depths'] = [[scoreOf(before), scoreOf(played)]];
  const best = isBest ? line : before.line.length > 0 ? before.line : [before.moves[0].move];
  return { depths, best, played: line, table: before.ending };
}

/** From the first position that a five-man table holds. Smaller tables alone change no review, built or not. */
async function withTables(review: Review, steps: Step[], read: TableReader): Promise<Review> {
  const scored = [...review.scored];
  let isServed = false;
  // The position after one move is the one before the next.
  let last: { fen: string; found: ReturnType<TableReader> } | undefined;
  const readOnce: TableReader = (fen) =>
    (last = last?.fen === fen ? last : { fen, found: read(fen) }).found;
  for (const [ply, step] of steps.entries()) {
    const fen = ply > 0 ? steps[ply - 1].fen : review.fen;
    const board = boardOf({ fen, moves: [] });
    if (!isServed && (menOn(board) <= FEW_MEN || whyNotInTables(board))) continue;
    const found = await lookMoveUp(readOnce, fen, step);
    if (found) [isServed, scored[ply]] = [true, { ...found, nodes: CLOSER_LOOK * review.nodes }];
  }
  return { ...review, scored };
}

function isDoubtful(move: JudgedMove, next?: JudgedMove | null): boolean {
  const surprise = next ? move.after - (100 - next.before) : 0;
  return Math.max(...move.losses.slice(-2)) >= DOUBT || surprise >= DOUBT;
}

export interface ReviewProgress {
  review: Review;
  /** A guess at the share of the work that is done. */
  fraction: number;
}

interface ReviewOptions {
  /** Whether the searchers' pruning can be switched off. */
  isBuiltin: boolean;
  /** Whether a rough pass comes first. It changes no result. */
  glances?: boolean;
  tables?: TableReader;
  onProgress?: (progress: ReviewProgress) => void;
}

/** Carries a review on to its end, with one move on each searcher at a time. To stop it, close them. */
export async function finishReview(
  begun: Review,
  searchers: Searcher[],
  { isBuiltin, glances, tables, onProgress }: ReviewOptions,
): Promise<Review> {
  let review = begun;
  const { nodes, moves } = review;
  const steps = stepsOf(review.fen, moves);
  if (tables) review = await withTables(review, steps, tables);

  /** `work` has a task for each move that needs one, which takes the share of the whole up to `to`. */
  async function pass(
    [from, to]: number[],
    work: (ply: number, judged: (JudgedMove | null)[]) => Task | false,
  ): Promise<void> {
    const judged = judgeMoves(review, steps);
    const tasks = moves.map((_, ply) => ({ ply, task: work(ply, judged) }));
    const waiting = tasks.flatMap(({ ply, task }) => (task ? { ply, task } : []));
    const total = waiting.length;
    let done = 0;
    await Promise.all(
      searchers.map(async (searcher) => {
        for (let next = waiting.shift(); next; next = waiting.shift()) {
          const scored = await next.task(searcher);
          review = { ...review, scored: review.scored.with(next.ply, scored) };
          onProgress?.({ review, fraction: from + ((to - from) * ++done) / total });
        }
      }),
    );
  }
  const search = (ply: number, budget: number): Task | false =>
    (review.scored[ply]?.nodes ?? 0) < budget &&
    ((searcher) => scoreMove(searcher, review, ply, moves[ply], budget));

  if (glances) await pass([0, 0.1], (ply) => search(ply, Math.min(nodes, GLANCE_NODES)));
  await pass([0.1, 0.5], (ply) => search(ply, nodes));
  await pass([0.5, 0.85], (ply, judged) => {
    const move = judged[ply];
    return !!move && isDoubtful(move, judged[ply + 1]) && search(ply, CLOSER_LOOK * nodes);
  });
  await pass([0.85, 1], (ply, judged) => {
    const [move, scored] = [judged[ply], review.scored[ply]];
    if (!scored || !move?.mark || move.delay || move.shownAt === 1) return false;
    return async (searcher) => ({
      ...scored,
      delay: isBuiltin ? await findDelay(searcher, review, move) : { cause: 'other-engine' },
    });
  });
  return { ...review, finished: true };
}

type Task = (searcher: Searcher) => Promise<ScoredMove>;
