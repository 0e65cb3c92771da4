// Knowledge of endings where counting material misleads.
import { LIGHT_SQUARES } from '../chess/bitboard';
import type { Board } from '../chess/board';
import type { Evaluation } from '../chess/chess-game';
import { ALL, setOf } from '../chess/men';
import { BISHOP, BLACK, fileOf, kingDistance, KNIGHT, PAWN, rankOf, WHITE } from '../chess/piece';
import { activityOf, threatsTo } from './activity';
import { SIDE_TO_MOVE, weigh } from './features';
import { dangers, kingAttack } from './king-attack';
import { passersProspects } from './passers';
import { addPieces } from './pieces';
import { StructureTable } from './structure';
import {
  ACTIVITY,
  CORNERED_KING,
  FULL_PHASE,
  KING_ATTACK,
  MOBILITY,
  pair,
  PASSED_PAWNS,
  signOf,
  taper,
  TEMPO,
  TERM_NAMES,
  terms,
  THREATS,
} from './terms';

// Not fitted: a game against a bare king is won whatever these are, and they only show the way.
const CORNERED_STEP = pair(12, 12);
const KING_APPROACH_STEP = pair(8, 8);

/** Rewards `colour` for driving a bare king to the edge, where it can be mated. */
function corneredKing(board: Board, colour: number): number {
  if (board.count(colour ^ 1, ALL) > 1) return 0;
  const king = board.kings[colour ^ 1];
  const fromCentre = (Math.abs(2 * fileOf(king) - 7) + Math.abs(2 * rankOf(king) - 7) - 2) >> 1;
  const closeness = 7 - kingDistance(king, board.kings[colour]);
  return fromCentre * CORNERED_STEP + closeness * KING_APPROACH_STEP;
}

export const FULL_CHANCES = 16;

/** How much of its lead `colour` keeps, in sixteenths. The phases measure each side's pieces. */
function winningChances(board: Board, colour: number, own: number, enemy: number): number {
  if (own > 4) return FULL_CHANCES;
  if (board.count(colour, PAWN) > 0) {
    return own === 1 && enemy === 1 && hasOppositeBishops(board) ? 9 : FULL_CHANCES;
  }
  // Without pawns, one minor piece or two knights cannot force mate.
  if (own <= 1 || (own === 2 && board.count(colour, KNIGHT) === 2)) return 1;
  return own - enemy <= 1 ? 4 : FULL_CHANCES;
}

function hasOppositeBishops({ sets }: Board): boolean {
  const white = sets[setOf(WHITE, BISHOP)] | sets[setOf(WHITE, BISHOP) + 1];
  const black = sets[setOf(BLACK, BISHOP)] | sets[setOf(BLACK, BISHOP) + 1];
  if (white === 0 || black === 0) return false;
  return ((white & LIGHT_SQUARES) === 0) !== ((black & LIGHT_SQUARES) === 0);
}

export interface EvaluationTerm {
  name: string;
  /** From White's side. */
  centipawns: number;
}

/** A sum of named terms, each tapered between a middlegame and an endgame value. */
export class Evaluator implements Evaluation {
  readonly name = 'handwritten';
  // Of the position evaluated last.
  phase = 0;
  chances = FULL_CHANCES;
  private readonly structure: StructureTable;

  constructor(cacheStructure = true) {
    this.structure = new StructureTable(cacheStructure);
  }

  uncached(): Evaluation {
    return new Evaluator(false);
  }

  evaluate(board: Board): number {
    this.structure.load(board);
    terms[MOBILITY] = terms[CORNERED_KING] = 0;
    const white = addPieces(board, WHITE);
    const black = addPieces(board, BLACK);
    terms[ACTIVITY] = activityOf(board, WHITE) - activityOf(board, BLACK);
    terms[KING_ATTACK] = kingAttack(board, WHITE) - kingAttack(board, BLACK);
    terms[THREATS] = threatsTo(board, WHITE) - threatsTo(board, BLACK);
    terms[PASSED_PAWNS] += passersProspects(board);
    if (black === 0 && white > 1) terms[CORNERED_KING] = corneredKing(board, WHITE);
    if (white === 0 && black > 1) terms[CORNERED_KING] -= corneredKing(board, BLACK);
    terms[TEMPO] = Math.imul(signOf(board.side), weigh(SIDE_TO_MOVE, board.side, 1));
    this.phase = Math.min(FULL_PHASE, white + black);

    const lead = this.sumOfTerms(terms.length);
    this.chances =
      lead > 0
        ? winningChances(board, WHITE, white, black)
        : winningChances(board, BLACK, black, white);
    return Math.imul(signOf(board.side), (Math.imul(lead, this.chances) / FULL_CHANCES) | 0);
  }

  /** To this side's king, in the position evaluated last. */
  dangerTo(colour: number): number {
    return dangers[colour];
  }

  /** The evaluation term by term. The terms add up to it exactly. */
  explain(board: Board): EvaluationTerm[] {
    const total = Math.imul(signOf(board.side), this.evaluate(board));
    const named = TERM_NAMES.map((name, i) => ({
      name,
      // Differences of running sums, so that no rounding is lost between terms.
      centipawns: this.sumOfTerms(i + 1) - this.sumOfTerms(i),
    }));
    const discount = total - this.sumOfTerms(TERM_NAMES.length);
    return [...named, { name: 'Drawish material', centipawns: discount }];
  }

  private sumOfTerms(count: number): number {
    const values = terms;
    let sum = 0;
    for (let i = 0; i < count; i++) sum = (sum + values[i]) | 0;
    return taper(sum, this.phase);
  }
}
