// The first few plies of a chess position, as a tree for the stepper.
import type { Board } from '../../../engine/chess/board';
import { ChessGame } from '../../../engine/chess/chess-game';
import { promotionOf } from '../../../engine/chess/move';
import { legalMoves } from '../../../engine/chess/movegen';
import { EMPTY, WHITE } from '../../../engine/chess/piece';
import { Effort, LimitReached } from '../../../engine/game/effort';
import { type Probes, probesFor } from '../../../engine/game/game';
import { isMate, negate, NO_SCORE } from '../../../engine/game/score';
import { slackFor, threatIn } from '../../../engine/search/bstar/bounds';
import { finishTree, type GameTree, type NodeSpec } from '../../../engine/textbook/game-tree';
import { pliesText } from '../../../engine/textbook/story';
import { searchedChess } from '../../games/chess';
import { makeFen, parseFen } from '../../notation/fen';
import { moveNumberOf } from '../../notation/line';
import { makeSan, makeUci } from '../../notation/moves';
import { SIDE_NAMES } from '../../notation/names';
import { accept, type Parsed, refuse } from '../../notation/parsed';
import { makeScoreText, whiteScore } from '../../notation/score';
import { MAX_NODES, TOO_MANY_NODES } from '../../notation/tree/written';

export interface ChessSource {
  fen: string;
  plies: number;
  /** Keeps this many moves at each node: those that look best. */
  width?: number;
  /** The first player's moves are checks only. */
  checks: boolean;
  /** Nodes are evaluated as they stand, without playing out captures. */
  unsettled: boolean;
  /** Further plies of captures alone, for quiescence to follow. */
  captures: number;
}

/** The tree is made on the page's own thread, so its probes must stay short. */
const MAX_PROBE_NODES = 1_500_000;
const TITLE_PLIES = 4;

interface Arrival {
  /** Each as `12.Nf3` or `12…Nf6`. */
  numbered: string[];
  line: string[];
  name: string;
  capture: boolean;
  parent: NodeSpec | null;
}

function lineTitle(numbered: string[]): string {
  const shown = numbered.slice(-TITLE_PLIES);
  return shown.map((move, i) => (i > 0 ? move.replace(/^\d+…/, '') : move)).join(' ') || 'the root';
}

const scoreText = (value: number): string => makeScoreText(whiteScore(value, WHITE));

class Unfolding {
  private readonly game: ChessGame;
  private readonly probes: Probes;
  private readonly keys = new Map<string, number>();
  private count = 0;

  constructor(
    private readonly board: Board,
    private readonly source: ChessSource,
    private readonly withIntervals: boolean,
  ) {
    this.game = searchedChess(board);
    this.probes = probesFor(this.game, 0, new Effort(MAX_PROBE_NODES));
  }

  get sign(): number {
    return this.board.side === WHITE ? 1 : -1;
  }

  unfold({ numbered, line, name, capture, parent }: Arrival): NodeSpec {
    if (++this.count > MAX_NODES) throw new LimitReached('memory');
    const { board } = this;
    const ply = line.length;
    const fen = makeFen(board);
    const terminal = this.game.terminalScore(ply) !== NO_SCORE;
    const value = Math.imul(this.sign, this.score(ply, this.source.unsettled));
    const node: NodeSpec = {
      name,
      title: lineTitle(numbered),
      value,
      terminal,
      capture,
      key: this.positionNumber(fen),
      position: { fen, line },
      children: [],
    };
    if (terminal) return node;
    if (this.withIntervals && parent && !isMate(value))
      node.interval = this.probedInterval(value, ply, parent);
    node.children = this.movesAt(ply).map((move) => {
      const san = makeSan(board, move);
      const arrival = {
        numbered: [...numbered, moveNumberOf(board) + san],
        line: [...line, makeUci(move)],
        name: san,
        capture: this.isCapture(move),
        parent: node,
      };
      return this.after(move, () => this.unfold(arrival));
    });
    return node;
  }

  private after<Result>(move: number, look: () => Result): Result {
    this.board.play(move);
    const result = look();
    this.board.undo();
    return result;
  }

  private score(ply: number, unsettled: boolean): number {
    const exact = this.game.terminalScore(ply);
    if (exact !== NO_SCORE) return exact;
    return unsettled ? this.game.evaluate() : this.probes.value(ply);
  }

  private positionNumber(fen: string): number {
    const position = fen.split(' ', 4).join(' ');
    const key = this.keys.get(position) ?? this.keys.size;
    this.keys.set(position, key);
    return key;
  }

  /** As B* makes it on chess. */
  private probedInterval(value: number, ply: number, parent: NodeSpec): [number, number] {
    const mover = -this.sign;
    const worst = parent.interval?.[mover > 0 ? 0 : 1];
    const inherited = worst === undefined ? 0 : Math.abs(worst - (parent.value ?? 0));
    const threat = threatIn(this.game, this.probes, mover * value, ply);
    const { gain, loss } = slackFor(threat, ply, inherited);
    return mover > 0 ? [value - loss, value + gain] : [value - gain, value + loss];
  }

  private isCapture(move: number): boolean {
    return this.board.victimOf(move) !== EMPTY || promotionOf(move) !== 0;
  }

  private movesAt(ply: number): number[] {
    const { plies, width = Infinity, checks, captures, unsettled } = this.source;
    if (ply >= plies + captures) return [];
    const moves = legalMoves(this.board).filter((move) => {
      if (ply >= plies) return this.isCapture(move);
      return !checks || ply % 2 === 1 || this.after(move, () => this.board.inCheck());
    });
    if (moves.length <= width) return moves;
    const merit = (move: number): number =>
      this.after(move, () => negate(this.score(ply + 1, unsettled)));
    const kept = moves
      .map((move) => ({ move, merit: merit(move) }))
      .sort((a, b) => b.merit - a.merit)
      .slice(0, width);
    // In the generator's order: sorted, they would always give alpha-beta its best case.
    return moves.filter((move) => kept.some((other) => other.move === move));
  }
}

/** Intervals cost a second probe for each node, and only B* reads them. */
export function unfoldPosition(source: ChessSource, withIntervals: boolean): Parsed<GameTree> {
  const read = parseFen(source.fen);
  if (!read.ok) return read;
  const unfolding = new Unfolding(read.value.board, source, withIntervals);
  const { sign } = unfolding;
  try {
    const arrival = { numbered: [], line: [], name: 'Root', capture: false, parent: null };
    const root = unfolding.unfold(arrival);
    if (root.terminal) return refuse('The game is over in this position, so it has no tree.');
    if (root.children.length === 0) return refuse('The side to move has no check here.');
    return accept(finishTree(root, sign, { chess: scoreText, unit: 100, players: SIDE_NAMES }));
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const cause =
      error.limit === 'memory' ? TOO_MANY_NODES : 'This position has too many captures to settle.';
    return refuse(`${cause} Take fewer plies, or fewer moves at each node.`);
  }
}

/** What the tree leaves out, in a sentence. */
export function describeSource({ plies, width, checks, unsettled, captures }: ChessSource): string {
  const moves = width ? `only the ${width} best-looking moves at each node` : 'every legal move';
  const kept = checks ? `only checks by the first player${width ? `, and ${moves}` : ''}` : moves;
  const beyond = captures > 0 ? ', then captures' : '';
  const leaves = unsettled ? 'as they stand' : 'once captures settle';
  return `${pliesText(plies)}${beyond}, ${kept}; evaluated ${leaves}.`;
}
