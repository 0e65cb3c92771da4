// A book of chess: its settings, and the records that it is made of. Its file is JSON Lines: a
// `book` record, and then a `growth` record for each step. It is only added to.
import * as v from 'valibot';
import { version } from '../../../package.json';
import { Book } from '../../engine/databases/book';
import { DRAW, isMate, mateIn, pliesToMate } from '../../engine/game/score';
import { makeFen, parseFen, positionKey, START_FEN } from '../notation/fen';
import { lineOf, recordOf } from '../notation/json-lines';
import { boardOf, gameOverReason } from '../notation/line';
import { parseUci } from '../notation/moves';
import { accept, type Parsed, printable, refuse, unwrap } from '../notation/parsed';
import { countSchema, numberSchema, oneOf } from '../notation/schemas';
import { countsSchema, movesSchema } from '../runs/experiment';
import { RESULTS } from '../sets/choose-positions';

export const METHODS = { 'drop-out': 'Drop-out expansion', buro: 'Buro: games and the best line' };

export const bookSettingsSchema = v.object({
  fen: v.optional(
    v.pipe(
      v.string(),
      v.check((fen) => parseFen(fen).ok, 'The book’s first position is not a FEN.'),
    ),
    START_FEN,
  ),
  /** Of the search that values a leaf's moves. */
  depth: v.optional(countSchema('The depth', 1, 30), 5),
  /** Plies for each centipawn conceded. */
  omega: v.optional(
    numberSchema('ω must be a number such as 0.05', (omega) => omega >= 0 && omega < Infinity),
    0.05,
  ),
  method: v.optional(oneOf('method', ['drop-out', 'buro']), 'drop-out'),
});
export type BookSettings = v.InferOutput<typeof bookSettingsSchema>;

export const growthSchema = v.object({
  /** Leaves, each with its legal moves and their scores from White's side. */
  expanded: v.array(v.object({ key: v.string(), moves: movesSchema, scores: countsSchema })),
  /** The last position of a game that was learnt. */
  ended: v.optional(v.object({ key: v.string(), result: v.picklist(RESULTS) })),
});
/** One step of growth. It is saved whole or not at all. */
export type Growth = v.InferOutput<typeof growthSchema>;

/** A won game outweighs any likely evaluation, but not a mate that has been seen. */
const RESULT_VALUES = { '1-0': 1000, '1/2-1/2': 0, '0-1': -1000 };

const FIFTY_MOVES = 100;

/**
 * What a move's score makes of the position after it. A record gives a mate in whole moves from the
 * position before, and the graph wants plies from this one.
 */
function leafValueAfter(score: number, moverSign: number): number {
  if (!isMate(score)) return score;
  const moves = Math.ceil(pliesToMate(score) / 2);
  return Math.sign(score) * mateIn(2 * moves - (Math.sign(score) === moverSign ? 2 : 1));
}

export class ChessBook {
  readonly graph: Book;
  /** By key: the fifty-move count, on the way to the position that keeps it lowest. */
  private readonly halfmoves = new Map<string, number>();

  constructor(readonly settings: BookSettings) {
    const board = boardOf({ fen: settings.fen, moves: [] });
    this.graph = new Book(positionKey(makeFen(board)), 1 - 2 * board.side);
    const { root } = this.graph;
    this.halfmoves.set(root.key, board.halfmoves);
    const ending = gameOverReason(board);
    if (ending) this.graph.settle(root, ending === 'checkmate' ? -root.sign * mateIn(0) : DRAW);
  }

  fenOf(key: string): string {
    return `${key} ${this.halfmoves.get(key) ?? 0} 1`;
  }

  /** Throws if it does not fit the book. Call `graph.backUp` afterwards. */
  add({ expanded, ended }: Growth): void {
    const { graph } = this;
    for (const { key, moves, scores } of expanded) {
      const leaf = graph.nodes.get(key);
      if (!leaf || moves.length === 0 || moves.length !== scores.length)
        throw new Error('A record does not fit the book.');
      const board = boardOf({ fen: this.fenOf(key), moves: [] });
      const children = moves.map((move, i) => {
        board.play(unwrap(parseUci(board, move)));
        const [ending, { halfmoves }] = [gameOverReason(board), board];
        const leafValue = leafValueAfter(scores[i], leaf.sign);
        const drawn = ending === 'fifty-moves';
        // A mate beyond the fifty moves stands only if its line resets the count, so it is looked into.
        const mates = isMate(leafValue) && halfmoves + pliesToMate(leafValue) <= FIFTY_MOVES;
        const reached = positionKey(makeFen(board));
        this.halfmoves.set(reached, Math.min(halfmoves, this.halfmoves.get(reached) ?? Infinity));
        board.undo();
        const solved = !drawn && (mates || ending !== null);
        return { move, key: reached, leafValue, drawn, solved };
      });
      graph.expand(leaf, children);
    }
    const last = ended && graph.nodes.get(ended.key);
    if (last && !last.solved) graph.settle(last, RESULT_VALUES[ended.result]);
  }
}

const VERSION = 1;

export const BOOK_FILE_START = '{"type":"book"';
export const makeBookHeader = (settings: BookSettings): string =>
  lineOf({ type: 'book', version: VERSION, plyscope: version, settings });
export const makeGrowthLine = (growth: Growth): string => lineOf({ type: 'growth', ...growth });

export interface ReadBook {
  book: ChessBook;
  /** Whether the last line was cut off, as by a crash. */
  torn: boolean;
  remarks: string[];
}

/** A damaged line costs itself, and what grew from it. */
export function parseBookFile(text: string): Parsed<ReadBook> {
  const [first, ...lines] = text.split('\n');
  const header = recordOf(first);
  if (header?.type !== 'book') return refuse('It is not a Plyscope book.');
  if (header.version !== VERSION)
    return refuse(
      `It has format version ${printable(String(header.version))}, and this Plyscope reads version ${VERSION}. Update Plyscope.`,
    );
  const settings = v.safeParse(bookSettingsSchema, header.settings);
  if (!settings.success) return refuse(`Its settings are damaged. ${settings.issues[0].message}`);

  const book = new ChessBook(settings.output);
  const damaged = lines.flatMap((line, i) => {
    try {
      if (line.trim()) book.add(v.parse(growthSchema, recordOf(line)));
      return [];
    } catch {
      return [i + 2];
    }
  });
  book.graph.backUp();
  const torn = damaged.at(-1) === lines.length + 1 && damaged.pop() !== undefined;
  const leftOut = `Lines that are damaged, or that grew from a damaged one, were left out: ${damaged.length}, from line ${damaged[0]}.`;
  return accept({ book, torn, remarks: damaged.length > 0 ? [leftOut] : [] });
}
