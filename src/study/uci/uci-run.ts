import { legalMoves } from '../../engine/chess/movegen';
import { MAX_DEPTH } from '../../engine/search/core/definition';
import { ENGINE_NAMES } from '../jobs/engines';
import type { Job } from '../jobs/job';
import {
  type Batch,
  type DepthReport,
  FIRST_REPORTED,
  momentOf,
  type MoveReport,
  type Result,
} from '../jobs/reports';
import { gameOverResult } from '../jobs/run';
import { makeFen } from '../notation/fen';
import { boardOf, type GamePosition } from '../notation/line';
import { scoreAfter } from './after-move';
import type { Answer, Progress, UciClient } from './client';
import type { Go } from './commands';

/**
 * Gathers one search's lines into completed depths. The protocol does not say when a depth is
 * complete, so it counts only once the engine has gone deeper, or has ended without being cut short.
 */
class DepthCollector {
  private depth = 0;
  private moves: (MoveReport | undefined)[] = [];
  private cost = { nodes: 0, ms: 0 };
  private taken = false;

  /** `printsOnce`: the engine is known to print a depth's exact lines only when it is complete. */
  constructor(
    private readonly lines: number,
    private readonly printsOnce: boolean,
  ) {}

  /** Returns the depths that this news completes. */
  hear(news: Progress): DepthReport[] {
    const { depth = this.depth, found, nodes, ms, cutShort } = news;
    const completed = depth > this.depth ? this.take() : [];
    if (depth > this.depth) [this.depth, this.moves, this.taken] = [depth, [], false];
    if (depth < this.depth) return completed;
    // A depth that is still in hand when the budget has gone never counts.
    if (news.overBudget && news.depth !== undefined) this.taken = true;
    if (found && found.rank < this.lines) this.moves[found.rank] = found.report;
    if (!cutShort || found) this.cost = { nodes, ms };
    const whole = this.moves.filter(Boolean).length === this.lines;
    return this.printsOnce && whole && !cutShort ? [...completed, ...this.take()] : completed;
  }

  /** The depth in hand, unless it has been taken or has no best line. */
  take(): DepthReport[] {
    if (this.taken || this.depth === 0 || !this.moves[0]) return [];
    this.taken = true;
    const moves = this.moves
      .filter((report) => report !== undefined)
      .filter(({ move }, rank, all) => all.findIndex((other) => other.move === move) === rank);
    return [{ depth: this.depth, moves, ...this.cost }];
  }
}

const MUTE = 'ended without an info line that has a depth, an exact score and a legal pv';

/** A job on a UCI engine, which has no tree to give. The client must be fresh, and stays the caller's. */
export class UciRun {
  private readonly reports: DepthReport[] = [];
  private lastDepth: number;
  /** Of the searches that have ended. */
  private spent = { nodes: 0, ms: 0 };
  private paused = false;

  constructor(
    private job: Job,
    private readonly client: UciClient,
    private readonly onBatch: (batch: Batch) => void,
  ) {
    this.lastDepth = job.depth ?? MAX_DEPTH;
  }

  /** Searches until the result, which it also returns, or until `pause`. Then it may be called again. */
  async search(): Promise<Result | null> {
    this.paused = false;
    const gameOver = gameOverResult(this.job);
    const result = gameOver
      ? { ...gameOver, engine: this.client.name }
      : await (this.job.pinned.length > 0 ? this.searchByDepth() : this.searchThrough());
    const isMute = result?.outcome === 'depth' && this.depth === 0;
    this.publish([], this.spent, { result, ...(isMute && { remark: this.client.report(MUTE) }) });
    return result;
  }

  /** The next `search` goes on to this depth, with no other limit. */
  deepenTo(depth: number | undefined): void {
    this.job = { ...this.job, depth, nodes: undefined, time: undefined };
    this.lastDepth = depth ?? MAX_DEPTH;
  }

  /** UCI has no pause: the engine is stopped, and later finds its way back through its table. */
  pause(): void {
    this.paused = true;
    this.client.stop();
  }

  private async searchThrough(): Promise<Result | null> {
    const answer = await this.go({ depth: this.lastDepth }, this.job.lines, (report) =>
      this.add(report),
    );
    return this.paused && this.depth < this.lastDepth ? null : this.result(answer);
  }

  /** One search cannot both find the best lines and score given moves, so each depth takes two. */
  private async searchByDepth(): Promise<Result | null> {
    for (let depth = this.depth + 1; depth <= this.lastDepth; depth++) {
      const best = await this.linesAt({ depth }, this.job.lines);
      // Some engines report nothing of their first depths.
      if (!best && this.depth === 0 && depth < FIRST_REPORTED) continue;
      if (!best) break;
      const others = this.job.pinned.filter((pin) => !best.some(({ move }) => move === pin));
      const pinned = await this.scoresAt(depth, others);
      if (!pinned) break;
      this.add({ depth, moves: [...best, ...pinned], ...this.spent });
    }
    return this.paused && this.depth < this.lastDepth ? null : this.result(null);
  }

  /** By `searchmoves`, and failing that by a search of the position after each move. */
  private async scoresAt(depth: number, searchmoves: string[]): Promise<MoveReport[] | undefined> {
    const asks = searchmoves.length > 0 && !this.client.ignoresSearchmoves;
    const held = asks ? await this.linesAt({ depth, searchmoves }, searchmoves.length) : [];
    const scored = held?.filter(({ move }) => searchmoves.includes(move)) ?? [];
    for (const pin of searchmoves.filter((own) => !scored.some(({ move }) => move === own))) {
      const report = await scoreAfter(this.job, pin, async (after) => {
        const below = depth > 1 ? await this.linesAt({ depth: depth - 1 }, 1, after) : undefined;
        return (below ?? (await this.linesAt({ depth }, 1, after)))?.[0];
      });
      if (!report) return undefined;
      scored.push(report);
    }
    return scored;
  }

  private async linesAt(
    go: Go,
    lines: number,
    at?: GamePosition,
  ): Promise<MoveReport[] | undefined> {
    const { nodes = Infinity, time = Infinity } = this.job;
    if (this.paused || this.spent.nodes >= nodes || this.spent.ms >= time) return undefined;
    const reports: DepthReport[] = [];
    const answer = await this.go(go, lines, (report) => reports.push(report), at);
    // An engine that has found a mate may stop short, and that holds at any depth.
    const last = reports.at(-1);
    const mate = last && 'mate' in last.moves[0].score && !answer.cutShort ? last : undefined;
    return (reports.find(({ depth }) => depth === go.depth) ?? (at && mate))?.moves;
  }

  /** One `go`, on what is left of the budget. */
  private async go(
    go: Go,
    lines: number,
    onDepth: (report: DepthReport) => void,
    at: GamePosition = this.job,
  ): Promise<Answer> {
    const { job, client } = this;
    const before = this.spent;
    const total = (cost: { nodes: number; ms: number }) => ({
      nodes: before.nodes + cost.nodes,
      ms: before.ms + cost.ms,
    });
    const left = (limit: number | undefined, used: number) =>
      limit && Math.max(1, Math.round(limit - used));
    const collector = new DepthCollector(
      client.askForLines(Math.min(lines, legalMoves(boardOf(at)).length)),
      client.name.startsWith(ENGINE_NAMES.stockfish),
    );
    const complete = (report: DepthReport): void => onDepth({ ...report, ...total(report) });
    const hear = (news: Progress): void => {
      collector.hear(news).forEach(complete);
      this.publish([], total(news));
    };
    const limits = { nodes: left(job.nodes, before.nodes), movetime: left(job.time, before.ms) };
    const answer = await client.search(at, { ...go, ...limits }, hear);
    if (!answer.cutShort) collector.take().forEach(complete);
    this.spent = total(answer);
    return answer;
  }

  private get depth(): number {
    return this.reports.at(-1)?.depth ?? 0;
  }

  private add(found: DepthReport): void {
    if (found.depth <= this.depth || found.depth > this.lastDepth) return;
    const report = { ...found, ms: Math.round(found.ms) };
    this.reports.push(report);
    this.publish([report], found);
  }

  private publish(depths: DepthReport[], cost: typeof this.spent, end?: Partial<Batch>) {
    const { nodes, ms } = cost;
    const moments = depths.map(momentOf);
    this.onBatch({ nodes, ms, depths, trees: [], moments, shape: [], result: null, ...end });
  }

  private result(answer: Answer | null): Result {
    const { job, spent, depth } = this;
    const deepest = this.reports.at(-1)?.moves ?? [];
    // An engine that ends by itself, as on finding a mate, has the last word on its move.
    const ownChoice = answer && (!answer.cutShort || deepest.length === 0) ? answer.move : null;
    const best = ownChoice ? deepest.find(({ move }) => move === ownChoice) : deepest.at(0);
    const hasBudget = (job.nodes ?? job.time) !== undefined;
    const ranOut = depth < this.lastDepth && (answer?.cutShort ?? hasBudget);
    const limit = spent.nodes >= (job.nodes ?? Infinity) ? 'nodes' : 'time';
    return {
      fen: makeFen(boardOf(job)),
      algorithm: job.algorithm,
      engine: this.client.name,
      ...(ranOut ? { outcome: 'budget', limit } : { outcome: 'depth' }),
      bestMove: best?.move ?? ownChoice,
      score: best?.score ?? null,
      line: best?.line ?? (ownChoice ? [ownChoice] : []),
      depth,
      nodes: spent.nodes,
      ms: Math.round(spent.ms),
    };
  }
}
