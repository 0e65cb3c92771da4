import type { Board } from '../board';
import { BLACK, WHITE } from '../piece';
import { activityOf } from './activity';
import { corneredKing, FULL_CHANCES, winningChances } from './endings';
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
  PASSED_PAWNS,
  signOf,
  taper,
  TEMPO,
  TERM_NAMES,
  terms,
  THREATS,
} from './terms';
import { threatsTo } from './threats';

export interface EvaluationTerm {
  name: string;
  /** From White's side. */
  centipawns: number;
}

/** What a search asks of an evaluation. */
export interface Evaluation {
  /** In centipawns, for the side to move. */
  evaluate(board: Board): number;
  /** How hard that side's king is attacked, in the position evaluated last. */
  dangerTo(side: number): number;
  /** The same evaluation, remembering nothing from one position to the next. */
  uncached(): Evaluation;
}

/** A sum of named terms, each tapered between a middlegame and an endgame value. */
export class Evaluator implements Evaluation {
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
