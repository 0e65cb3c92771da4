import type { Board } from '../../engine/chess/board';
import type { MoveReport } from '../jobs/reports';
import { makeFen } from '../notation/fen';
import { boardOf, type GamePosition } from '../notation/line';
import { parseUci } from '../notation/moves';
import { makeDurationText } from '../notation/numbers';
import { printable, quote, unwrap } from '../notation/parsed';
import { type Score, scoreForWhite } from '../notation/score';
import type { Go } from './commands';
import { type Connect, Conversation, type Timers } from './conversation';
import { type EngineOption, findOption, type Info, parseOptionValue, type Reply } from './replies';
import { SearchWatch } from './search-watch';

export const DEFAULT_PATIENCE_MS = 10_000;

/** How long an engine has to act on `quit`, as by saving what it has learnt, before it is killed. */
export const QUIT_MS = 1000;
/** An engine looks at its node count only now and then, so it may pass its budget by this factor. */
const NODE_LEEWAY = 1.1;

/** Where an engine has these options, they make it search each move itself, on one thread. */
const PLAIN_SEARCH = { OwnBook: 'false', Ponder: 'false', Threads: '1', 'Number of Threads': '1' };

/** What an option is unless the user sets it. */
export const usualValue = (option: EngineOption): string =>
  Object.entries(PLAIN_SEARCH).find(([name]) => findOption([option], name))?.[1] ??
  option.default ??
  '';

export interface EngineSetup {
  connect: Connect;
  timers: Timers;
  /** For messages, until the engine gives its own name. */
  name?: string;
  /** Whether that name stays, whatever the engine calls itself. */
  keepsName?: boolean;
  options?: Record<string, string>;
  /** Milliseconds without an answer, or without progress, that make a hang. */
  patience?: number;
  /** Told of conduct that is no fault, but that the user should know of. */
  warn?: (text: string) => void;
}

/** One `info` line, checked. */
export interface Progress {
  depth?: number;
  /** Of the search so far. */
  nodes: number;
  ms: number;
  /** Only with an exact score and a legal move. Rank 0 is the best. */
  found?: { rank: number; report: MoveReport };
  /** Whether a limit or a `stop` may have cut the search short by now. */
  cutShort: boolean;
  /** Whether more nodes or time have gone than the search was given. */
  overBudget: boolean;
}

export interface Answer {
  /** Legal. From an engine that overran its nodes, the move that it held within them. */
  move: string;
  /** The best line's last exact score. */
  score: Score | null;
  /** The depth of that score. */
  depth: number;
  nodes: number;
  /** From `go` to `bestmove`, by our clock. */
  ms: number;
  cutShort: boolean;
}

/** Drives any UCI engine, and trusts nothing that it says. A failure is an `EngineFault`. */
export class UciClient {
  /** Its options, once it has been greeted. */
  readonly offered: EngineOption[] = [];
  private readonly talk: Conversation;
  private readonly patience: number;
  private watch: SearchWatch | null = null;
  private lines = 1;
  /** Known once it has answered with another move. */
  ignoresSearchmoves = false;

  constructor(private readonly setup: EngineSetup) {
    this.talk = new Conversation(setup.connect, setup.timers);
    this.talk.name = setup.name ?? this.talk.name;
    this.patience = setup.patience ?? DEFAULT_PATIENCE_MS;
  }

  get name(): string {
    return this.talk.name;
  }

  get alive(): boolean {
    return this.talk.alive;
  }

  /** A sentence about the engine's conduct. */
  report(what: string): string {
    return this.talk.report(what);
  }

  async greet(): Promise<void> {
    await this.exchange('uci', 'uciok', (reply) => {
      if (reply.kind === 'option') this.offered.push(reply.option);
      if (reply.kind === 'id' && reply.field === 'name' && reply.text && !this.setup.keepsName)
        this.talk.name = printable(reply.text.slice(0, 80));
    });
    for (const [name, value] of Object.entries(PLAIN_SEARCH)) this.setOption(name, value);
    for (const [name, value] of Object.entries(this.setup.options ?? {})) {
      const option = findOption(this.offered, name);
      if (!option) throw new Error(`${this.name} has no option ${quote(name)}.`);
      const checked = parseOptionValue(option, value);
      if (!checked.ok) throw new Error(`${this.name}: the option ${checked.message}`);
      this.setOption(name, checked.value);
    }
    await this.exchange('isready', 'readyok');
  }

  /** Clears what the engine has learnt. */
  async newGame(): Promise<void> {
    this.talk.send({ kind: 'ucinewgame' });
    // Some engines keep their table through `ucinewgame`.
    this.setOption('Clear Hash', '');
    await this.exchange('isready', 'readyok');
  }

  /** Returns how many best lines the engine can give, of those wanted. */
  askForLines(wanted: number): number {
    const option = findOption(this.offered, 'MultiPV');
    const lines = option ? Math.max(1, Math.min(wanted, option.max ?? wanted)) : 1;
    if (lines !== this.lines) this.setOption('MultiPV', String(lines));
    return (this.lines = lines);
  }

  /** The position must have a legal move. Nothing is sent unless it and `searchmoves` are legal. */
  async search(game: GamePosition, go: Go, onProgress?: (news: Progress) => void): Promise<Answer> {
    const board = boardOf(game);
    go.searchmoves?.forEach((uci) => unwrap(parseUci(board, uci)));
    const fen = makeFen(boardOf({ fen: game.fen, moves: [] }));
    this.talk.send({ kind: 'position', fen, moves: game.moves });

    const watch = new SearchWatch(go, this.patience, () => this.talk.send({ kind: 'stop' }));
    const { now } = this.setup.timers;
    const began = now();
    const { nodes: budget = Infinity, movetime = Infinity } = go;
    // The engine's best line: the latest, and the latest within its nodes, or else its first.
    let best: Pick<Answer, 'move' | 'score' | 'depth'> | undefined;
    let held: typeof best;
    let severalLines = false;
    const hear = (reply: Reply): Answer | undefined => {
      if (reply.kind === 'info') watch.hear(reply.info);
      const ms = now() - began;
      // An engine may keep a little of its time back, and move early.
      const share = reply.kind === 'bestmove' ? 0.9 : 1;
      const cutShort = watch.stopped || ms + 1 >= share * movetime;
      const state = { nodes: watch.nodes, ms, cutShort };
      const overBudget = watch.nodes > budget || ms > movetime;
      if (reply.kind === 'bestmove')
        return { score: null, depth: 0, ...best, move: reply.move, ...state };
      // A host that pings its engine keeps the clock moving between depths.
      if (reply.kind === 'readyok') onProgress?.({ ...state, overBudget });
      if (reply.kind !== 'info') return undefined;
      const { depth } = reply.info;
      const found = checkedLine(board, reply.info);
      if (found?.rank === 0) {
        const { move, score } = found.report;
        best = { move, score, depth: depth ?? best?.depth ?? 0 };
        if (!held || watch.nodes <= budget) held = best;
      } else if (found) severalLines = true;
      onProgress?.({ depth, found, ...state, overBudget });
      return undefined;
    };

    this.watch = watch;
    const answer = await this.talk
      .ask({ kind: 'go', go }, { hear, overdue: (ms) => watch.overdue(ms) })
      .finally(() => (this.watch = null));
    if (!parseUci(board, answer.move).ok)
      throw this.talk.end('illegal-move', `played the illegal move ${quote(answer.move)}`);
    if (go.searchmoves?.includes(answer.move) === false) this.ignoresSearchmoves = true;
    if (answer.nodes > NODE_LEEWAY * budget) {
      const remedy = held
        ? 'What it finds past the limit is not counted, though its nodes and time are.'
        : 'It names no move on the way, so it could not be held to the limit.';
      this.setup.warn?.(`${this.name} searches past its limit on nodes. ${remedy}`);
      return { ...answer, ...held };
    }
    // Of several lines, Glaurung plays the one that it found last, not the best.
    return { ...answer, ...((severalLines as boolean) ? best : null) };
  }

  /** Asks for the search's answer now. */
  stop(): void {
    this.watch?.stop();
  }

  close(): void {
    this.talk.send({ kind: 'quit' });
    this.talk.end('crash', 'was closed', QUIT_MS);
  }

  /** Does nothing if the engine has no such option. */
  private setOption(given: string, value: string): void {
    const option = findOption(this.offered, given);
    if (option) this.talk.send({ kind: 'setoption', name: option.name, value });
  }

  private async exchange(
    command: 'uci' | 'isready',
    answer: Reply['kind'],
    meanwhile?: (reply: Reply) => void,
  ): Promise<void> {
    const hear = (reply: Reply): Reply | undefined => {
      meanwhile?.(reply);
      return reply.kind === answer ? reply : undefined;
    };
    const overdue = (ms: number): string | null =>
      ms < this.patience ? null : `hung: it did not answer "${command}" in ${makeDurationText(ms)}`;
    await this.talk.ask({ kind: command }, { hear, overdue });
  }
}

/** A line is kept as far as it is legal, since a table can spoil its end. */
function legalPart(board: Board, pv: readonly string[]): string[] {
  const line: string[] = [];
  for (const uci of pv) {
    const move = parseUci(board, uci);
    if (!move.ok) break;
    board.play(move.value);
    line.push(uci);
  }
  line.forEach(() => board.undo());
  return line;
}

function checkedLine(
  board: Board,
  { score, bound, pv = [], multipv = 1 }: Info,
): Progress['found'] {
  if (!score || bound) return undefined;
  const line = legalPart(board, pv);
  if (line.length === 0) return undefined;
  return {
    rank: Math.max(0, multipv - 1),
    report: { move: line[0], score: scoreForWhite(score, board.side), bound: 'exact', line },
  };
}

/** An engine that is started when it is first needed, and again after each failure. */
export class KeptEngine {
  private client: UciClient | null = null;

  constructor(private readonly setup: EngineSetup) {}

  /** The engine, running and with nothing learnt. */
  async fresh(): Promise<UciClient> {
    const known = this.client?.alive ? this.client : null;
    const client = (this.client = known ?? new UciClient(this.setup));
    try {
      if (!known) await client.greet();
      await client.newGame();
      return client;
    } catch (error) {
      client.close();
      // It died after its last answer, which is no fault of the work to come.
      if (known && this.client === known) return this.fresh();
      throw error;
    }
  }

  close(): void {
    this.client?.close();
    this.client = null;
  }
}
