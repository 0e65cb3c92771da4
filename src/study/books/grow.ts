// Grows a book, with its leaves searched side by side.
import type { BookNode } from '../../engine/databases/books/book';
import { WHITE } from '../../engine/chess/piece';
import { MAX_MOVES } from '../../engine/game/game';
import { positionKey } from '../notation/fen';
import { gameOverReason } from '../notation/game-end';
import { boardOf } from '../jobs/job-search';
import { stepsOf } from '../notation/line';
import { sideScore } from '../notation/score';
import type { Entry } from '../reader/records';
import type { Searcher } from '../runs/searcher';
import { RESULTS } from '../sets/choose-positions';
import { type ChessBook, fenOf, type Growth } from './chess-book';

/** Leaves chosen at once. It does not follow the number of workers, so that they never change the book. */
const ROUND = 8;
/** An ω at which only the best line grows. */
const BEST_LINE_ONLY = 1e6;

export interface PlayedLine {
  /** From the book's first position on. */
  keys: string[];
  result: (typeof RESULTS)[number];
}

/** Null for a game that has no result, or that does not pass through the book's first position. */
export function lineOfGame({ graph }: ChessBook, { start, moves, game }: Entry): PlayedLine | null {
  const keys = [start, ...stepsOf(start, moves).map(({ fen }) => fen)].map(positionKey);
  const [from, result] = [
    keys.indexOf(graph.root.key),
    RESULTS.find((own) => own === game?.tags.Result),
  ];
  return from >= 0 && from < moves.length && result ? { keys: keys.slice(from), result } : null;
}

export class BookGrower {
  constructor(
    private readonly book: ChessBook,
    private readonly searchers: Searcher[],
    /** Called before the book changes. */
    private readonly save: (growth: Growth) => Promise<void> | void,
  ) {}

  /** Whole rounds, until so many positions are expanded or nothing is left to learn. */
  async growTo(size: number): Promise<void> {
    const { graph, settings } = this.book;
    while (graph.inner.length < size) {
      const leaves = graph.nextLeaves(
        ROUND,
        settings.method === 'buro' ? BEST_LINE_ONLY : settings.omega,
      );
      if (leaves.length === 0) return;
      await this.grow({ expanded: await this.expand(leaves) });
    }
  }

  /** Every position of the game is expanded, so each has its best deviation. False if it was known already. */
  async learn({ keys, result }: PlayedLine): Promise<boolean> {
    const { nodes } = this.book.graph;
    const isNew = (key: string): boolean =>
      !nodes.get(key)?.moves.length && !gameOverReason(boardOf({ fen: fenOf({ key }), moves: [] }));
    const unknown = [...new Set(keys.slice(0, -1))].filter(isNew);
    const key = keys[keys.length - 1];
    if (unknown.length === 0 && (!isNew(key) || nodes.get(key)?.solved)) return false;
    await this.grow({
      expanded: await this.expand(unknown.map((own) => ({ key: own }))),
      ended: { key, result },
    });
    return true;
  }

  private async grow(growth: Growth): Promise<void> {
    await this.save(growth);
    this.book.add(growth);
    this.book.graph.backUp();
  }

  private async expand(leaves: Pick<BookNode, 'key'>[]): Promise<Growth['expanded']> {
    const expanded: Growth['expanded'] = [];
    let next = 0;
    const work = async (searcher: Searcher): Promise<void> => {
      for (let at = next++; at < leaves.length; at = next++) {
        const { key } = leaves[at];
        const { depths } = await searcher.search({
          fen: fenOf({ key }),
          moves: [],
          pinned: [],
          off: [],
          algorithm: 'alphabeta',
          lines: MAX_MOVES,
          depth: this.book.settings.depth,
        });
        const { moves } = depths[depths.length - 1];
        expanded[at] = {
          key,
          moves: moves.map(({ move }) => move),
          scores: moves.map(({ score }) => sideScore(score, WHITE)),
        };
      }
    };
    await Promise.all(this.searchers.map(work));
    return expanded;
  }
}

export const describeLearning = ({
  learnt,
  known,
  unusable,
}: Record<'learnt' | 'known' | 'unusable', number>): string =>
  `Games learnt: ${learnt}. Known already: ${known}. Unreadable, without a result, or from another position: ${unusable}.`;
