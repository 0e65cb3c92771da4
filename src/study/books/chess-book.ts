// A book of chess: its settings, and the records that it is made of.
import * as v from 'valibot';
import { Book, type BookNode } from '../../engine/databases/books/book';
import { isMate } from '../../engine/game/score';
import { countSchema, numberSchema, oneOf } from '../jobs/job';
import { boardOf } from '../jobs/job-search';
import { makeFen, parseFen, positionKey, START_FEN } from '../notation/fen';
import { gameOverReason } from '../notation/game-end';
import { parseUci } from '../notation/moves';
import { unwrap } from '../notation/parsed';
import { countsSchema, movesSchema } from '../runs/schemas';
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

export const fenOf = ({ key }: Pick<BookNode, 'key'>): string => `${key} 0 1`;

export class ChessBook {
  readonly graph: Book;

  constructor(readonly settings: BookSettings) {
    const board = boardOf({ fen: settings.fen, moves: [] });
    this.graph = new Book(positionKey(makeFen(board)), 1 - 2 * board.side);
    if (gameOverReason(board)) this.graph.settle(this.graph.root, 0);
  }

  /** Throws if it does not fit the book. Call `graph.backUp` afterwards. */
  add({ expanded, ended }: Growth): void {
    const { graph } = this;
    for (const { key, moves, scores } of expanded) {
      const leaf = graph.nodes.get(key);
      if (!leaf || moves.length === 0 || moves.length !== scores.length)
        throw new Error('A record does not fit the book.');
      const board = boardOf({ fen: fenOf(leaf), moves: [] });
      const children = moves.map((move, i) => {
        board.play(unwrap(parseUci(board, move)));
        const child = {
          move,
          key: positionKey(makeFen(board)),
          leafValue: scores[i],
          solved: isMate(scores[i]) || gameOverReason(board) !== null,
        };
        board.undo();
        return child;
      });
      graph.expand(leaf, children);
    }
    const last = ended && graph.nodes.get(ended.key);
    if (last && !last.solved) graph.settle(last, RESULT_VALUES[ended.result]);
  }
}
