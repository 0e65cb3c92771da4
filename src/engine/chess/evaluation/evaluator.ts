import { lowestSquare, withoutLowest } from '../bitboard';
import type { Board } from '../board';
import { BLACK, colourOf, EMPTY, WHITE } from '../piece';
import { forward, rankOf, relativeSquare } from '../square';
import { corneredKing, FULL_CHANCES, winningChances } from './endings';
import { addPieces } from './pieces';
import { guardedSet, PASSED_SET, STRUCTURE_TERMS, StructureTable } from './structure';
import { CORNERED_KING, FULL_PHASE, PASSED_PAWNS, signOf, taper, TEMPO, TERM_NAMES } from './terms';
import { PASSED_BLOCKED, SIDE_TO_MOVE } from './weights';

export interface EvaluationTerm {
  name: string;
  /** From White's side. */
  centipawns: number;
}

/** A sum of named terms, each tapered between a middlegame and an endgame value. */
export class Evaluator {
  private readonly terms = new Int32Array(TERM_NAMES.length);
  private readonly structure: StructureTable;
  private phase = 0;

  constructor(cacheStructure = true) {
    this.structure = new StructureTable(cacheStructure);
  }

  /** In centipawns, for the side to move. */
  evaluate(board: Board): number {
    const { terms } = this;
    const { records } = this.structure;
    const at = this.structure.find(board);
    for (let i = 0; i < STRUCTURE_TERMS; i++) terms[i] = records[at + i];
    for (let i = STRUCTURE_TERMS; i < terms.length; i++) terms[i] = 0;

    const white = addPieces(terms, board, WHITE, records, at + guardedSet(BLACK));
    const black = addPieces(terms, board, BLACK, records, at + guardedSet(WHITE));
    terms[PASSED_PAWNS] += blockedPassers(board, records, at + PASSED_SET);
    if (black === 0 && white > 1) terms[CORNERED_KING] += corneredKing(board, WHITE);
    if (white === 0 && black > 1) terms[CORNERED_KING] -= corneredKing(board, BLACK);
    terms[TEMPO] = signOf(board.side) * SIDE_TO_MOVE;
    this.phase = Math.min(FULL_PHASE, white + black);

    const lead = this.sumOfTerms(terms.length);
    const chances =
      lead > 0
        ? winningChances(board, WHITE, white, black)
        : winningChances(board, BLACK, black, white);
    return Math.imul(signOf(board.side), ((lead * chances) / FULL_CHANCES) | 0);
  }

  /** The evaluation term by term. The terms add up to it exactly. */
  explain(board: Board): EvaluationTerm[] {
    const total = Math.imul(signOf(board.side), this.evaluate(board));
    const terms = TERM_NAMES.map((name, i) => ({
      name,
      // Differences of running sums, so that no rounding is lost between terms.
      centipawns: this.sumOfTerms(i + 1) - this.sumOfTerms(i),
    }));
    const discount = total - this.sumOfTerms(TERM_NAMES.length);
    return [...terms, { name: 'Drawish material', centipawns: discount }];
  }

  private sumOfTerms(count: number): number {
    let sum = 0;
    for (let i = 0; i < count; i++) sum = (sum + this.terms[i]) | 0;
    return taper(sum, this.phase);
  }
}

function blockedPassers({ squares }: Board, records: Int32Array, passed: number): number {
  let sum = 0;
  for (let half = 0; half < 2; half++) {
    for (let pawns = records[passed + half]; pawns !== 0; pawns = withoutLowest(pawns)) {
      const square = lowestSquare(pawns, half);
      const colour = colourOf(squares[square]);
      if (squares[square + forward(colour)] === EMPTY) continue;
      sum += Math.imul(signOf(colour), PASSED_BLOCKED[rankOf(relativeSquare(colour, square))]);
    }
  }
  return sum;
}
