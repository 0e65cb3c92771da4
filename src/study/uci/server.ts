import { hasLegalMove } from '../../engine/chess/movegen';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import type { Clock } from '../../engine/search/core/run';
import { alphaBetaRun } from '../games/chess';
import { evaluationNamed } from '../jobs/evaluations';
import { ENGINE_NAMES, type EvaluationId } from '../jobs/engines';
import type { Helpers } from '../jobs/helpers';
import { START_FEN } from '../notation/fen';
import { boardOf, type GamePosition, playMoves } from '../notation/line';
import { NULL_UCI } from '../notation/moves';
import { quote } from '../notation/parsed';
import { type Command, type Go, parseCommand } from './commands';
import { GoSearch } from './go-search';
import { findOption, makeRemark, makeReply, type Reply } from './replies';
import {
  CLEAR_HASH,
  DEFAULT_SERVER_SETTINGS,
  EVALUATION,
  SERVER_OPTIONS,
  withOption,
} from './server-options';

/** A `go` that has had no `bestmove` yet. */
interface Task {
  go: Go;
  /** Null if there is nothing to search. */
  search: GoSearch | null;
  working: boolean;
  /** The protocol forbids an answer before `stop` or `ponderhit`. */
  held: boolean;
}

/** The built-in engine behind the protocol. Its host gives it lines, and calls `advance` while it is `working`. */
export class UciServer {
  /** True after `quit`, or once the input has ended and all of it is answered. */
  finished = false;
  private settings = DEFAULT_SERVER_SETTINGS;
  private memory = new SearchMemory(this.settings.hash);
  /** Null after a refused position: a move for the one before would be wrong. */
  private position: GamePosition | null = { fen: START_FEN, moves: [] };
  private task: Task | null = null;
  /** Commands that came during a search and must wait for its end. */
  private readonly waiting: Command[] = [];
  private inputEnded = false;
  private hasSearched = false;

  constructor(
    private readonly send: (line: string) => void,
    private readonly clock: Clock,
    private readonly version: string,
    private readonly helpers?: Helpers,
  ) {}

  get working(): boolean {
    return this.task?.working ?? false;
  }

  receive(line: string): void {
    const command = parseCommand(line);
    if (!command || this.finished) return;
    if (command.kind === 'isready') this.getReady();
    else if (command.kind === 'stop') this.stop();
    else if (command.kind === 'ponderhit') this.ponderHit();
    else if (command.kind === 'quit') this.quit();
    else this.waiting.push(command);
    this.proceed();
  }

  endInput(): void {
    this.inputEnded = true;
    this.proceed();
  }

  advance(ms: number): void {
    if (this.task?.working) this.task.working = this.task.search?.advance(ms) ?? false;
    this.proceed();
  }

  private readonly reply = (reply: Reply): void => this.send(makeReply(reply));

  /** Does all that needs no more search. */
  private proceed(): void {
    for (;;) {
      for (const remark of this.helpers?.remarks.splice(0) ?? []) this.send(makeRemark(remark));
      const { task } = this;
      if (task) {
        const abandoned = this.inputEnded && (task.held || isEndless(task.go));
        if (!abandoned && (task.working || task.held)) return;
        this.answer(task);
      }
      const command = this.waiting.shift();
      if (!command) break;
      this.obey(command);
    }
    this.finished ||= this.inputEnded;
  }

  private obey(command: Command): void {
    if (command.kind === 'uci') this.introduce();
    else if (command.kind === 'ucinewgame') this.memory.clear();
    else if (command.kind === 'setoption') this.setOption(command.name, command.value);
    else if (command.kind === 'position') this.setPosition(command);
    else if (command.kind === 'go') this.begin(command.go);
  }

  private introduce(): void {
    this.reply({ kind: 'id', field: 'name', text: `${ENGINE_NAMES.builtin} ${this.version}` });
    this.reply({ kind: 'id', field: 'author', text: 'the Plyscope authors' });
    for (const option of SERVER_OPTIONS) this.reply({ kind: 'option', option });
    this.reply({ kind: 'uciok' });
  }

  /** The protocol gives an engine its first `isready` to finish starting. */
  private getReady(): void {
    if (!this.hasSearched) warmUp(this.settings.evaluation);
    this.helpers?.startFor(this.settings.threads);
    this.reply({ kind: 'readyok' });
  }

  private setOption(given: string, value: string): void {
    const name = findOption(SERVER_OPTIONS, given)?.name;
    if (name === undefined) this.send(makeRemark(`There is no option ${quote(given)}.`));
    else if (name === CLEAR_HASH) this.memory.clear();
    else {
      const settings = withOption(this.settings, name, value);
      if (!settings.ok) {
        this.send(makeRemark(settings.message));
        return;
      }
      if (settings.value.hash !== this.settings.hash)
        this.memory = new SearchMemory(settings.value.hash);
      // The table holds evaluations.
      if (name === EVALUATION) this.memory.clear();
      if (settings.value.threads > 1 && this.settings.threads === 1)
        this.send(makeRemark('A search on several threads will not repeat exactly.'));
      this.settings = settings.value;
    }
  }

  private setPosition({ fen, moves }: GamePosition): void {
    const board = playMoves(fen, moves);
    this.position = board.ok ? { fen, moves } : null;
    if (!board.ok) this.send(makeRemark(`The position was refused. ${board.message}`));
  }

  private begin(go: Go): void {
    const { position, settings, memory, clock, reply, helpers } = this;
    this.hasSearched = true;
    const board = position && boardOf(position);
    // A draw by repetition or fifty moves is the GUI's to claim. Until it does, the game goes on.
    const playable = board && hasLegalMove(board, board.inCheck());
    const search =
      position && playable
        ? new GoSearch(position, go, { settings, memory, clock, reply, helpers })
        : null;
    if (board && !playable)
      reply({ kind: 'info', info: { depth: 0, score: board.inCheck() ? { mate: 0 } : { cp: 0 } } });
    this.task = { go, search, working: search !== null, held: !!(go.infinite ?? go.ponder) };
  }

  private answer({ search }: Task): void {
    this.task = null;
    if (search) search.finish();
    else this.reply({ kind: 'bestmove', move: NULL_UCI });
  }

  /** Also stops each `go` that is waiting, since it too came before the `stop`. */
  private stop(): void {
    while (this.task) {
      this.answer(this.task);
      this.proceed();
    }
  }

  private ponderHit(): void {
    if (!this.task?.go.ponder || !this.task.held) return;
    this.task.held = this.task.go.infinite ?? false;
    this.task.search?.startClock();
  }

  private quit(): void {
    this.stop();
    this.finished = true;
  }
}

const isEndless = (go: Go): boolean =>
  (go.depth ?? go.nodes ?? go.movetime ?? go.mate ?? go.wtime ?? go.btime) === undefined;

/** Between them: castling, en passant, promotions, checks and an endgame. */
const POSITIONS = [
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
];
const NODES_EACH = 30_000;

let warm = false;

/** Until it is compiled, the search runs at a small part of its speed, and the first move would suffer. */
function warmUp(evaluation: EvaluationId): void {
  if (warm) return;
  warm = true;
  for (const fen of POSITIONS) {
    const resources = { memory: new SearchMemory(1), evaluation: evaluationNamed(evaluation) };
    alphaBetaRun(boardOf({ fen, moves: [] }), { nodes: NODES_EACH }, resources).advance();
  }
}
