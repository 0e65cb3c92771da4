// Plays a game's moves and variations. A fault in the main line refuses the game; one in a
// variation ends that variation, with a warning.
import { ChildNode, Node } from 'chessops/pgn';
import type { Board } from '../../../engine/chess/board';
import { EMPTY } from '../../../engine/chess/piece';
import { moveNumberOf } from '../line';
import { movesFitting, movesFittingAnyCase, onlyMove } from '../move-text';
import { makeUci } from '../moves';
import { makeCountText } from '../numbers';
import { fixesWithin, LIMITS, type Parsed, quote, type Refusal, refuse } from '../parsed';
import { type GameMove, GLYPHS, type MoveTree, standardResult } from './game';
import { hasSmallPieceLetters, isOnlyMoves, parseNullMove, whyNoMove } from './odd-moves';
import type { Scanner } from './scanner';

const ODD_SPACE = /\s{2,}|[^\S ]/g;
const CAPTURE = /[x×:]/;

/** The main line or a variation, as far as it has been read. */
interface Line {
  /** Where it branches off. */
  root: MoveTree;
  parent: MoveTree;
  last: ChildNode<GameMove> | null;
  played: number[];
  /** Comments that wait for its first move. */
  opening: string[];
  /** Whether the rest of it is being left out. */
  broken: boolean;
  offset: number;
}

const lineFrom = (root: MoveTree, offset: number, broken = false): Line => ({
  root,
  parent: root,
  last: null,
  played: [],
  opening: [],
  broken,
  offset,
});

export class Movetext {
  readonly tree: MoveTree = new Node();
  result: string | undefined;
  private line = lineFrom(this.tree, 0);
  private readonly outer: Line[] = [];
  /** Whether pieces have been written in small letters, so that `b` may be a bishop. */
  private caseless: boolean | undefined;
  private lastNumber = -1;
  private afterNumber = false;

  constructor(
    private readonly pgn: string,
    private readonly scanner: Scanner,
    private readonly board: Board,
    private readonly warnings: string[],
  ) {}

  /** Leaves the board at the end of the main line. */
  read(): Refusal | null {
    while (this.scanner.next() !== 'end') {
      const refusal = this.readToken();
      if (refusal) return { offset: this.scanner.start, ...refusal };
      this.afterNumber = this.scanner.kind === 'number';
    }
    if (this.outer.length === 0) return null;
    const { offset } = this.outer.at(1) ?? this.line;
    return {
      ...refuse('A variation is opened with ( and never closed.', this.upTo(offset)),
      offset,
    };
  }

  private readToken(): Refusal | null {
    const { kind, text, start } = this.scanner;
    if (kind === 'word' || kind === 'null-move') return this.readMove();
    if (kind === 'open') return this.openVariation();
    if (kind === 'close') return this.closeVariation();
    if (kind === 'next-variation') return this.closeVariation() ?? this.openVariation();
    if (kind === 'unclosed-comment')
      return refuse('A comment is opened with { and never closed.', ...this.mainLineSoFar(start));
    if (kind === 'comment') this.addComment(text);
    else if (kind === 'glyph') this.addGlyph(text);
    else if (kind === 'number') this.checkNumber(text);
    else if (kind === 'result' && this.outer.length === 0) this.result = standardResult(text);
    return null;
  }

  private readMove(): Refusal | null {
    const { line, board, pgn } = this;
    if (line.broken) return null;
    const { start, end } = this.scanner;
    const move = this.parseMove();
    if (move.ok) return this.play(move.value);

    const message = `At move ${moveNumberOf(board)} ${move.message}`;
    if (this.outer.length > 0) {
      this.warnings.push(`A variation was cut short. ${message}`);
      line.broken = true;
      return null;
    }
    const fixes = fixesWithin(move.fixes, (san) => pgn.slice(0, start) + san + pgn.slice(end));
    return refuse(message, ...fixes, ...this.mainLineSoFar(start));
  }

  private parseMove(): Parsed<number> {
    const { board } = this;
    const { kind, text } = this.scanner;
    if (kind === 'null-move') return parseNullMove(board, text, this.outer.length > 0);
    const fitting = this.readingsOf(text);
    if (fitting.length === 0) return whyNoMove(board, text);
    if (fitting.length === 1 && CAPTURE.test(text) && board.victimOf(fitting[0]) === EMPTY)
      this.warnings.push(`At move ${moveNumberOf(board)} ${quote(text)} captures nothing.`);
    return onlyMove(board, text, fitting);
  }

  private readingsOf(text: string): number[] {
    const { board } = this;
    if (text.startsWith('b') && (this.caseless ??= hasSmallPieceLetters(this.pgn)))
      return movesFittingAnyCase(board, text);
    // After a move, the N of `N c6` may mark a novelty.
    const mayBePawn = !this.afterNumber && text.startsWith('N ');
    const fitting = movesFitting(board, text);
    return mayBePawn ? [...fitting, ...movesFitting(board, text.slice(2))] : fitting;
  }

  private play(move: number): Refusal | null {
    const { line } = this;
    if (line.played.length === LIMITS.plies)
      return refuse(`The game is longer than the limit of ${makeCountText(LIMITS.plies)} plies.`);
    const node = new ChildNode<GameMove>({ uci: makeUci(move) });
    if (line.opening.length > 0) node.data.startingComments = line.opening.splice(0);
    line.parent = line.last ?? line.root;
    line.parent.children.push(node);
    line.last = node;
    line.played.push(move);
    this.board.play(move);
    return null;
  }

  private openVariation(): Refusal | null {
    const { line } = this;
    if (this.outer.length === LIMITS.nesting)
      return refuse(`Variations are nested deeper than the limit of ${LIMITS.nesting}.`);
    if (!line.last && !line.broken)
      this.warnings.push('A variation that follows no move was left out.');
    this.outer.push(line);
    this.line = lineFrom(line.parent, this.scanner.start, line.broken || !line.last);
    if (line.last) this.board.undo();
    return null;
  }

  private closeVariation(): Refusal | null {
    const { start, text } = this.scanner;
    const outer = this.outer.pop();
    // `1) e4` is a move number.
    if (!outer && /(^|\s)\d+$/.test(this.pgn.slice(Math.max(0, start - 5), start))) return null;
    if (!outer) return refuse(`A ${text} closes no variation.`, ...this.mainLineSoFar(start));
    this.line.played.forEach(() => this.board.undo());
    if (outer.last) this.board.play(outer.played[outer.played.length - 1]);
    this.line = outer;
    return null;
  }

  private addComment(token: string): void {
    const { line } = this;
    const braced = token.startsWith('{');
    const text = (braced ? token.slice(1, -1) : token.slice(1)).replace(ODD_SPACE, ' ').trim();
    if (line.broken || text === '' || (!braced && !token.startsWith(';'))) return;
    // Either may be moves that were never meant as a comment.
    const mayBeMoves = braced
      ? text.includes('{')
      : text.startsWith(`${this.board.fullmoves}.`) || isOnlyMoves(text);
    if (mayBeMoves)
      this.warnings.push(
        `At move ${moveNumberOf(this.board)} ${quote(token)} was read as one comment.`,
      );
    (line.last ? (line.last.data.comments ??= []) : line.opening).push(text);
  }

  private addGlyph(text: string): void {
    const nag = text.startsWith('$') ? Number(text.slice(1)) : GLYPHS.indexOf(text);
    const { last, broken } = this.line;
    if (nag > 0 && last && !broken) (last.data.nags ??= []).push(nag);
  }

  /** Numbers decide nothing, but two patterns hint that these moves are not one whole game. */
  private checkNumber(text: string): void {
    const number = parseInt(text);
    const { fullmoves } = this.board;
    if (this.outer.length > 0) return;
    if (number === 1 && !/\.\.|…/.test(text) && this.lastNumber > 1)
      this.warnings.push(
        `The numbers start again at move ${fullmoves}, but were read as one game.`,
      );
    if (number > 1 && this.lastNumber < 0 && !this.line.last && !this.pgn.includes('['))
      this.warnings.push(
        `The moves are numbered from ${number}, but were played from the initial position.`,
      );
    if (number >= 0) this.lastNumber = number;
  }

  private mainLineSoFar(offset: number) {
    return this.line.last && this.outer.length === 0 ? [this.upTo(offset)] : [];
  }

  private upTo(offset: number) {
    return { label: 'Load the moves before it', text: this.pgn.slice(0, offset) };
  }
}
