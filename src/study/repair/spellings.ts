// What each stretch of a score's text costs if it is read as a given move, number or result.
import type { Board } from '../../engine/chess/board';
import { givesCheck } from '../../engine/chess/checks';
import { CASTLING, destinationOf, kindOf, originOf, promotionOf } from '../../engine/chess/move';
import { EMPTY, fileOf, PAWN, rankOf, typeOf } from '../../engine/chess/piece';
import { originHint } from '../notation/moves';
import { makeSquareName, typeLetter } from '../notation/names';
import { hasSmallPieceLetters } from '../notation/pgn/odd-moves';
import { COSTS, costWithin, type Habits, misreadingCosts } from './misreading';

/** A way to read the text as far as `end`. */
export interface Fit {
  end: number;
  cost: number;
}

/** Of the ways to read one thing, those that cost this much more than the best are dropped. */
const WORSE = 7;
/** Files, ranks, castling, and the pieces by type. */
const SIGNS = 'abcdefgh12345678ONBRQK';
const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'];
const REMARK = /^(?:[-+=/±∓⩲⩱∞!?]+|e\.?p\.?|ch|mate|[Rr]esigns\.?|N) $/;

export class Spellings {
  readonly habits: Habits;
  private readonly isNumbered: boolean;
  /** Whether moves give the square that they leave. */
  private readonly isLong: boolean;
  /** By place. */
  private readonly signCosts: (number[] | undefined)[] = [];
  private readonly skips: (number | undefined)[] = [];
  private readonly known = new Map<number, Fit[]>();

  constructor(readonly text: string) {
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    const words = count(/ /g);
    this.isNumbered = count(/(?:^| )\d{1,3}[. ]/g) > words / 8;
    this.isLong = count(/[a-h][1-8][-x:]?[a-h][1-8]/g) > words / 4;
    const signs = {
      x: /[x:]/g,
      '+': /[+#]/g,
      '=': /=/g,
      '.': /\./g,
      '-': /[a-h][1-8]-|[O0]-[O0]/g,
    };
    this.habits = {
      unwritten: Object.entries(signs)
        .flatMap(([sign, pattern]) => (count(pattern) > 0 ? [] : sign))
        .join(''),
      smallLetters: hasSmallPieceLetters(` ${text}`),
    };
  }

  /** After its space. */
  wordEnd(start: number): number {
    return this.text.indexOf(' ', start) + 1;
  }

  private wordAt(start: number): string {
    return this.text.slice(start, this.wordEnd(start));
  }

  /** Where the move may begin, if `count` plies are numbered before it. */
  number(start: number, count: number): Fit[] {
    return this.remembered(start, -1 - count, () => {
      const isWhite = count % 2 === 0;
      const number = `${(count >> 1) + 1}${isWhite ? '.' : '...'}`;
      const absent = { end: start, cost: isWhite && this.isNumbered ? COSTS.missingNumber : 0 };
      const written = this.isNumbered
        ? [number, `${number} `, ...(isWhite ? [] : [`${number.slice(0, -2)} ... `])]
        : [];
      return [absent, ...written.flatMap((meant) => this.fits(meant, start))];
    });
  }

  /** No spelling of the move costs less. It is far cheaper to know than `move`. */
  leastCost(start: number, board: Board, move: number): number {
    const costs = (this.signCosts[start] ??= Array.from(SIGNS, (sign) =>
      costWithin(this.wordAt(start), sign, this.habits),
    ));
    if (kindOf(move) === CASTLING) return costs[16];
    const [to, type] = [destinationOf(move), typeOf(board.squares[originOf(move)])];
    const letter = type === PAWN || this.isLong ? 0 : costs[15 + type];
    return Math.min(COSTS.illegible, costs[fileOf(to)] + costs[8 + rankOf(to)] + letter);
  }

  /** Cheapest first. */
  move(start: number, board: Board, move: number, legal: number[]): Fit[] {
    const checks = givesCheck(board, move);
    const hint = originHint(board, move, legal);
    const shape = hint.length === 1 ? 1 + Number(hint < 'a') : hint.length === 2 ? 3 : 0;
    return this.remembered(start, 8 * this.keyOf(board, move) + 2 * shape + Number(checks), () =>
      this.spell(start, board, move, hint, checks),
    );
  }

  isRemark(start: number): boolean {
    return REMARK.test(this.wordAt(start));
  }

  /** The cost of passing over the word. */
  skip(start: number): number {
    return (this.skips[start] ??= this.costOfSkipping(start));
  }

  private costOfSkipping(start: number): number {
    const word = this.wordAt(start);
    if (this.isRemark(start)) return COSTS.remark;
    const before = this.text
      .slice(Math.max(0, start - 40), start)
      .split(' ')
      .slice(-4, -1);
    const bare = (own: string): string => own.replace(/^\d+\.+(?=\S)/, '').trim();
    return before.some((own) => bare(own) === bare(word)) ? COSTS.doubledWord : COSTS.strayWord;
  }

  /** The result, if the rest of the text can be one, or is empty. */
  ending(start: number): { result: string; cost: number } | null {
    const left = this.text.length - start;
    if (left === 0) return { result: '', cost: 0 };
    if (left > 10) return null;
    const habits = { unwritten: '', smallLetters: false };
    const costOf = (meant: string) =>
      misreadingCosts(`${meant} `, this.text, start, habits).at(left) ?? Infinity;
    return RESULTS.map((result) => ({
      result,
      cost: Math.min(costOf(result), result.length > 3 ? costOf('1/2') : Infinity),
    })).reduce((best, own) => (own.cost < best.cost ? own : best));
  }

  private keyOf(board: Board, move: number): number {
    return (
      16 * move + 2 * typeOf(board.squares[originOf(move)]) + Number(board.victimOf(move) !== EMPTY)
    );
  }

  private spell(start: number, board: Board, move: number, hint: string, checks: boolean): Fit[] {
    const [from, to] = [originOf(move), destinationOf(move)];
    const [origin, type] = [makeSquareName(from), typeOf(board.squares[from])];
    const link = board.victimOf(move) === EMPTY ? '' : 'x';
    const letter = type === PAWN ? '' : typeLetter(type);
    const target =
      makeSquareName(to) + (promotionOf(move) ? `=${typeLetter(promotionOf(move))}` : '');
    let bodies: [string, number][];
    if (kindOf(move) === CASTLING) bodies = [[to > from ? 'O-O' : 'O-O-O', 0]];
    else if (this.isLong)
      bodies = [
        [letter + origin + (link || '-') + target, 0],
        [origin + target, COSTS.remark],
      ];
    else if (type === PAWN) bodies = [[(link && origin[0]) + link + target, 0]];
    else
      bodies = ['', origin[0], origin[1], origin].map((own) => [
        letter + own + link + target,
        own === hint ? 0 : own === '' ? COSTS.ambiguous : COSTS.overspecified,
      ]);
    const fits: Fit[] = [{ end: this.wordEnd(start), cost: COSTS.illegible }];
    for (const [body, more] of bodies)
      fits.push(...this.fits(`${body}${checks ? '+' : ''} `, start, more));
    return fits;
  }

  private fits(meant: string, start: number, more = 0): Fit[] {
    const costs = misreadingCosts(meant, this.text, start, this.habits);
    const most = Math.min(...costs) + WORSE;
    const fits: Fit[] = [];
    for (let length = 1; length < costs.length; length++)
      if (costs[length] <= most) fits.push({ end: start + length, cost: costs[length] + more });
    return fits;
  }

  /** Keeps the cheapest fit for each end, cheapest first. */
  private remembered(start: number, key: number, find: () => Fit[]): Fit[] {
    const slot = key * (this.text.length + 1) + start;
    let fits = this.known.get(slot);
    if (!fits) {
      const all = find().sort((a, b) => a.cost - b.cost);
      fits = all.filter(
        ({ end, cost }, i) =>
          cost <= all[0].cost + WORSE && all.findIndex((own) => own.end === end) === i,
      );
      this.known.set(slot, fits);
    }
    return fits;
  }
}
